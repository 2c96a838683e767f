/* The levels that forget as people do. */
#ifndef CONCENTRATION_PLAYERS_FORGETFUL_H
#define CONCENTRATION_PLAYERS_FORGETFUL_H

#include "concentration/players/level.h"
#include "concentration/players/memory.h"

/* The same seed and the same events give the same pick, so a replayed game has the same memories.
 */
int forgetful_choose(enum level level, uint64_t seed, const struct game *game,
                     const struct memory *memory);

#endif
