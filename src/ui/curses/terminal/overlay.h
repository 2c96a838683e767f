/* Images, which are written over the screen behind curses' back, and must be taken off it again. */
#ifndef CONCENTRATION_UI_CURSES_TERMINAL_OVERLAY_H
#define CONCENTRATION_UI_CURSES_TERMINAL_OVERLAY_H

#include "concentration/ui/renderings.h"
#include "ui/curses/terminal/input.h"
#include "ui/curses/terminal/paint.h"

/* Asks the terminal, once, what it can show. Until it answers, images are drawn in blocks. */
void overlay_ask(void);
/* Asks for the size of a cell again. Call it after a resize, which may be a change of font. */
void overlay_measure_again(void);
/* Takes in one of its answers. True if images will now be made differently. */
bool overlay_hear(struct input answer);
bool overlay_has_pixels(void);
/* The best that this terminal can do in so many cells. */
struct rendering_order overlay_order(struct window room);

/* Lays a rendering on the next frame, in the middle of a box that is inside the window. */
void overlay_put(struct box box, enum colour paper, const struct rendering *rendering);
/* Call these before and after curses sends a frame. */
void overlay_take_off(void);
void overlay_send(void);
/* Removes every image from the terminal. This may clear the text too. */
void overlay_clear(void);

#endif
