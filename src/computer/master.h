/* Where `master` departs from `perfect`. */
#ifndef CONCENTRATION_COMPUTER_MASTER_H
#define CONCENTRATION_COMPUTER_MASTER_H

#include "concentration/computer/solver.h"
#include "concentration/game/game.h"

/* Call it when no known set can be taken. Returns a known card to turn, or NO_PLACE to turn an
 * unseen one. */
int master_choose(struct solver *solver, const struct game *game);

#endif
