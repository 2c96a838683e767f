#include "concentration/game/clock.h"

void clock_set(struct clock *clock, millis time, millis now)
{
    clock->zero = now - time;
}

millis clock_read(struct clock clock, millis now)
{
    return now - clock.zero;
}
