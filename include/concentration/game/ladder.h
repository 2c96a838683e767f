/* Ever larger boards, for as long as the lives last. A slip costs one, and a clean board gives one.
 */
#ifndef CONCENTRATION_GAME_LADDER_H
#define CONCENTRATION_GAME_LADDER_H

#include "concentration/game/view.h"

/* The run as it stands with this board so far. */
struct ladder ladder_with(const struct view *view);
/* Whether this is a board that has been cleared, with another to follow. */
bool ladder_goes_on(const struct view *view);
/* The sets on the next board. */
int ladder_next_sets(struct ladder ladder);

#endif
