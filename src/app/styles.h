/* What is dealt first, and what next, in each style of play. A failure changes nothing. */
#ifndef CONCENTRATION_APP_STYLES_H
#define CONCENTRATION_APP_STYLES_H

#include "app/session.h"

bool styles_start(struct session *session, const struct setup *setup, const uint64_t *seed,
                  const struct table *table, struct fault *fault);
/* Call it before each pick. If not, `fault` says why, or is empty if that has been said. */
bool styles_allow_pick(struct session *session, struct fault *fault);
bool styles_next(struct session *session, struct fault *fault);
/* The same cards; after a round of learning, shuffled and face down. */
bool styles_again(struct session *session, struct fault *fault);

#endif
