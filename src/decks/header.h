/* Telling from a sample of a word list's first rows whether it has a header. */
#ifndef CONCENTRATION_DECKS_HEADER_H
#define CONCENTRATION_DECKS_HEADER_H

#include "decks/dialect.h"

struct sample {
    int rows, columns;
    bool anki;
    uint64_t other_columns; /* as in struct dialect */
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

/* The row that is the header, or -1. `*first` gets the first row after any titles. */
int header_find(const struct sample *sample, enum header_setting setting, int *first);
/* Whether a heading names something beside the words to learn, such as "id" or "tags". */
bool header_is_aside(const char *heading);
/* Whether it names the other half of a set, such as "meaning" or "back". */
bool header_is_answer(const char *heading);

#endif
