/* Colours, glyphs and text on the screen, with what the terminal has. */
#ifndef CONCENTRATION_UI_CURSES_TERMINAL_PAINT_H
#define CONCENTRATION_UI_CURSES_TERMINAL_PAINT_H

#include "concentration/ui/front_end.h"

struct box {
    int x, y, width, height;
};

static inline bool box_contains(struct box box, int x, int y)
{
    return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
}

enum colour {
    COLOUR_DEFAULT,
    COLOUR_BLACK,
    COLOUR_WHITE,
    COLOUR_GREY,
    COLOUR_RED,
    COLOUR_ORANGE,
    COLOUR_YELLOW,
    COLOUR_GREEN,
    COLOUR_FOREST,
    COLOUR_BLUE,
    COLOUR_SKY,
    COLOUR_PURPLE,
    COLOUR_PINK,
    COLOUR_BROWN,
    COLOUR_PAPER,
    COLOUR_MINT,
    COLOUR_NAVY,
    COLOUR_AMBER,
    COLOUR_COUNT,
};

struct ink {
    enum colour fore;
    enum colour back; /* without colour, the light ones show as reverse video */
    bool bold;
};

#define INK_PLAIN ((struct ink){COLOUR_DEFAULT, COLOUR_DEFAULT, false})
#define INK_STRONG ((struct ink){COLOUR_DEFAULT, COLOUR_DEFAULT, true})
#define INK_QUIET ((struct ink){COLOUR_GREY, COLOUR_DEFAULT, false})
#define INK_ACCENT ((struct ink){COLOUR_BLUE, COLOUR_DEFAULT, true})
#define INK_LINE ((struct ink){COLOUR_BLUE, COLOUR_DEFAULT, false})
#define INK_MARK ((struct ink){COLOUR_AMBER, COLOUR_DEFAULT, false})
#define INK_CHOSEN ((struct ink){COLOUR_BLACK, COLOUR_AMBER, false})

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
    GLYPH_PATTERN,
    GLYPH_UNDER, /* marks that hug a card */
    GLYPH_OVER,
    GLYPH_BEFORE,
    GLYPH_AFTER,
    GLYPH_POINTER,
    GLYPH_LESS,
    GLYPH_MORE,
    GLYPH_DOT,
    GLYPH_STAR,
    GLYPH_ELLIPSIS,
    GLYPH_COUNT,
};

/* Call it once the terminal is open. */
void paint_init(const struct looks *looks);

/* For a terminal that turns out to draw lines and blocks two columns wide. */
void paint_keep_to_ascii(void);

/* One column wide, in whatever the terminal can show. */
const char *glyph(enum glyph glyph);

/* Whether paint_dots can be used. */
bool paint_has_dots(void);

/* For the glyphs that hug a card. ASCII has no solid ones, so there the cell is filled. */
struct ink paint_mark_ink(void);

void paint_clear(void);

/* Text that is too wide for `width`, or for the window, ends in an ellipsis. Returns the columns
 * used. */
int paint_text(int x, int y, int width, struct ink ink, const char *text);
void paint_centred(int x, int y, int width, struct ink ink, const char *text);

void paint_fill(struct box box, struct ink ink, const char *character);
void paint_frame(struct box box, struct ink ink);

/* A cell as two square dots. */
void paint_dots(int x, int y, enum colour upper, enum colour lower);

/* Copies the text, cut to `width` columns as paint_text would. */
void paint_shorten(char *out, size_t size, const char *text, int width);

#endif
