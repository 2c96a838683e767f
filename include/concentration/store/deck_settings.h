/* How each deck file that has been played is to be read. See docs/formats.md. */
#ifndef CONCENTRATION_STORE_DECK_SETTINGS_H
#define CONCENTRATION_STORE_DECK_SETTINGS_H

#include "concentration/base/buffer.h"
#include "concentration/decks/word_list.h"

/* Returns the columns that the file had then, or 0. With another number, they no longer fit. */
int deck_settings_find(const char *deck, struct deck_settings *settings);
/* If this fails, the worst that follows is being asked again. */
bool deck_settings_keep(const char *deck, const struct deck_settings *settings, int columns);
/* Adds the path of every file that has settings, a line each. */
void deck_settings_list(struct buffer *paths);

#endif
