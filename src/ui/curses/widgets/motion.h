/* What is passing on the screen, and since when. The game itself is always already at the end. */
#ifndef CONCENTRATION_UI_CURSES_WIDGETS_MOTION_H
#define CONCENTRATION_UI_CURSES_WIDGETS_MOTION_H

#include "concentration/game/view.h"

struct motion {
    int picks;                  /* that have been noted */
    millis taken_at[MAX_CARDS]; /* for each card that is still on show after its match; else 0 */
};

/* Nothing that has happened so far will move. */
void motion_reset(struct motion *motion, const struct view *view);
/* Takes in the new picks, and lets go of what has had its time. */
void motion_advance(struct motion *motion, const struct view *view, millis now);
/* When the screen next changes by itself, or NEVER. */
millis motion_deadline(const struct motion *motion);

#endif
