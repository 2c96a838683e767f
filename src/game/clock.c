#include "concentration/game/clock.h"

void clock_set(struct clock *clock, millis time, millis now)
{
    clock->reading = time;
    clock->at = now;
}

void clock_stop(struct clock *clock, bool stopped, millis now)
{
    *clock = (struct clock){clock_read(*clock, now), now, stopped};
}

millis clock_read(struct clock clock, millis now)
{
    return clock.reading + (clock.stopped ? 0 : now - clock.at);
}
