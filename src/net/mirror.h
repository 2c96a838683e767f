/* A guest's copy of the view, built from the host's lines. Nothing in them is trusted. */
#ifndef CONCENTRATION_NET_MIRROR_H
#define CONCENTRATION_NET_MIRROR_H

#include "concentration/base/fault.h"
#include "concentration/game/view.h"
#include "concentration/net/guest.h"

enum mirror_stage { MIRROR_GREETING, MIRROR_NO_GAME, MIRROR_SETUP, MIRROR_REPLAY, MIRROR_LIVE };

/* Starts as zeros. Set `stage` back to MIRROR_GREETING for each new connection. */
struct mirror {
    enum mirror_stage stage;
    struct guest_state state;
    struct view views[2];                /* one is shown while the other arrives */
    char texts[2][MAX_CARDS][FACE_SIZE]; /* of their faces */
    int newest;
    struct setup setup; /* of the game that is arriving */
    int next_seat;
    int widest;
};

enum news mirror_read(struct mirror *mirror, const char *line, millis now, struct fault *fault);
void mirror_free(struct mirror *mirror);

#endif
