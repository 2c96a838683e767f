/* Choosing the unfinished game that a call goes on with. Those without picks come last. */
#ifndef CONCENTRATION_APP_RESUME_H
#define CONCENTRATION_APP_RESUME_H

#include "app/options.h"
#include "app/session.h"

bool resume_latest(struct session *session, struct fault *fault);
/* The latest game at the table to be hosted that agrees with every option, or else a new one. */
struct play *resume_hosted(struct house *house, const struct options *options,
                           const struct request *request, struct fault *fault);

#endif
