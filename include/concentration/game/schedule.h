/* Spaced repetition: what a learner's answers earn, and what the next round deals. */
#ifndef CONCENTRATION_GAME_SCHEDULE_H
#define CONCENTRATION_GAME_SCHEDULE_H

#include "concentration/cards/deck.h"
#include "concentration/game/view.h"

enum { DEFAULT_ROUND_SETS = 6, LAST_STEP = 8, MOST_MISSED = 5 };
/* The step of a set that only repeats an earlier one, and is neither dealt nor counted. */
enum { REPEATED = -1 };

/* How well one set is known. All zeros for one that is new. */
struct recall {
    int step; /* successes on different days since the last miss */
    int day;  /* of the last answer that changed it, since 1970 */
    int misses;
};

enum answer { ANSWER_NONE, ANSWER_RIGHT, ANSWER_WRONG };

/* Where a learner stands with a deck. */
struct lesson {
    int sets, known, due, unmet;
    int days_to_wait;                   /* until something is due, if nothing is */
    int places[MAX_SETS][MAX_SET_SIZE]; /* of each set of the round, by its faces' order */
};

/* Whether it has two or more sets whose cards differ. */
bool schedule_can_teach(const struct deck *deck);

/* What the latest pick of a round says about the set with this key. */
enum answer schedule_judge(const struct view *view, int key);
bool schedule_was_missed(const struct view *view, int key);
/* False if the answer changes nothing. */
bool schedule_answer(struct recall *recall, enum answer answer, int today);

/* `entries` holds the sets of the round before, `*count` of them, and gets at most `most` new ones.
 */
void schedule_choose(const struct deck *deck, const struct recall recalls[], int today, int most,
                     uint64_t seed, int entries[MAX_SETS], int *count);
struct lesson schedule_sum_up(const struct recall recalls[], int sets, int today);
/* The sets that have been missed most, the worst first. Returns how many there are. */
int schedule_most_missed(const struct recall recalls[], int sets, int entries[MOST_MISSED]);

#endif
