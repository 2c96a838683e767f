/* Seeded keys, clicks and resizes. */
#ifndef TESTS_SUPPORT_MONKEY_H
#define TESTS_SUPPORT_MONKEY_H

#include "support/player.h"

void monkey_move(struct term *term, struct rng *rng);

#endif
