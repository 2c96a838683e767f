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
    int asked;        /* picks that have had no answer yet ... */
    millis answer_by; /* ... and when they are given up */
    bool ready;       /* for another game, as far as the host knows */
    bool heard;       /* something that the host has not had a receipt for */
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

/* A pick that has no answer within ANSWER_WAIT is withdrawn, and never played later. */
void guest_pick(struct guest *guest, int place, millis now);
/* Tells the host whether this guest wants another game, and that it is still listening. */
void guest_report(struct guest *guest, bool ready);
/* Around a stop of this process. */
void guest_set_away(struct guest *guest, bool away);
void guest_close(struct guest *guest);

#endif
