/* Every finished game, a line each. See docs/formats.md. */
#ifndef CONCENTRATION_STORE_HISTORY_H
#define CONCENTRATION_STORE_HISTORY_H

#include "concentration/base/fault.h"
#include "concentration/store/record.h"

bool history_add(const struct view *view, double par, bool fresh, struct fault *fault);
/* Adds the counts, the curves and the rivalries, cutting `text` up. Damaged lines are passed over.
 */
void history_parse(struct scores *scores, char *text, size_t length);
/* The records, the history and the daily streak together, in the order of their rules. */
bool history_load_scores(struct scores *scores, struct fault *fault);

#endif
