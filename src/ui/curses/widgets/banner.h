/* The outcome of a game as a large picture, which a child who cannot read understands. */
#ifndef CONCENTRATION_UI_CURSES_WIDGETS_BANNER_H
#define CONCENTRATION_UI_CURSES_WIDGETS_BANNER_H

#include "ui/curses/terminal/paint.h"
#include "ui/curses/widgets/motion.h"

/* The tallest of its heights that is within `room`, which may be 0. */
int banner_height(int room);
void banner_draw(struct box box, const struct view *view);
/* Whether a person has won. */
bool banner_is_festive(const struct view *view);
void banner_draw_confetti(struct box box, const struct view *view, int frame);

#endif
