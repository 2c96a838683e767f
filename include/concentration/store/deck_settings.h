/* How each deck file that has been played is to be read. See docs/formats.md. */
#ifndef CONCENTRATION_STORE_DECK_SETTINGS_H
#define CONCENTRATION_STORE_DECK_SETTINGS_H

#include "concentration/decks/word_list.h"

/* `*columns` gets how many the file had then, which shows if it has changed shape since. */
bool deck_settings_find(const char *deck, struct deck_settings *settings, int *columns);
bool deck_settings_keep(const char *deck, const struct deck_settings *settings, int columns,
                        struct fault *fault);

#endif
