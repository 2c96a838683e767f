/* Random numbers that are the same on every machine. Inline, since a study draws tens
 * of millions a second. Any change here changes every seeded deal. */
#ifndef CONCENTRATION_CARDS_RNG_H
#define CONCENTRATION_CARDS_RNG_H

#include "concentration/base/common.h"

/* One seed gives unrelated numbers in each stream. The last is the first of one for each seat. */
enum stream { STREAM_DEAL, STREAM_STUDY, STREAM_COMPUTERS };

struct rng {
    uint64_t state;
};

/* SplitMix64's scrambler: it maps different numbers to different, unrelated ones. */
static inline uint64_t rng_scramble(uint64_t bits)
{
    bits += UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94D049BB133111EB);
    return bits ^ (bits >> 31);
}

static inline struct rng rng_open(uint64_t seed, uint64_t stream)
{
    return (struct rng){rng_scramble(seed ^ rng_scramble(stream))};
}

/* A linear congruential step, with Knuth's constants. Only its high bits are good. */
static inline uint64_t rng_step(struct rng *rng)
{
    return rng->state = rng->state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
}

/* A seed for another generator. */
static inline uint64_t rng_seed(struct rng *rng)
{
    return rng_scramble(rng_step(rng));
}

/* From 0 to `bound` - 1, each equally likely: the few draws that would favour some are redrawn. */
static inline size_t rng_index(struct rng *rng, size_t bound)
{
    uint32_t range = (uint32_t)bound;
    uint64_t scaled = 0;

    do
        scaled = (rng_step(rng) >> 32) * bound;
    while (__builtin_expect((uint32_t)scaled < range, false) && (uint32_t)scaled < -range % range);
    return scaled >> 32;
}

static inline int rng_below(struct rng *rng, int bound)
{
    return (int)rng_index(rng, (size_t)bound);
}

/* Swaps one of `items[index]` to `items[count - 1]` into `items[index]`, and returns it.
 * Drawing for each index in turn is a shuffle. */
static inline int rng_draw(struct rng *rng, int items[], int index, int count)
{
    size_t other = (size_t)index + rng_index(rng, (size_t)(count - index));
    int item = items[other];

    items[other] = items[index];
    items[index] = item;
    return item;
}

#endif
