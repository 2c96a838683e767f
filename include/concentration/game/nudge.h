/* Nudges. When a person who has one is about to slip, the pick is held back, and the rest of the
 * set in hand is pointed out until the turn ends. All of it follows from the cards that have been
 * shown. */
#ifndef CONCENTRATION_GAME_NUDGE_H
#define CONCENTRATION_GAME_NUDGE_H

#include "concentration/game/view.h"

int nudge_left(const struct view *view, int seat);
/* Whether the turn under way has had one. */
bool nudge_is_showing(const struct view *view);
bool nudge_points_at(const struct view *view, int place);

/* Whether this pick, which view_check allows, is to be held back. */
bool nudge_holds_back(const struct view *view, int place);
/* Spends one on the turn under way. False if the rules allow none now. */
bool nudge_spend(struct view *view);

static inline int nudge_most_to_even(const struct rules *rules)
{
    return divide_up(rules->sets, 2);
}

/* Sets the nudges for an even rematch after a finished game. False if none is on offer. */
bool nudge_even_out(const struct view *view, struct setup *next);

#endif
