/* The names and the deck files that were last used, for the new-game form. */
#ifndef CONCENTRATION_STORE_RECENT_H
#define CONCENTRATION_STORE_RECENT_H

#include "concentration/game/setup.h"

enum { RECENT_DECKS = 5 };

struct recent {
    char names[MAX_SEATS][NAME_SIZE];         /* empty for a default one */
    char decks[RECENT_DECKS][DECK_NAME_SIZE]; /* the latest first, then empty ones */
};

void recent_load(struct recent *recent);
/* Notes the deck, and the first `people` names. A default name replaces a remembered one only
 * if it was `chosen` in the form. */
void recent_note(const struct setup *setup, int people, bool chosen);

#endif
