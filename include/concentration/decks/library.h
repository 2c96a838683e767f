/* The loaded decks: the built-in ones, and one from a file or folder. Each is read when first
 * asked for. */
#ifndef CONCENTRATION_DECKS_LIBRARY_H
#define CONCENTRATION_DECKS_LIBRARY_H

#include "concentration/decks/word_list.h"

enum { BUILT_IN_DECKS = 4 };

extern const char *const library_names[BUILT_IN_DECKS];

/* Starts as zeros. */
struct library {
    struct deck built_in[BUILT_IN_DECKS];
    struct deck file;
    struct reading reading; /* of that file */
    bool bad_settings;      /* the last open failed because --columns is wrong */
};

bool library_is_built_in(const char *name);
bool library_is_folder(const char *name);
/* Whether it is built in, a folder, or a file that can be read again, as a pipe cannot. */
bool library_is_there(const char *name);
/* The name under which a file goes into saves and records. */
void library_name_of(const char *path, char name[DECK_NAME_SIZE]);
/* By a built-in name or a path. NULL on failure. Reading a file replaces the one before. */
const struct deck *library_open(struct library *library, const char *name,
                                const struct deck_settings *settings, struct fault *fault);
/* Whether the loaded file is this one, and reading it again for this set size would change
 * nothing. */
bool library_holds(const struct library *library, const char *name, int set_size);
/* Moves one of its decks out, to an owner who will free it. */
struct deck library_take(struct library *library, const struct deck *deck);
void library_free(struct library *library);

#endif
