/* What has become of each day's deal, and the streak that follows from that. See docs/formats.md.
 */
#ifndef CONCENTRATION_STORE_DAILY_H
#define CONCENTRATION_STORE_DAILY_H

#include "concentration/base/fault.h"
#include "concentration/game/view.h"

/* A day only ever moves down this list. */
enum daily_stage {
    DAILY_UNTRIED,
    DAILY_BEGUN,
    DAILY_SHOWN, /* to a script or by its seed, so no attempt at it can count */
    DAILY_FINISHED,
};

enum { DAILY_MARKS = 120 };

/* What has become of one day's deal. */
struct daily {
    enum daily_stage stage;
    int streak; /* the run of finished days that it belongs to, or could still lengthen */
    int day;    /* this and the rest are 0 if it has no result */
    int turns, slips;
    millis time;
    char marks[DAILY_MARKS + 1]; /* for each turn: + a match, - a miss, x a slip */
};

/* The same on every machine. */
uint64_t daily_seed(int day);
struct daily daily_look_up(int day);
/* Moves a day on to DAILY_BEGUN or DAILY_SHOWN. Returns the stage that it had before. */
enum daily_stage daily_advance(int day, enum daily_stage stage);
/* Of a finished game, without the stage and the streak. */
struct daily daily_result(const struct view *view, int day);
/* Keeps it, unless its day has been shown or finished. */
bool daily_keep(const struct daily *result, struct fault *fault);

#endif
