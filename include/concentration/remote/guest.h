/* A guest's end of a shared table. When the host goes, it keeps trying to return. */
#ifndef CONCENTRATION_REMOTE_GUEST_H
#define CONCENTRATION_REMOTE_GUEST_H

#include "concentration/remote/link.h"
#include "concentration/remote/mirror.h"
#include "concentration/table/sharing.h"

struct destination {
    uid_t owner;
    char table[MAX_TABLE_NAME_LENGTH + 1];
    char name[NAME_SIZE];
};

struct guest {
    struct destination destination;
    struct link link;
    struct mirror mirror;
    bool asking; /* a request has had no answer yet */
    millis retry_at;
};

/* Waits for the game to arrive, a few seconds at most. NULL on failure. */
struct guest *guest_open(const struct destination *destination, struct fault *fault);

/* Fills in what to wait on, and returns until when. */
millis guest_watch(const struct guest *guest, struct pollfd *watch);

void guest_receive(struct guest *guest, millis now);

/* The next thing that has been received; NEWS_NONE when nothing is left. */
enum news guest_next(struct guest *guest, millis now, struct fault *fault);

/* Whether the view is that of a host who is there. Requests need that. */
bool guest_is_connected(const struct guest *guest);

void guest_pick(struct guest *guest, int place);
void guest_ask_rematch(struct guest *guest);
void guest_close(struct guest *guest);

#endif
