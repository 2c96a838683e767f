/* Opening decks as their owner has chosen to have them read. */
#ifndef CONCENTRATION_PLAY_DECK_SOURCE_H
#define CONCENTRATION_PLAY_DECK_SOURCE_H

#include "concentration/base/files.h"
#include "concentration/decks/library.h"

/* Starts as zeros. */
struct deck_source {
    struct library library;
    bool built_in_only;            /* for a server's visitor, who may name no file */
    struct deck_settings settings; /* by which the library's file was read */
    bool known;                    /* that file has been shown to the player before */
    bool changed;                  /* the settings are not the ones that are remembered */
};

/* Settings that `asked` leaves empty are those remembered for the file. NULL on failure. */
const struct deck *deck_source_open(struct deck_source *source, const char *name,
                                    const struct deck_settings *asked, struct fault *fault);
/* For a name that is not on the command line: "~/" is the home folder, and a pipe is never read. */
const struct deck *deck_source_reopen(struct deck_source *source, const char *name, int set_size,
                                      struct fault *fault);
/* Remembers how the library's file has been read. */
void deck_source_keep(struct deck_source *source);
/* Lengthens the start of a deck's name as far as it is certain, and lists what could follow. */
void deck_source_complete(const struct deck_source *source, char name[DECK_NAME_SIZE],
                          struct fault *candidates);

/* False, and why, if the locale cannot show some face of a deck, or one of these. */
bool deck_source_can_show(const struct deck *deck, struct fault *fault);
bool deck_source_can_show_faces(const struct face faces[], int count, struct fault *fault);

#endif
