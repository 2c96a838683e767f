/* The cards on the table, with the rows and columns named. */
#ifndef CONCENTRATION_UI_CURSES_WIDGETS_BOARD_H
#define CONCENTRATION_UI_CURSES_WIDGETS_BOARD_H

#include "ui/curses/widgets/layout.h"
#include "ui/curses/widgets/motion.h"
#include "ui/curses/widgets/ui.h"

/* Plans the board, or else draws a line that gives the size it needs. */
bool board_plan(struct layout *layout, const struct view *view, struct window window);
void board_draw(struct ui *ui, const struct layout *layout, const struct view *view,
                const struct motion *motion, int selected, int seat);

/* In a review, shows and rings a card, and writes a short word under it where there is room. */
void board_mark(const struct ui *ui, const struct layout *layout, int place, const char *word);

#endif
