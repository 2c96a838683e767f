/* The playing time. */
#ifndef CONCENTRATION_GAME_CLOCK_H
#define CONCENTRATION_GAME_CLOCK_H

#include "concentration/base/common.h"

struct clock {
    millis reading; /* what it read ... */
    millis at;      /* ... at this moment */
    bool stopped;
};

/* Makes it read `time` at the moment `now`. */
void clock_set(struct clock *clock, millis time, millis now);
void clock_stop(struct clock *clock, bool stopped, millis now);
millis clock_read(struct clock clock, millis now);

#endif
