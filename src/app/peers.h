/* The loop's dealings with the other terminals of a shared table. */
#ifndef CONCENTRATION_APP_PEERS_H
#define CONCENTRATION_APP_PEERS_H

#include "app/session.h"

enum { PEERS_WATCHES = HOST_WATCHES };

/* Fills in what to wait on, and returns until when. */
millis peers_watch(const struct session *session, struct pollfd watches[PEERS_WATCHES]);

/* Takes in what they have sent. False if a guest cannot go on. */
bool peers_listen(struct session *session, struct fault *fault);

/* Tells the guests what has changed, and this terminal who has come or gone. */
void peers_publish(struct session *session);

/* Tells the others that this process is being suspended, or is back. */
void peers_set_away(struct session *session, bool away);

#endif
