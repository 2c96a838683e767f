/* Where `master` departs from `perfect`. */
#ifndef CONCENTRATION_COMPUTER_MASTER_H
#define CONCENTRATION_COMPUTER_MASTER_H

#include "concentration/computer/solver.h"
#include "concentration/game/game.h"

/* With no set that it can take: the known card to turn, or NO_PLACE for an unseen one. */
int master_choose(struct solver *solver, const struct game *game);

#endif
