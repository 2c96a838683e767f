/* Recording a finished game exactly once. Its save is kept until every file has the result, and
 * each file knows the games that it has, so any step can be tried again. */
#ifndef CONCENTRATION_APP_RESULTS_H
#define CONCENTRATION_APP_RESULTS_H

#include "concentration/store/record.h"
#include "concentration/store/save.h"

/* Enters the game wherever it belongs. `again` if that may have been tried before. On success
 * `fault` is empty, or holds a notice. */
bool results_enter(const struct finished_game *game, bool again, struct standing *standing,
                   struct fault *fault);
/* Clears up after runs that were killed or could not write: records the games that they finished,
 * and deletes their drafts. */
void results_catch_up(void);

#endif
