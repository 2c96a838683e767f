/* The best games under one set of rules, and the results against each level. */
#ifndef CONCENTRATION_STORE_RECORD_H
#define CONCENTRATION_STORE_RECORD_H

#include "concentration/game/view.h"

enum { BEST_GAMES = 5, NO_RANK = -1, DATE_SIZE = sizeof "2027-01-02" };

struct best_game {
    int turns;
    millis time;
    char date[DATE_SIZE];
    char name[NAME_SIZE];
};

struct record {
    struct rules rules;
    int best_count;
    struct best_game best[BEST_GAMES]; /* fewest turns first, then least time */
    int versus[LEVEL_COUNT][RESULT_COUNT];
};

/* How a finished game stands among the records of its rules. */
struct standing {
    struct record record;
    int rank;
    bool counted; /* false for a deal that was chosen or played before */
};

/* Records are for one person, alone or against computers. */
bool record_is_kept_for(const struct setup *setup);

bool record_has_rules(const struct record *record, const struct rules *rules);

/* Enters a finished game. Returns its rank among the best, from 0, or NO_RANK. */
int record_enter(struct record *record, const struct view *view, const char *date);

int record_games_against(const struct record *record, enum level level);

#endif
