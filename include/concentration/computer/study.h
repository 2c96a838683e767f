/* Many games between computers, played by the same rules and players as any other game. */
#ifndef CONCENTRATION_COMPUTER_STUDY_H
#define CONCENTRATION_COMPUTER_STUDY_H

#include "concentration/cards/rng.h"
#include "concentration/computer/computer.h"

/* How many turns the games take. */
struct lengths {
    double *weights; /* for each number of turns below `end`: its games, or its chance */
    int end;
    /* study_sum_up fills in the rest. */
    double total; /* 0 if the lengths are not known */
    int shortest, longest;
    double mean, deviation;
};

/* That a game takes one of `count` numbers of turns, from `first` on. */
double lengths_chance(const struct lengths *lengths, int first, int count);

struct study {
    struct setup setup;
    uint64_t seed;
    struct rng seeds;
    struct solver solver;
    int64_t games;
    int64_t results[MAX_SEATS][RESULT_COUNT];
    struct lengths simulated, exact;
};

/* Faces make no difference to a computer, so whatever the deck,
 * playing cards are dealt: they have the same keys and are the quickest. */
void study_start(struct study *study, const struct setup *setup, uint64_t seed);

/* Plays more games, the seats opening in rotation. */
void study_play(struct study *study, int64_t games);

/* After the last game. For a lone perfect memory, it also works out the exact lengths. */
void study_sum_up(struct study *study);
void study_free(struct study *study);

/* The mean length of a solo game with perfect memory. It is simulated where it is not solved. */
double study_par(const struct rules *rules, struct solver *solver);

#endif
