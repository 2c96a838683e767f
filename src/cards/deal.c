#include "concentration/cards/deal.h"

void deal_add(struct card cards[], int count, struct rng *rng, struct card card)
{
    assert(count < MAX_CARDS);
    int place = rng_below(rng, count + 1);
    cards[count] = cards[place];
    cards[place] = card;
}
