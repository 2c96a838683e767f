/* The sets that each player has taken, laid out side by side for the result. */
#ifndef CONCENTRATION_UI_CURSES_WIDGETS_WINNINGS_H
#define CONCENTRATION_UI_CURSES_WIDGETS_WINNINGS_H

#include "ui/curses/widgets/ui.h"

/* The rows that they need for their cards to be recognised, and those that they can use. */
int winnings_least_height(const struct view *view, int width);
int winnings_height(const struct view *view, struct window room);
void winnings_draw(struct ui *ui, struct box box);

#endif
