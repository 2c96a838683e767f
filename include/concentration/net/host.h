/* The host's end of a shared table. */
#ifndef CONCENTRATION_NET_HOST_H
#define CONCENTRATION_NET_HOST_H

#include "concentration/base/fault.h"
#include "concentration/game/dealer.h"

#include <poll.h>

enum { MAX_VISITORS = 12, HOST_WATCHES = 1 + MAX_VISITORS };

struct host;

/* NULL on failure. */
struct host *host_open(const char *table, struct fault *fault);
/* Fills in what to wait on, and returns until when. */
millis host_watch(const struct host *host, struct pollfd watches[HOST_WATCHES]);
/* Lets visitors in and reads from them. */
void host_receive(struct host *host, const struct dealer *dealer, millis now);
/* Acts on one line that has been received. False when none is left. */
bool host_obey(struct host *host, struct dealer *dealer, millis now);
/* Brings every guest up to date, and drops those that have gone or stalled. */
void host_publish(struct host *host, struct dealer *dealer, millis now);
/* Seats the guests who are present at another game, and lets go of those who are away. */
void host_restart(struct host *host, struct dealer *dealer, millis now);
void host_close(struct host *host);

#endif
