#include "ui/curses/widgets/motion.h"

enum { MATCH_SHOWN = 500 };

void motion_reset(struct motion *motion, const struct view *view)
{
    *motion = (struct motion){.picks = view->pick_count};
}

void motion_advance(struct motion *motion, const struct view *view, millis now)
{
    for (; motion->picks < view->pick_count; motion->picks++)
        for (int i = 0;
             view->picks[motion->picks].outcome == OUTCOME_MATCHED && i < view->game.set_size; i++)
            motion->taken_at[view->picks[motion->picks - i].place] = now;
    for (int place = 0; place < MAX_CARDS; place++)
        if (now >= motion->taken_at[place] + MATCH_SHOWN)
            motion->taken_at[place] = 0;
}

millis motion_deadline(const struct motion *motion)
{
    millis deadline = NEVER;
    for (int place = 0; place < MAX_CARDS; place++)
        if (motion->taken_at[place])
            deadline = sooner(deadline, motion->taken_at[place] + MATCH_SHOWN);
    return deadline;
}
