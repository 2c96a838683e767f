/* The decks at hand: the built-in ones, and one from a file. Each is read when first asked for. */
#ifndef CONCENTRATION_STORE_SHELF_H
#define CONCENTRATION_STORE_SHELF_H

#include "concentration/base/fault.h"
#include "concentration/cards/deck.h"

enum { BUILT_IN_DECKS = 4 };
extern const char *const shelf_names[BUILT_IN_DECKS];

/* Starts as zeros. */
struct shelf {
    struct deck built_in[BUILT_IN_DECKS];
    struct deck file;
};

bool shelf_is_built_in(const char *name);

/* By a built-in name or a path. NULL on failure. Reading a file replaces the one before. */
const struct deck *shelf_open(struct shelf *shelf, const char *name, struct fault *fault);

/* The same, for a name that was not just typed: only a regular file is read, never a pipe. */
const struct deck *shelf_reopen(struct shelf *shelf, const char *name, struct fault *fault);

void shelf_free(struct shelf *shelf);

#endif
