/* The computer players. They are given the game, and never the deal. */
#ifndef CONCENTRATION_COMPUTER_COMPUTER_H
#define CONCENTRATION_COMPUTER_COMPUTER_H

#include "concentration/computer/solver.h"
#include "concentration/game/game.h"

/* The pick of the computer whose turn it is. The same seed and the same game give the same pick;
 * the solver only saves working things out twice. */
int computer_choose(enum level level, uint64_t seed, const struct game *game,
                    struct solver *solver);

#endif
