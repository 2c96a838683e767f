/* Taking the terminal over, and giving it back as it was. */
#ifndef CONCENTRATION_UI_CURSES_TERMINAL_TERMINAL_H
#define CONCENTRATION_UI_CURSES_TERMINAL_TERMINAL_H

#include "concentration/base/system.h"
#include "concentration/ui/front_end.h"

/* False, with nothing touched, if it cannot move its cursor. */
bool terminal_open(const struct display_options *display);
void terminal_leave(void);

/* Call it after terminal_leave or a resize. The next terminal_show repaints everything. */
void terminal_enter(void);

struct window terminal_size(void);

/* Has the next terminal_show start from a cleared screen. Call it before painting. */
void terminal_clear(void);

/* Sends what has been painted. The cursor rests at (x, y). */
void terminal_show(int x, int y, bool cursor);
void terminal_close(void);

#endif
