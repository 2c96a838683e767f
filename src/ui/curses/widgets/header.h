/* The line above the board: whose turn it is, the scores, the turn count and the clock. */
#ifndef CONCENTRATION_UI_CURSES_WIDGETS_HEADER_H
#define CONCENTRATION_UI_CURSES_WIDGETS_HEADER_H

#include "concentration/game/view.h"
#include "ui/curses/terminal/paint.h"

/* `yours` if the next pick is made at this screen, and `standing` is the count of turns. */
void header_draw(struct box box, const struct view *view, bool yours, const char *standing);

/* `turn` stands by the score of whoever is to play. It and `title` may be empty. */
void header_draw_titled(struct box box, const struct view *view, const char *title,
                        const char *turn, const char *standing);

#endif
