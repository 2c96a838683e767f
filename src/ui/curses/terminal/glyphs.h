/* The signs that the game draws with, in whatever the terminal can show. */
#ifndef CONCENTRATION_UI_CURSES_TERMINAL_GLYPHS_H
#define CONCENTRATION_UI_CURSES_TERMINAL_GLYPHS_H

#include "concentration/base/common.h"

/* The Linux console's usual fonts have lines and shades, but few other signs. */
enum repertoire { REPERTOIRE_UNICODE, REPERTOIRE_CONSOLE, REPERTOIRE_ASCII, REPERTOIRES };

enum glyph {
    GLYPH_SPADES, /* the suits, in the pack's order */
    GLYPH_CLUBS,
    GLYPH_HEARTS,
    GLYPH_DIAMONDS,
    GLYPH_TOP_LEFT,
    GLYPH_TOP_RIGHT,
    GLYPH_BOTTOM_LEFT,
    GLYPH_BOTTOM_RIGHT,
    GLYPH_ACROSS,
    GLYPH_UPRIGHT,
    GLYPH_DOUBLE, /* the six above follow again from here, in double lines */
    GLYPH_SHADE = GLYPH_DOUBLE + 6,
    GLYPH_ORNAMENT,
    GLYPH_BEFORE, /* marks that hug a card */
    GLYPH_AFTER,
    GLYPH_POINTER,
    GLYPH_LESS,
    GLYPH_MORE,
    GLYPH_DOT,
    GLYPH_STAR,
    GLYPH_ELLIPSIS,
    GLYPH_DASH,
    GLYPH_SEAT, /* add the seat's number */
    GLYPH_COUNT = GLYPH_SEAT + 4,
};

void glyphs_choose(enum repertoire repertoire);
enum repertoire glyphs_repertoire(void);
/* One column wide. */
const char *glyph(enum glyph glyph);
const char *glyph_of_seat(int seat);

#endif
