/* Drawing in dots: two to a cell where the terminal has half blocks, and else one. */
#ifndef CONCENTRATION_UI_CURSES_WIDGETS_DOTS_H
#define CONCENTRATION_UI_CURSES_WIDGETS_DOTS_H

#include "concentration/decks/art.h"
#include "ui/curses/terminal/paint.h"

enum { MAX_DOTS_WIDTH = 256, MAX_DOTS_HEIGHT = 48 };

struct dots {
    struct box box;
    int width, height;
    int scale_x, scale_y; /* of what is drawn next */
    uint8_t colours[MAX_DOTS_HEIGHT][MAX_DOTS_WIDTH];
};

/* The dots in a row of cells. */
int dots_per_row(void);
void dots_start(struct dots *dots, struct box box, enum colour paper);
/* What falls outside is cut off. `chosen` is the colour of its x. */
void dots_sprite(struct dots *dots, int x, int y, const struct sprite *sprite, enum colour chosen);
/* From the left edge, less the two columns that will be missed least. */
void dots_narrow_sprite(struct dots *dots, int y, const struct sprite *sprite);
/* Unscaled; 0 if the font lacks one of the letters. */
int dots_text_width(const struct font *font, const char *text);
/* `y` is the top of the capitals. */
void dots_text(struct dots *dots, int x, int y, const struct font *font, const char *text,
               enum colour colour);
/* Centres the text in the largest type that fits it, and any other of so many letters. False if
 * none does. */
bool dots_headline(struct dots *dots, const char *text, int letters, enum colour colour);
void dots_paint(const struct dots *dots);

#endif
