/* The picture deck. Each picture is drawn twice: in coloured dots, and in plain ASCII lines. */
#ifndef CONCENTRATION_DECKS_PICTURES_H
#define CONCENTRATION_DECKS_PICTURES_H

enum { PICTURE_COUNT = 28, PICTURE_WIDTH = 10, PICTURE_HEIGHT = 4 };

/* A colour is a letter: k black, w white, e grey, r red, o orange, y yellow, g green, f forest,
 * b blue, c sky, p purple, m pink, n brown; '.' lets the card show. */
struct picture {
    char name[6];
    char line_colour;
    char lines[PICTURE_HEIGHT][PICTURE_WIDTH + 1];
    char dots[2 * PICTURE_HEIGHT][PICTURE_WIDTH + 1]; /* two to a cell, one above the other */
};

extern const struct picture pictures[PICTURE_COUNT];

#endif
