/* What a learner knows of one deck, kept in a file that all decks share. See docs/formats.md. */
#ifndef CONCENTRATION_STORE_PROGRESS_H
#define CONCENTRATION_STORE_PROGRESS_H

#include "concentration/base/fault.h"
#include "concentration/base/index.h"
#include "concentration/game/schedule.h"
#include "concentration/store/state_file.h"

struct progress {
    const struct deck *deck;
    struct recall *recalls; /* for each of its sets */
    struct index by_set, by_face;
    struct index kinships;  /* of the files that lines name */
    bool *shares_face;      /* for each face, whether the deck has it twice; made with `by_face` */
    bool *has_line;         /* for each set, whether the file has one with its very faces */
    struct state_mark mark; /* how much of the file has been taken in */
    int lines_replaced;     /* by later ones */
};

/* Whether anything has ever been learnt. */
bool progress_exists(void);
/* The deck must outlive it. */
void progress_open(struct progress *progress, const struct deck *deck);
/* Takes in what this or another process has written since the last time. */
bool progress_refresh(struct progress *progress, struct fault *fault);
/* The answer counts in `recalls` even if it cannot be saved. */
bool progress_answer(struct progress *progress, int entry, enum answer answer, int today,
                     struct fault *fault);
/* Takes an answer back, by writing what the caller has put in `recalls`. */
bool progress_restore(struct progress *progress, int entry, struct fault *fault);
/* Writes the file anew if most of it has been replaced. */
void progress_tidy(struct progress *progress);
void progress_free(struct progress *progress);

#endif
