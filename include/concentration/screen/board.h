/* The cards on the table, with the rows and columns named. */
#ifndef CONCENTRATION_SCREEN_BOARD_H
#define CONCENTRATION_SCREEN_BOARD_H

#include "concentration/screen/layout.h"

/* The picks from `lingering` on that took a set are still shown. */
void board_draw(const struct layout *layout, const struct view *view, int lingering, int selected);

/* Rings a card, and writes a short word under it where there is room. */
void board_mark(const struct layout *layout, int place, struct ink ink, const char *word);

#endif
