/* The cards as they lie on the table. Only the dealer sees this. */
#ifndef CONCENTRATION_CARDS_DEAL_H
#define CONCENTRATION_CARDS_DEAL_H

#include "concentration/cards/rng.h"
#include "concentration/cards/rules.h"

enum { MAX_KEYS = MAX_SETS };

struct card {
    const char *face; /* what is shown, in words: "queen of hearts", "fish", "3+4" */
    int key;          /* what it matches on, below MAX_KEYS */
};

struct deal {
    struct card cards[MAX_CARDS]; /* by place */
};

/* Shuffles one more card in among the `count` dealt so far. */
static inline void deal_add(struct deal *deal, size_t count, struct rng *rng, struct card card)
{
    size_t place = rng_index(rng, count + 1);

    deal->cards[count] = deal->cards[place];
    deal->cards[place] = card;
}

#endif
