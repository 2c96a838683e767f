/* Telling from the first rows whether there is a header, and which columns hold the cards. */
#ifndef CONCENTRATION_DECKS_COLUMNS_H
#define CONCENTRATION_DECKS_COLUMNS_H

#include "decks/dialect.h"

struct sample {
    int rows, columns;
    uint64_t other_columns;
    struct sample_row {
        int line;
        bool ruled;   /* it heads a Markdown table */
        bool regular; /* it has as many cells as most, and two or more of them filled */
        bool cloze;
        char cells[MAX_LIST_COLUMNS][PREVIEW_SIZE];
        bool too_long[MAX_LIST_COLUMNS];
        bool image[MAX_LIST_COLUMNS];
    } row[SAMPLE_ROWS];
};

/* The row that is the header, or -1. `*first` gets the first that is no title. */
int header_find(const struct sample *sample, enum header_setting settings, int *first);
/* Whether a heading names something beside the words to learn, such as "id" or "tags". */
bool header_is_aside(const char *heading);

/* Fills in the reading's columns from the rows after `header`, or from `first` on. */
bool columns_choose(const struct sample *sample, int first, const struct deck_settings *settings,
                    struct reading *reading, struct fault *fault);
/* Digits, with at most signs, points and the like among them. */
bool columns_is_number(const char *cell);

#endif
