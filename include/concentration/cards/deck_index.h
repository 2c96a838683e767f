/* Finding out which of a deck's sets can be dealt together. */
#ifndef CONCENTRATION_CARDS_DECK_INDEX_H
#define CONCENTRATION_CARDS_DECK_INDEX_H

#include "concentration/cards/deck.h"

/* Fills in `looks` and `apart` from the faces. */
void deck_index(struct deck *deck);

#endif
