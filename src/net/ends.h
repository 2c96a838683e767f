/* What each end of a shared table holds. */
#ifndef CONCENTRATION_NET_ENDS_H
#define CONCENTRATION_NET_ENDS_H

#include "concentration/net/address.h"
#include "concentration/net/guest.h"
#include "concentration/net/host.h"
#include "net/feed.h"
#include "net/link.h"
#include "net/mirror.h"

struct guest {
    struct destination destination;
    struct link link;
    struct mirror mirror;
    int asked;        /* picks that have had no answer yet */
    millis answer_by; /* when those picks are withdrawn */
    bool ready;       /* for another game, as far as the host knows */
    bool heard;       /* lines have come that have not been acknowledged */
    millis retry_at;
};

/* A connection to a host, with or without a seat yet. */
struct visitor {
    struct link link;
    struct claim claim;
    int seat;
    bool away, ready;
    struct feed feed;
    int unanswered;    /* updates sent that it has not answered with "here" */
    millis answer_by;  /* with no answer by then, it shows as away */
    millis deadline;   /* to say hello, or to take what it has been sent */
    int idle_lines;    /* lines from it that changed nothing */
    millis idle_since; /* when that count began */
};

#define NO_VISITOR                                                                                 \
    ((struct visitor){.link.fd = -1, .seat = NO_SEAT, .answer_by = NEVER, .deadline = NEVER})

struct host {
    struct listener listener; /* its socket is -1 at a server */
    struct wishes wishes;
    struct visitor visitors[MAX_VISITORS];
};

#endif
