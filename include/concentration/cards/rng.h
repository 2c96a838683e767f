/* Random numbers that are the same on every machine. Any change here changes every seeded deal. */
#ifndef CONCENTRATION_CARDS_RNG_H
#define CONCENTRATION_CARDS_RNG_H

#include "concentration/base/common.h"

/* One seed gives unrelated numbers in each stream. A seat uses STREAM_COMPUTERS + seat. */
enum stream { STREAM_DEAL, STREAM_STUDY, STREAM_COMPUTERS };

/* Seeds that the game picks are below this, so that they are easy to type and share. */
enum { SHORT_SEEDS = 1000000000 };

struct rng {
    uint64_t state;
};

/* Maps different numbers to different, unrelated ones. */
uint64_t rng_scramble(uint64_t bits);
struct rng rng_open(uint64_t seed, uint64_t stream);
/* A seed for another generator. */
uint64_t rng_seed(struct rng *rng);
/* From 0 to `bound` - 1, each equally likely. */
int rng_below(struct rng *rng, int bound);
/* Swaps one of `items[index]` to `items[count - 1]` into `items[index]`, and returns it.
 * Drawing for each index in turn is a shuffle. */
int rng_draw(struct rng *rng, int items[], int index, int count);

#endif
