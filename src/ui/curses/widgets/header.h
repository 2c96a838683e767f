/* The line above the board: whose turn it is, the scores, the turn count and the clock. */
#ifndef CONCENTRATION_UI_CURSES_WIDGETS_HEADER_H
#define CONCENTRATION_UI_CURSES_WIDGETS_HEADER_H

#include "concentration/game/view.h"
#include "ui/curses/terminal/paint.h"

/* `yours` if the next pick is made at this screen, and `standing` is the count of turns. */
void header_draw(struct box box, const struct view *view, bool yours, const char *standing);

/* With a title in place of whose turn it is, and `standing` in place of the turn count. */
void header_draw_titled(struct box box, const struct view *view, const char *title,
                        const char *standing);

#endif
