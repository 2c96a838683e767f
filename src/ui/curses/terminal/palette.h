/* Colours, as the terminal can show them. */
#ifndef CONCENTRATION_UI_CURSES_TERMINAL_PALETTE_H
#define CONCENTRATION_UI_CURSES_TERMINAL_PALETTE_H

#include "concentration/base/common.h"

enum colour {
    COLOUR_DEFAULT,
    /* Those of the art, in the order of its letters. */
    COLOUR_BLACK,
    COLOUR_WHITE,
    COLOUR_GREY,
    COLOUR_SLATE,
    COLOUR_RED,
    COLOUR_MAROON,
    COLOUR_ORANGE,
    COLOUR_YELLOW,
    COLOUR_TAN,
    COLOUR_BROWN,
    COLOUR_SKIN,
    COLOUR_GREEN,
    COLOUR_FOREST,
    COLOUR_SKY,
    COLOUR_BLUE,
    COLOUR_NAVY,
    COLOUR_PURPLE,
    COLOUR_PINK,
    COLOUR_PAPER,
    COLOUR_SHADE, /* paper, lower in a pile */
    COLOUR_MINT,
    COLOUR_ROSE,
    COLOUR_CREAM,
    COLOUR_BACK,
    COLOUR_ICE,   /* the lines on a back */
    COLOUR_QUIET, /* this and the next can be read on a dark background and on a light one */
    COLOUR_ACCENT,
    COLOUR_SEAT,                        /* add the seat's number */
    COLOUR_SEAT_TEXT = COLOUR_SEAT + 4, /* the same, deep enough to be read on white */
    COLOUR_COUNT = COLOUR_SEAT_TEXT + 4,
};

struct ink {
    uint8_t fore; /* an enum colour */
    uint8_t back; /* without colour, the light ones show as reverse video */
    bool bold;
};

#define INK(fore, back) ((struct ink){(uint8_t)(fore), (uint8_t)(back), false})
#define INK_BOLD(fore, back) ((struct ink){(uint8_t)(fore), (uint8_t)(back), true})
#define INK_PLAIN INK(COLOUR_DEFAULT, COLOUR_DEFAULT)
#define INK_STRONG INK_BOLD(COLOUR_DEFAULT, COLOUR_DEFAULT)
#define INK_QUIET INK(COLOUR_QUIET, COLOUR_DEFAULT)
#define INK_ACCENT INK_BOLD(COLOUR_ACCENT, COLOUR_DEFAULT)
#define INK_LINE INK(COLOUR_ACCENT, COLOUR_DEFAULT)
#define INK_SEAT(seat) INK(COLOUR_BLACK, COLOUR_SEAT + (seat))
#define INK_SEAT_TEXT(seat) INK_BOLD(COLOUR_SEAT_TEXT + (seat), COLOUR_DEFAULT)
#define INK_CHOSEN INK_SEAT(0)

/* Call it once the terminal is open. */
void palette_init(bool colour);
bool palette_has_colour(void);
bool palette_is_light(enum colour colour);
/* Has curses write in this ink from now on. */
void palette_use(struct ink ink);

#endif
