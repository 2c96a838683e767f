#include "concentration/cards/rng.h"

/* The mixing function of SplitMix64. */
uint64_t rng_scramble(uint64_t bits)
{
    bits += UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94D049BB133111EB);
    return bits ^ (bits >> 31);
}

struct rng rng_open(uint64_t seed, uint64_t stream)
{
    return (struct rng){rng_scramble(seed ^ rng_scramble(stream))};
}

/* A linear congruential step, with Knuth's constants. Only its high bits are good. */
static uint64_t step(struct rng *rng)
{
    return rng->state = rng->state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
}

uint64_t rng_seed(struct rng *rng)
{
    return rng_scramble(step(rng));
}

int rng_below(struct rng *rng, int bound)
{
    uint32_t range = (uint32_t)bound;
    uint64_t scaled = 0;
    /* The few draws that would favour some numbers are made again. */
    do
        scaled = (step(rng) >> 32) * range;
    while ((uint32_t)scaled < range && (uint32_t)scaled < -range % range);
    return (int)(scaled >> 32);
}

int rng_draw(struct rng *rng, int items[], int index, int count)
{
    int other = index + rng_below(rng, count - index);
    int item = items[other];
    items[other] = items[index];
    items[index] = item;
    return item;
}
