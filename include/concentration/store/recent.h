/* The names and the deck files that were last used, for the new-game form. */
#ifndef CONCENTRATION_STORE_RECENT_H
#define CONCENTRATION_STORE_RECENT_H

#include "concentration/game/setup.h"

enum { RECENT_DECKS = 5 };

struct recent {
    char names[MAX_SEATS][NAME_SIZE];         /* empty for a default one */
    char decks[RECENT_DECKS][DECK_NAME_SIZE]; /* the latest first, then empty ones */
};

/* Whatever cannot be read is forgotten: nothing of value is in it. */
void recent_load(struct recent *recent);
/* Notes the deck, and the first `people` names. A default name is noted only if `chosen`. */
void recent_note(const struct setup *setup, int people, bool chosen);

#endif
