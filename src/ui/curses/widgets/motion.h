/* The animations that are running. They only trail the game, which never waits for them. */
#ifndef CONCENTRATION_UI_CURSES_WIDGETS_MOTION_H
#define CONCENTRATION_UI_CURSES_WIDGETS_MOTION_H

#include "concentration/game/view.h"

enum { FLIP_FRAMES = 2, FLIGHT_FRAMES = 6, PARTY_FRAMES = 36 };

/* One animation. Its frames count from 1, and the frame is 0 when it is not running. */
struct run {
    millis since;
    int frame;
};

struct motion {
    bool animated;
    int picks; /* that have been noted */
    bool up[MAX_CARDS];
    struct run flips[MAX_CARDS];
    struct run matches[MAX_CARDS]; /* frame 1 is the set on show; the rest are its flight */
    struct run party;
    millis deadline; /* when the screen next changes by itself, or NEVER */
};

/* Stops all animations, and has none start for the picks made so far. */
void motion_reset(struct motion *motion, const struct view *view, bool animated);
/* Takes in the new picks, and brings every run up to now. */
void motion_advance(struct motion *motion, const struct view *view, millis now);
void motion_celebrate(struct motion *motion, millis now);

#endif
