#include "ui/curses/widgets/motion.h"

enum { FLIP_FRAME = 25, MATCH_SHOWN = 500, FLIGHT_FRAME = 35, PARTY_FRAME = 50 };

void motion_reset(struct motion *motion, const struct view *view, bool animated)
{
    *motion = (struct motion){.animated = animated, .picks = view->pick_count, .deadline = NEVER};
    for (int place = 0; place < view->grid.cards; place++)
        motion->up[place] = view_face(view, place) != NULL;
}

/* Its first frame lasts for `first`, and each of `more` for `each`. */
static void advance(struct motion *motion, struct run *run, millis first, int more, millis each,
                    millis now)
{
    millis past_first = now - run->since - first;
    if (run->frame == 0 || past_first >= more * each) {
        run->frame = 0;
        return;
    }
    run->frame = past_first < 0 ? 1 : 2 + (int)(past_first / each);
    motion->deadline = sooner(motion->deadline, run->since + first + (run->frame - 1) * each);
}

void motion_advance(struct motion *motion, const struct view *view, millis now)
{
    const struct run start = {now, 1};
    for (motion->picks = smaller(motion->picks, view->pick_count); motion->picks < view->pick_count;
         motion->picks++)
        for (int i = 0;
             view->picks[motion->picks].outcome == OUTCOME_MATCHED && i < view->game.set_size; i++)
            motion->matches[view->picks[motion->picks - i].place] = start;

    motion->deadline = NEVER;
    for (int place = 0; place < view->grid.cards; place++) {
        bool up = view_face(view, place) || view->game.places[place] == PLACE_EMPTY;
        if (up != motion->up[place] && motion->animated &&
            (view->game.places[place] != PLACE_EMPTY || motion->matches[place].frame))
            motion->flips[place] = start;
        motion->up[place] = up;
        advance(motion, &motion->flips[place], FLIP_FRAME, FLIP_FRAMES - 1, FLIP_FRAME, now);
        advance(motion, &motion->matches[place], MATCH_SHOWN, motion->animated ? FLIGHT_FRAMES : 0,
                FLIGHT_FRAME, now);
    }
    advance(motion, &motion->party, PARTY_FRAME, PARTY_FRAMES - 1, PARTY_FRAME, now);
}

void motion_celebrate(struct motion *motion, millis now)
{
    if (motion->animated) {
        motion->party = (struct run){now, 1};
        motion->deadline = now + PARTY_FRAME;
    }
}
