/* Many games between computers, played by the same rules and players as any other game. */
#ifndef CONCENTRATION_COMPUTER_STUDY_H
#define CONCENTRATION_COMPUTER_STUDY_H

#include "concentration/cards/rng.h"
#include "concentration/computer/computer.h"

struct study {
    struct setup setup;
    uint64_t seed;
    struct rng seeds;
    struct solver solver;
    int64_t games;
    int64_t results[MAX_SEATS][RESULT_COUNT];
    int64_t *lengths;    /* lengths[n]: how many games took n turns */
    size_t length_count; /* one more than the longest */
    size_t length_room;
};

/* Faces make no difference to a computer, so whatever the deck,
 * playing cards are dealt: they have the same keys and are the quickest. */
void study_start(struct study *study, const struct setup *setup, uint64_t seed);

/* Plays more games, the seats opening in rotation. */
void study_play(struct study *study, int64_t games);

void study_free(struct study *study);

/* The mean length of a solo game with perfect memory. It is simulated where it is not solved. */
double study_par(const struct rules *rules, struct solver *solver);

#endif
