/* What a host tells one guest about the game. It is written from the view, so it holds no secret.
 */
#ifndef CONCENTRATION_NET_FEED_H
#define CONCENTRATION_NET_FEED_H

#include "concentration/base/buffer.h"
#include "concentration/game/view.h"

/* How much the guest has been told. All zeros starts the game from the beginning. */
struct feed {
    bool begun;
    bool ended;
    bool unsaved;
    int people, picks, nudges;
    int series_games;
    enum presence presence[MAX_SEATS];
};

/* Writes the lines that bring the guest in `seat` up to date. */
void feed_update(struct feed *feed, const struct view *view, int seat, millis now,
                 struct buffer *out);

#endif
