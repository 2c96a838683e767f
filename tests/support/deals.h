/* Knowing a seeded deal, so that a test can play it. */
#ifndef TESTS_SUPPORT_DEALS_H
#define TESTS_SUPPORT_DEALS_H

#include "support/check.h"

#include "concentration/cards/deck.h"
#include "concentration/game/dealer.h"

/* Pairs of playing cards, for people called Ann, Bob and so on. */
struct setup setup_for(int sets, int people);

/* Its index in `ways`. */
int way_named(const char *name);
/* A table dealt from a built-in deck, at time 0. */
struct dealer *dealer_for(const struct setup *setup, uint64_t seed);

/* A face-down place that matches `place`, or one that does not. */
int twin_of(const struct dealer *dealer, int place);
int stranger_to(const struct dealer *dealer, int place);

/* Picks for whoever's turn it is. */
void pick(struct dealer *dealer, int place);

/* Lets the computer whose turn it is pick. */
void computer_pick(struct dealer *dealer, millis now);
/* The places of a deal of playing cards in an order that never misses: "1a 3c 1b ...". */
const char *winning_places(int sets, int set_size, uint64_t seed);

/* The same for the deal in the one saved game, from where that stands. */
const char *winning_places_of_save(void);
const char *winning_places_of(const char *save);

/* "3b", for the card that line mode has listed with this face in its latest round. */
const char *listed_place(const char *dialogue, const char *face);

/* Takes every pair that is left, without a miss. */
void finish_game(struct dealer *dealer);
/* The first time is bad luck, and each time after it a slip. */
void miss_with_each_twin(struct dealer *dealer, int times);

#endif
