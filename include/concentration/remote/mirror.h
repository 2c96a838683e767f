/* A guest's copy of the view, built from the host's lines. Nothing in them is trusted. */
#ifndef CONCENTRATION_REMOTE_MIRROR_H
#define CONCENTRATION_REMOTE_MIRROR_H

#include "concentration/base/fault.h"
#include "concentration/table/view.h"

enum news {
    NEWS_NONE,
    NEWS_GAME, /* `view` holds another game, or the same one afresh */
    NEWS_CHANGE,
    NEWS_PICK,
    NEWS_REFUSAL, /* the answer to a request that did nothing */
    NEWS_FAULT,
};

enum mirror_stage { MIRROR_GREETING, MIRROR_NO_GAME, MIRROR_SETUP, MIRROR_REPLAY, MIRROR_LIVE };

/* Starts as zeros. Set `stage` back to MIRROR_GREETING for each new connection. */
struct mirror {
    enum mirror_stage stage;
    const struct view *view; /* NULL until a whole game has arrived */
    int seat;
    enum refusal refusal; /* with NEWS_REFUSAL */
    int refused_place;
    struct view views[2]; /* one is shown while the other arrives */
    int newest;
    struct setup setup; /* of the game that is arriving */
    int next_seat;
    int widest;
};

enum news mirror_read(struct mirror *mirror, const char *line, millis now, struct fault *fault);
void mirror_free(struct mirror *mirror);

#endif
