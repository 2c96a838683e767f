/* Telling luck from skill, pick by pick. */
#ifndef CONCENTRATION_PLAYERS_REVIEW_H
#define CONCENTRATION_PLAYERS_REVIEW_H

#include "concentration/players/memory.h"

enum remark {
    REMARK_NONE,
    REMARK_SLIP,  /* a miss, although the rest of the first card's set had been shown */
    REMARK_LUCKY, /* a match that took a guess at an unseen card */
    REMARK_SAFE,  /* a computer's deliberate miss, after turning an unseen card */
    REMARK_PASS,  /* a computer's deliberate miss with known cards alone */
};

struct review {
    int slips[MAX_SEATS];
    int lucky[MAX_SEATS];
    bool guessed; /* in this turn */
};

/* Judges a pick. `before` and `memory` are as they were before it. */
enum remark review_note(struct review *review, const struct game *before,
                        const struct memory *memory, struct event event);

#endif
