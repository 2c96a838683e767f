/* Telling luck from skill, pick by pick. */
#ifndef CONCENTRATION_GAME_REMARK_H
#define CONCENTRATION_GAME_REMARK_H

#include "concentration/game/game.h"

enum remark {
    REMARK_NONE,
    REMARK_GUESS, /* an unseen card that matches, in a turn that is not over yet */
    REMARK_LUCKY, /* a match that took a guess at an unseen card */
    REMARK_SLIP,  /* a miss, although the rest of the first card's set had been shown */
    REMARK_SAFE,  /* a computer's deliberate miss, after turning an unseen card */
    REMARK_PASS,  /* a computer's deliberate miss with known cards alone */
    REMARK_COUNT,
};

/* Judges a pick that is about to be made. `previous` is the remark on the pick before. */
enum remark remark_on(const struct game *game, enum level level, int place, int key,
                      enum remark previous);

#endif
