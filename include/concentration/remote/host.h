/* The host's end of a shared table. */
#ifndef CONCENTRATION_REMOTE_HOST_H
#define CONCENTRATION_REMOTE_HOST_H

#include "concentration/remote/address.h"
#include "concentration/remote/feed.h"
#include "concentration/remote/link.h"
#include "concentration/table/table.h"

enum { MAX_VISITORS = 12, HOST_WATCHES = 1 + MAX_VISITORS };

/* A connection, with or without a seat yet. */
struct visitor {
    struct link link;
    uid_t user;
    int seat;
    char name[NAME_SIZE];
    bool away, ready;
    int unanswered; /* sendings, each of which it may answer with "here" */
    struct feed feed;
    millis deadline;   /* to say hello, or to take what it has been sent */
    millis answer_by;  /* or else it shows as away */
    int idle_lines;    /* that did nothing ... */
    millis idle_since; /* ... since this moment */
};

struct host {
    struct listener listener;
    struct visitor visitors[MAX_VISITORS];
};

/* NULL on failure. */
struct host *host_open(const char *table, struct fault *fault);

/* Fills in what to wait on, and returns until when. */
millis host_watch(const struct host *host, struct pollfd watches[HOST_WATCHES]);

/* Lets visitors in and reads from them. */
void host_receive(struct host *host, const struct table *table, millis now);

/* Acts on one line that has been received. False when none is left. */
bool host_obey(struct host *host, struct table *table, millis now);

/* Brings every guest up to date, and drops those that have gone or stalled. */
void host_publish(struct host *host, struct table *table, millis now);

/* Seats the guests who are present at another game, and lets go of those who are away. */
void host_restart(struct host *host, struct table *table, millis now);

void host_close(struct host *host);

#endif
