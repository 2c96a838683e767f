/* Where `master` departs from `perfect`. */
#ifndef CONCENTRATION_PLAYERS_MASTER_H
#define CONCENTRATION_PLAYERS_MASTER_H

#include "concentration/players/memory.h"
#include "concentration/players/solver.h"

/* Whether the solver covers this game. */
bool master_is_exact(const struct rules *rules, int seats);

/* With no set to take: the known card to turn, or NO_PLACE if an unseen one is best. */
int master_choose(struct solver *solver, const struct game *game, const struct memory *memory);

#endif
