/* What has become of each day's deal, and the streak that follows from that. See docs/formats.md.
 */
#ifndef CONCENTRATION_STORE_DAILY_H
#define CONCENTRATION_STORE_DAILY_H

#include "concentration/base/fault.h"
#include "concentration/store/record.h"

/* A day only ever moves down this list. */
enum daily_stage {
    DAILY_UNTRIED,
    DAILY_BEGUN,
    DAILY_SHOWN, /* to a script or by its seed, so no attempt at it can count */
    DAILY_FINISHED,
};

/* The same on every machine. */
uint64_t daily_seed(int day);
/* For a finished day, also fills in `result`, all but its streak. */
enum daily_stage daily_look_up(int day, struct daily *result);
/* The run of finished days that today belongs to, or could still lengthen. */
int daily_streak(int today);

/* Moves a day on to DAILY_BEGUN or DAILY_SHOWN. Returns the stage that it had before. */
enum daily_stage daily_advance(int day, enum daily_stage stage);
/* Of a finished game, without the streak. */
struct daily daily_result(const struct view *view, int day);
/* Keeps it, unless its day has been shown or finished. */
bool daily_keep(const struct daily *result, struct fault *fault);

#endif
