/* Every finished game, a line each. See docs/formats.md. */
#ifndef CONCENTRATION_STORE_HISTORY_H
#define CONCENTRATION_STORE_HISTORY_H

#include "concentration/base/fault.h"
#include "concentration/store/record.h"

/* `may_be_there` has it look first, which takes time in a long history. */
bool history_add(const struct finished_game *game, bool may_be_there, struct fault *fault);
/* The records, the history and the daily streak together, in the order of their rules. If `only` is
 * given, they are those of games that agree with it, where 0, MATCH_COUNT and "" stand for any. */
bool history_load_scores(struct scores *scores, const struct rules *only, struct fault *fault);

#endif
