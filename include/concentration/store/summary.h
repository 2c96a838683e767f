/* The unfinished games, as a list shows them. */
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
    struct setup setup;
    int scores[MAX_SEATS];
    int turns;
    char table[MAX_TABLE_NAME_LENGTH + 1];
    struct fault fault; /* if it is unreadable */
};

enum { SUMMARIES_NEARBY = 8 };

/* The latest game is first. Only those within SUMMARIES_NEARBY of one that was asked for are read.
 */
struct summaries {
    struct summary *items;
    int count;
};

#endif
