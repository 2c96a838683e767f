/* Text, boxes and frames on the next frame. */
#ifndef CONCENTRATION_UI_CURSES_TERMINAL_PAINT_H
#define CONCENTRATION_UI_CURSES_TERMINAL_PAINT_H

#include "ui/curses/terminal/glyphs.h"
#include "ui/curses/terminal/palette.h"

struct box {
    int x, y, width, height;
};

bool box_contains(struct box box, int x, int y);

/* Text that is too wide for `width`, or for the window, ends in an ellipsis. Returns the columns
 * used. */
int paint_text(int x, int y, int width, struct ink ink, const char *text);
void paint_centred(int x, int y, int width, struct ink ink, const char *text);
void paint_fill(struct box box, struct ink ink, const char *character);
/* `lines` is GLYPH_TOP_LEFT or GLYPH_DOUBLE. */
void paint_frame(struct box box, struct ink ink, enum glyph lines);
/* The text, cut to `width` columns as paint_text would. */
struct phrase paint_shorten(const char *text, int width);

#endif
