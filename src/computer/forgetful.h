/* The levels that forget as people do. */
#ifndef CONCENTRATION_COMPUTER_FORGETFUL_H
#define CONCENTRATION_COMPUTER_FORGETFUL_H

#include "concentration/game/game.h"

int forgetful_choose(enum level level, uint64_t seed, const struct game *game);

#endif
