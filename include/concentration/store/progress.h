/* What a learner knows of one deck, kept in a file that all decks share. See docs/formats.md. */
#ifndef CONCENTRATION_STORE_PROGRESS_H
#define CONCENTRATION_STORE_PROGRESS_H

#include "concentration/base/buffer.h"
#include "concentration/base/fault.h"
#include "concentration/base/index.h"
#include "concentration/game/schedule.h"

#include <sys/types.h>

struct progress {
    const struct deck *deck;
    struct recall *recalls; /* for each of its sets */
    int source;             /* stands for the deck's path and columns */
    struct index by_set, by_face;
    off_t *lines; /* where each set's own latest line starts, or 0 */
    ino_t inode;
    off_t read;   /* so much of the file has been taken in */
    off_t wasted; /* on lines that later ones have replaced */
};

/* The deck must outlive it. `columns` tells one reading of a file from another. */
void progress_open(struct progress *progress, const struct deck *deck,
                   const int columns[MAX_SET_SIZE]);
/* Takes in what this or another process has written since the last time. */
bool progress_refresh(struct progress *progress, struct fault *fault);
/* The answer counts in `recalls` even if it cannot be saved. */
bool progress_answer(struct progress *progress, int entry, enum answer answer, int today,
                     struct fault *fault);
/* Takes in whole lines that start at `read`, and returns their length. */
size_t progress_parse(struct progress *progress, const char *text, size_t length);
/* Writes the file anew if most of it has been replaced. */
void progress_tidy(struct progress *progress);
void progress_free(struct progress *progress);

#endif
