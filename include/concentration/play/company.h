/* The loop's dealings with the other terminals of a shared table. */
#ifndef CONCENTRATION_PLAY_COMPANY_H
#define CONCENTRATION_PLAY_COMPANY_H

#include "concentration/play/session.h"

enum { COMPANY_WATCHES = HOST_WATCHES };

/* Fills in what to wait on, and returns until when. */
millis company_watch(const struct session *session, struct pollfd watches[COMPANY_WATCHES]);

/* Takes in what they have sent. False if a guest cannot go on. */
bool company_listen(struct session *session, millis now, struct fault *fault);

/* Tells the guests what has changed, and this terminal who has come or gone. */
void company_publish(struct session *session, millis now);

/* Around a stop of this process. */
void company_set_away(struct session *session, bool away, millis now);

#endif
