/* The drawings in src/decks/art, compiled in. */
#ifndef CONCENTRATION_DECKS_ART_H
#define CONCENTRATION_DECKS_ART_H

#include "concentration/cards/pack.h"

/* A letter for each square dot: k black, w white, e grey, d dark grey, r red, u dark red, o orange,
 * y yellow, t tan, n brown, s skin, g green, f forest, c sky, b blue, v navy, p purple, m pink.
 * x is a colour that the game chooses, and '.' lets the card show. */
struct sprite {
    int width, height;
    const char *rows; /* one after another, each with its NUL */
};

const char *sprite_row(const struct sprite *sprite, int row);

enum art_size { ART_LARGE, ART_MEDIUM, ART_SMALL, ART_SIZES };

struct picture {
    const char *name;
    const char *emoji;
    const struct sprite *dots[ART_SIZES];
    const struct sprite *lines; /* plain ASCII, for a terminal without colour */
};

/* Strips of letters, which are each `width` dots wide and one apart. */
struct font {
    int width;
    int height; /* of a capital; tails go lower */
    const char *letters;
    const struct sprite *strips[5];
};

enum emblem { EMBLEM_TROPHY, EMBLEM_MACHINE, EMBLEM_SCALES, EMBLEM_COUNT };
enum { PICTURE_COUNT = 28, STRIP_LETTERS = 13 };

extern const struct picture pictures[PICTURE_COUNT];
/* Each of these is large, then smaller. */
extern const struct sprite *const art_suits[SUITS][2];
extern const struct sprite *const art_courts[RANKS - JACK][ART_SIZES];
extern const struct sprite *const art_emblems[EMBLEM_COUNT][2];
extern const struct sprite *const art_round_club, *const art_narrow_ten;
extern const struct font art_fonts[2];

#endif
