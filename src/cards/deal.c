#include "concentration/cards/deal.h"

void deal_add(struct card cards[], int count, struct rng *rng, struct card card)
{
    assert(count < MAX_CARDS);
    int place = rng_below(rng, count + 1);
    cards[count] = cards[place];
    cards[place] = card;
}

void deal_shuffle(struct deal *deal, int cards, uint64_t seed)
{
    struct rng rng = rng_open(seed, STREAM_DEAL);
    for (int place = 1; place < cards; place++) {
        int other = rng_below(&rng, place + 1);
        struct card card = deal->cards[place];
        struct face face = deal->faces[place];
        deal->cards[place] = deal->cards[other];
        deal->faces[place] = deal->faces[other];
        deal->cards[other] = card;
        deal->faces[other] = face;
    }
}
