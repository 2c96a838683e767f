/* The length of a solo game with perfect memory, by recurrence. */
#ifndef CONCENTRATION_COMPUTER_EXACT_H
#define CONCENTRATION_COMPUTER_EXACT_H

#include "concentration/cards/rules.h"

/* Such a game never has more turns than cards. */
enum { EXACT_LENGTHS = MAX_CARDS + 1 };

/* The chance of each number of turns. False for a game that the odds do not cover. */
bool exact_distribution(const struct rules *rules, double chances[EXACT_LENGTHS]);

#endif
