/* Cutting the text of a word list into rows and cells. */
#ifndef CONCENTRATION_DECKS_ROWS_H
#define CONCENTRATION_DECKS_ROWS_H

#include "concentration/decks/word_list.h"

/* How a file is written. */
struct dialect {
    char separator[SEPARATOR_SIZE]; /* empty if each line is one cell */
    bool typed; /* written by hand: no quoting, but perhaps Markdown's bullets and emphasis */
    bool anki;  /* so it may have sounds, clozes and furigana */
    bool html;
    bool table;             /* a Markdown table, or a box that is drawn in the same way */
    bool labels;            /* a row is a "Q:" line and an "A:" line */
    bool tight;             /* a separator with a blank after it is only punctuation */
    int most_cells;         /* if not 0, the last of these takes the rest of the line */
    uint64_t other_columns; /* a bit for each that Anki says holds tags or the like */
};

struct list_cell {
    const char *text; /* inside the file's text, without its quotes */
    size_t length;
    bool quoted; /* so "" stands for one quote */
    bool spaced; /* a blank came before it */
};

struct row {
    int line;
    bool comment;    /* it starts with '#' */
    bool rule;       /* only a line, such as the one under the header of a Markdown table */
    bool open_quote; /* a quote opens and is never closed */
    int count;       /* of its cells; only the first MAX_LIST_COLUMNS are kept */
    int used;        /* cells up to the last that is not empty */
    int filled;      /* cells that are not empty */
    struct list_cell cells[MAX_LIST_COLUMNS];
};

struct rows {
    const char *next;
    int line;
};

/* False at the end of the text. */
bool rows_next(struct rows *rows, const struct dialect *dialect, struct row *row);
/* Past "- ", "12. " or the like, if the text starts with one. */
const char *rows_skip_bullet(const char *text);
/* The line that `at` is on. */
int rows_line_at(const char *text, const char *at);
/* Whether a cell is digits, with at most signs, points and the like among them. */
bool rows_is_number(const char *cell);

#endif
