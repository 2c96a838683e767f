/* Answering what a front end asks about files: decks, scores and unfinished games. */
#ifndef CONCENTRATION_APP_LOOKUPS_H
#define CONCENTRATION_APP_LOOKUPS_H

#include "concentration/play/deck_source.h"
#include "concentration/store/recent.h"
#include "concentration/store/save_list.h"
#include "concentration/ui/scene.h"

/* What the latest replies point to. Starts as zeros. */
struct lookups {
    struct recent recent;
    struct library trial; /* a file that is read another way, before that is kept */
    struct scores scores;
    struct save_list games;
};

/* `reply` is filled in even after a failure. `deck` is that of the game in play. */
bool lookups_answer(struct lookups *lookups, struct deck_source *decks, const char *deck,
                    struct command command, struct reply *reply, struct fault *fault);
void lookups_free(struct lookups *lookups);

#endif
