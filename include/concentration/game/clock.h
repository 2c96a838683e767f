/* The playing time. */
#ifndef CONCENTRATION_GAME_CLOCK_H
#define CONCENTRATION_GAME_CLOCK_H

#include "concentration/base/common.h"

struct clock {
    millis zero; /* the moment when it read 0 */
};

/* Makes it read `time` at the moment `now`. */
void clock_set(struct clock *clock, millis time, millis now);
millis clock_read(struct clock clock, millis now);

#endif
