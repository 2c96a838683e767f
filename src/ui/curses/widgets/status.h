/* The lines under the board: the last turn, this turn, and a note. */
#ifndef CONCENTRATION_UI_CURSES_WIDGETS_STATUS_H
#define CONCENTRATION_UI_CURSES_WIDGETS_STATUS_H

#include "concentration/game/view.h"
#include "ui/curses/terminal/paint.h"

/* The latest face is always given whole. What cannot fit in `box` spreads upwards. */
void status_draw(struct box box, const struct view *view, const char *opening, const char *note);

/* A note alone, wrapped and centred. */
void status_draw_note(struct box box, const char *note);

#endif
