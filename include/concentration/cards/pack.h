/* The pack of 52 playing cards. */
#ifndef CONCENTRATION_CARDS_PACK_H
#define CONCENTRATION_CARDS_PACK_H

#include "concentration/cards/deal.h"

enum { RANKS = 13, SUITS = 4, PACK_SIZE = RANKS * SUITS };
enum rank { ACE, NINE = 8, TEN, JACK, QUEEN, KING };
enum suit { SPADES, CLUBS, HEARTS, DIAMONDS };

/* A card's number is its rank times SUITS, plus its suit. */

extern const char *const pack_faces[PACK_SIZE];

/* Deals the cards that the rules call for. */
void pack_deal(const struct rules *rules, struct rng rng, struct card cards[MAX_CARDS]);

#endif
