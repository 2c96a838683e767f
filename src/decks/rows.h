/* Cutting the text of a deck file into rows and cells, as spreadsheets write them. */
#ifndef CONCENTRATION_DECKS_ROWS_H
#define CONCENTRATION_DECKS_ROWS_H

#include "concentration/base/common.h"

enum { MAX_CELLS = 16 };

struct cell {
    const char *text; /* inside the file's text, without its quotes; never only blanks */
    size_t length;
    const char *end; /* the separator or line end after it */
    int column;      /* from 1, counting empty cells */
    bool quoted;     /* so "" stands for one quote */
};

struct row {
    int line;
    const char *comment; /* for a comment, its text after the '#' */
    int count;           /* of the cells that are not empty; only the first MAX_CELLS are kept */
    struct cell cells[MAX_CELLS];
};

struct rows {
    const char *next;
    int line;
    const char *separators;
    char cell_ends[8]; /* those and the line ends */
};

enum row_status { ROW_READ, ROW_OPEN_QUOTE, ROW_END };

struct rows rows_start(const char *text, const char *separators);

/* After ROW_OPEN_QUOTE, `row->line` is where the quote opens. */
enum row_status rows_next(struct rows *rows, struct row *row);

/* The first of tab, semicolon and comma that the file uses between cells. */
const char *rows_find_separator(const char *text);

/* The line that `at` is on. */
int rows_line_at(const char *text, const char *at);

#endif
