/* A run of rounds with one deck. */
#ifndef CONCENTRATION_APP_LEARNING_H
#define CONCENTRATION_APP_LEARNING_H

#include "app/session.h"

/* Deals the first round of a setup, or with none the next round. */
bool learning_deal(struct session *session, const struct setup *setup, const uint64_t *seed,
                   struct fault *fault);
/* Call it after each pick of a round that ends a turn. */
void learning_note_pick(struct session *session);
void learning_end(struct session *session);

#endif
