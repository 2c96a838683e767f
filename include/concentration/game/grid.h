/* Where places lie, and what they are called. A place is a number from 0, in reading order. */
#ifndef CONCENTRATION_GAME_GRID_H
#define CONCENTRATION_GAME_GRID_H

#include "concentration/base/common.h"

enum { MAX_COLUMNS = 13, MAX_ROWS = 8, NO_PLACE = -1 };

struct grid {
    int cards;
    int columns;
    int rows;
};

struct place_name {
    char text[3];
};

struct grid grid_for(int cards);
/* With fewer columns, where that lets 80 columns of a terminal hold a word of this width whole. */
struct grid grid_for_words(int cards, int longest_word);

/* NO_PLACE if the grid has none there. */
int grid_place(struct grid grid, int row, int column);

/* The next place in a direction, wrapping at the edges. */
int grid_step(struct grid grid, int place, int down, int right);

/* "3b". */
struct place_name grid_name(struct grid grid, int place);

/* The place that `text` starts with, written as grid_name does; steps past it and one blank. */
bool grid_scan(struct grid grid, const char **text, int *place);

#endif
