/* The next frame, cell by cell. It is painted whole, and curses is given only what has changed. */
#ifndef CONCENTRATION_UI_CURSES_TERMINAL_CANVAS_H
#define CONCENTRATION_UI_CURSES_TERMINAL_CANVAS_H

#include "concentration/base/system.h"
#include "concentration/base/text.h"
#include "ui/curses/terminal/paint.h"
#include "ui/curses/terminal/palette.h"

struct cell {
    wchar_t text[TEXT_CELL_SIZE]; /* empty for the right half of a wide letter */
    struct ink ink;
    bool covered; /* by an image. Curses gets a special blank, so what replaces it is always sent */
};

/* Starts from a blank screen of this size. */
void canvas_reset(struct window window);
/* Blanks the next frame. */
void canvas_clear(void);
/* Does nothing outside the window. */
void canvas_put(int x, int y, const struct cell *cell);
int canvas_columns(void);
/* Whether nothing has been painted on the cells under an image. */
bool canvas_is_covered(struct box box);
/* Whether the next frame may write in this box. */
bool canvas_disturbs(struct box box);
/* Gives curses the cells that have changed. */
void canvas_hand_over(void);
void canvas_free(void);

#endif
