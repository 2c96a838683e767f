/* An unfinished game, as a list shows it. */
#ifndef CONCENTRATION_STORE_SUMMARY_H
#define CONCENTRATION_STORE_SUMMARY_H

#include "concentration/base/fault.h"
#include "concentration/game/table.h"

#include <time.h>

enum summary_state { SUMMARY_UNREAD, SUMMARY_WAITING, SUMMARY_IN_PLAY, SUMMARY_UNREADABLE };

struct summary {
    enum summary_state state;
    char file[64];
    time_t modified;
    struct fault fault; /* if it is unreadable, and then the rest is zeros */
    struct setup setup;
    struct table table;
    uint64_t seed;
    int scores[MAX_SEATS];
    int turns, picks;
    bool has_cleared_board; /* of a run */
};

#endif
