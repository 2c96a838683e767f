/* The host's end of a shared table. */
#ifndef CONCENTRATION_NET_HOST_H
#define CONCENTRATION_NET_HOST_H

#include "concentration/base/fault.h"
#include "concentration/game/dealer.h"

#include <poll.h>

enum { MAX_VISITORS = 12, HOST_WATCHES = 1 + MAX_VISITORS };

#define SEAT_HANDED_OVER N_("A computer has taken your seat, since you kept the others waiting.")

struct host;

/* What the guests at a server's table have asked for. */
struct wishes {
    bool even;     /* the next game is to be an even rematch */
    int impatient; /* the seat that wants the one to play handed to a computer, or NO_SEAT */
};

/* NULL on failure. With no `table`, it has no socket, and guests come only by host_admit. */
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
/* Seats a guest who is known already, or lets them watch. Takes over `fd`. */
void host_admit(struct host *host, struct dealer *dealer, int fd, const struct claim *claim,
                bool watching, millis now);
/* The connections in a seat, which may be WATCHING; or in any, for NO_SEAT. */
int host_count(const struct host *host, int seat);
struct wishes *host_wishes(struct host *host);
/* Sends away the guest of a seat that has been given up. */
void host_dismiss(struct host *host, int seat);
void host_close(struct host *host);

#endif
