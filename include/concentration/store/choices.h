/* How each deck file that has been played is to be read. See docs/formats.md. */
#ifndef CONCENTRATION_STORE_CHOICES_H
#define CONCENTRATION_STORE_CHOICES_H

#include "concentration/decks/word_list.h"

/* `*columns` gets how many the file had then, which shows if it has changed shape since. */
bool choices_find(const char *deck, struct choice *choice, int *columns);
bool choices_keep(const char *deck, const struct choice *choice, int columns, struct fault *fault);

#endif
