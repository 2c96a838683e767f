/* Choosing the unfinished game that a call goes on with. Those without picks come last. */
#ifndef CONCENTRATION_APP_RESUME_H
#define CONCENTRATION_APP_RESUME_H

#include "app/options.h"
#include "app/session.h"

bool resume_latest(struct session *session, struct fault *fault);
/* The latest at the table to be hosted, of those that the call asks for nothing different from. */
bool resume_find_hosted(struct session *session, const struct options *options,
                        const struct setup *setup, struct path *path);

/* The unfinished attempt at the earliest of these days' deals. */
bool resume_find_daily(struct session *session, int first_day, int last_day, struct path *path);

#endif
