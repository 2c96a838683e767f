/* The cards on the table, with the rows and columns named. */
#ifndef CONCENTRATION_SCREEN_BOARD_H
#define CONCENTRATION_SCREEN_BOARD_H

#include "concentration/screen/layout.h"

/* The picks from `lingering` on that took a set are still shown. */
void board_draw(const struct layout *layout, const struct view *view, int lingering, int selected);

/* The backs in every other column. curses changes colour twice to cross a narrow gap between two
 * cards but jumps over a wide one, so sending these first makes a whole board a third cheaper. */
void board_draw_alternate_backs(const struct layout *layout, const struct view *view);

/* Rings a card, and writes a short word under it where there is room. */
void board_mark(const struct layout *layout, int place, struct ink ink, const char *word);

#endif
