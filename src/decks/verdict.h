/* Refusing a file that is no word list, by its format or by the cards that came of it. */
#ifndef CONCENTRATION_DECKS_VERDICT_H
#define CONCENTRATION_DECKS_VERDICT_H

#include "concentration/base/fault.h"
#include "concentration/cards/deck.h"

/* Each is false, with the reason and a way out, for a file that must not be dealt. */
bool verdict_on_format(const char *text, size_t length, const char *path, struct fault *fault);
bool verdict_on_cards(const struct deck *deck, const char *path, struct fault *fault);

#endif
