/* The sets that a player has won. */
#ifndef CONCENTRATION_UI_CURSES_WIDGETS_PILE_H
#define CONCENTRATION_UI_CURSES_WIDGETS_PILE_H

#include "ui/curses/terminal/paint.h"
#include "ui/curses/widgets/motion.h"

/* Sets that are still on their way are left out. Returns where the next will land. */
struct box pile_draw(struct box box, const struct view *view, const struct motion *motion,
                     int seat);

#endif
