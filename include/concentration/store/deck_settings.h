/* How each deck file that has been played is to be read. See docs/formats.md. */
#ifndef CONCENTRATION_STORE_DECK_SETTINGS_H
#define CONCENTRATION_STORE_DECK_SETTINGS_H

#include "concentration/base/buffer.h"
#include "concentration/decks/word_list.h"

/* `*columns` gets the number that the file had when this was kept; if it now has another, the
 * settings no longer fit. */
bool deck_settings_find(const char *deck, struct deck_settings *settings, int *columns);
bool deck_settings_keep(const char *deck, const struct deck_settings *settings, int columns,
                        struct fault *fault);
/* Adds the path of every file that has settings, a line each. */
void deck_settings_list(struct buffer *paths);

#endif
