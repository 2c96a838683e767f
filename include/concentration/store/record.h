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

/* A figure for each of many games, the oldest first. */
struct curve {
    float *values;
    int games;
};

/* The mean of one of so many equal runs of its games. */
double curve_mean(const struct curve *curve, int run, int runs);

/* In place of a number of sets, for the record of a ladder with such cards. */
enum { LADDER_SETS = 0 };

struct record {
    struct rules rules;
    int best_count;
    struct best_game best[BEST_GAMES]; /* fewest turns first, then least time */
    int versus[LEVEL_COUNT][RESULT_COUNT];
    int games;               /* from the history */
    struct best_game ladder; /* its `turns` are the sets on the largest board that was cleared */
};

/* How one person has been getting on under one set of rules, either alone or with others. */
struct trend {
    char name[NAME_SIZE]; /* empty for whoever gave none */
    struct rules rules;
    bool alone;
    int results[RESULT_COUNT];    /* a game alone counts as won */
    struct curve slips, over_par; /* of fresh deals; only a game alone has a par */
};

/* How two named people have fared against each other. */
struct rivalry {
    char names[2][NAME_SIZE];
    int results[RESULT_COUNT]; /* the first one's */
};

/* All that is shown of a player's past. Starts as zeros. */
struct scores {
    struct record *records;
    struct trend *trends; /* each person's are together */
    struct rivalry *rivalries;
    int count, trend_count, rivalry_count;
    int streak;       /* of daily deals, if it is still alive */
    int damaged_line; /* the first of the records that could not be read, or 0 */
};

/* As strcmp, for the order in which records are listed. */
int scores_compare_rules(const struct rules *one, const struct rules *other);
/* Adds one if there is none for these rules. */
struct record *scores_find(struct scores *scores, const struct rules *rules);
struct record *scores_add(struct scores *scores, const struct rules *rules);
void scores_free(struct scores *scores);

/* How a finished game stands among the records of its rules. */
struct standing {
    struct record record;
    int rank;
    bool counted; /* false for a deal that was chosen or played before */
};

/* Records are for one person, alone or against computers. */
bool record_is_kept_for(const struct setup *setup);

/* A finished game, on its way into the records and the history. */
struct finished_game {
    const struct view *view;
    const char *id; /* the name of its save, by which each file knows that it has it already */
    int day;
    bool fresh; /* it had no nudges, and its deal was neither chosen nor played before */
    double par;
};

/* Enters it if it counts, and says how it stands. */
struct standing scores_enter(struct scores *scores, const struct finished_game *game, bool counts);

bool record_is_empty(const struct record *record);
int record_games_against(const struct record *record, enum level level);

#endif
