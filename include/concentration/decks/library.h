/* The decks at hand: the built-in ones, and one from a file. Each is read when first asked for. */
#ifndef CONCENTRATION_DECKS_LIBRARY_H
#define CONCENTRATION_DECKS_LIBRARY_H

#include "concentration/base/fault.h"
#include "concentration/cards/deck.h"

enum { BUILT_IN_DECKS = 4 };
extern const char *const library_names[BUILT_IN_DECKS];

/* Starts as zeros. */
struct library {
    struct deck built_in[BUILT_IN_DECKS];
    struct deck file;
};

bool library_is_built_in(const char *name);

/* Whether it is built in, or a file that can be read again, as a pipe cannot. */
bool library_is_there(const char *name);
/* By a built-in name or a path. NULL on failure. Reading a file replaces the one before. */
const struct deck *library_open(struct library *library, const char *name, struct fault *fault);

/* The same, for a name that was not just typed: only a regular file is read, never a pipe. */
const struct deck *library_reopen(struct library *library, const char *name, struct fault *fault);

void library_free(struct library *library);

#endif
