/* Reading a deck from text, one set a line. */
#ifndef CONCENTRATION_DECKS_DECK_FILE_H
#define CONCENTRATION_DECKS_DECK_FILE_H

#include "concentration/base/fault.h"
#include "concentration/cards/deck.h"

enum { MAX_DECK_SETS = 200000, MAX_DECK_MEBIBYTES = 128 };

/* Fills an empty deck, all but its name. A NUL must follow the text. `path` is for messages. */
bool deck_file_parse(struct deck *deck, const char *text, size_t length, const char *path,
                     struct fault *fault);

#endif
