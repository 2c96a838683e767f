/* Taking the terminal over, and giving it back as it was. */
#ifndef CONCENTRATION_UI_CURSES_TERMINAL_TERMINAL_H
#define CONCENTRATION_UI_CURSES_TERMINAL_TERMINAL_H

#include "concentration/base/system.h"

/* False, with nothing touched, if it cannot move its cursor. */
bool terminal_open(bool mouse);
/* Asks whether a line is drawn two columns wide. The answer, if any, comes as INPUT_WIDE_LINES. */
void terminal_measure_lines(void);
void terminal_leave(void);

/* After terminal_leave or a resize. The next terminal_show repaints everything. */
void terminal_enter(void);

struct window terminal_size(void);

/* Has the next sending start from a cleared screen. */
void terminal_clear(void);

/* Sends what has been painted. The cursor rests at (x, y), or is hidden if x is negative. */
void terminal_show(int x, int y);
void terminal_close(void);

#endif
