/* Spaced repetition. A set is met and matched in a round, and from the next day on it is asked.
 * Matching ends in elimination, so it only teaches; only recall makes a set known. */
#ifndef CONCENTRATION_GAME_SCHEDULE_H
#define CONCENTRATION_GAME_SCHEDULE_H

#include "concentration/cards/deck.h"
#include "concentration/game/view.h"

enum { DEFAULT_ROUND_SETS = 6, NEW_SETS_A_DAY = 20, LAST_STEP = 8, MOST_MISSED = 5 };
/* The step of a set that only repeats an earlier one, and is neither dealt nor counted. */
enum { REPEATED = -1 };
enum { NO_QUESTION = -1 };

/* How well one set is known. All zeros for one that is new. Days count from 1970. */
struct recall {
    int step;     /* the times that it has been recalled since it was last missed */
    bool matched; /* at step 0: it has had its round, and waits to be asked */
    int day;      /* of the last answer that changed it */
    int misses;
    int first_day;
};

enum answer { ANSWER_NONE, ANSWER_MATCHED, ANSWER_MISMATCHED, ANSWER_RECALLED, ANSWER_FORGOTTEN };

/* Where a learner stands with a deck. */
struct lesson {
    const struct deck *deck;
    int day; /* on which all this holds */
    int sets, known, unmet;
    int to_ask, to_match; /* together, those that are due */
    int met_today;
    int days_to_wait; /* until a set that has been met is due; 0 if one is, or none has been met */
    int worst_count;
    struct {
        int entry, misses;
    } worst[MOST_MISSED];

    /* Of the game in play. */
    bool is_question;      /* its one set is asked, and not matched */
    bool day_is_done;      /* it is more than today needs */
    int round_sets;        /* as many as the learner asked for, though it may have fewer */
    bool can_undo;         /* the answer to the question before */
    bool is_new[MAX_SETS]; /* by key */
    int places[MAX_SETS][MAX_SET_SIZE]; /* by key and column; a question's prompt is first */
};

/* A learner's day changes at four in the morning. */
int schedule_day_of(int64_t seconds);
int schedule_today(void);
/* Whether it has two or more sets whose cards differ. */
bool schedule_can_teach(const struct deck *deck);
bool schedule_is_new(struct recall recall);

/* What the latest pick of a round says about the set with this key. */
enum answer schedule_judge(const struct view *view, int key);
bool schedule_was_missed(const struct view *view, int key);
/* False if the answer changes nothing. */
bool schedule_answer(struct recall *recall, enum answer answer, int today);

/* A set that is due to be asked, or NO_QUESTION. */
int schedule_question(const struct deck *deck, const struct recall recalls[], int today,
                      uint64_t seed);
/* The column to ask it by: the first in which no other set has the same face, if there is one. */
int schedule_prompt(const struct deck *deck, const struct recall recalls[], int entry);

struct round {
    int count;
    int entries[MAX_SETS];
};

/* Up to `most` sets: those that were missed, then up to `most_new` new ones. Others join only to
 * keep a single set company, or as practice if none needs a round. */
struct round schedule_round(const struct deck *deck, const struct recall recalls[],
                            const struct round *before, int most, int most_new, uint64_t seed);
/* Fills in all but the game in play. */
void schedule_sum_up(struct lesson *lesson, const struct deck *deck, const struct recall recalls[],
                     int today);

#endif
