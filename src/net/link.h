/* Lines over a socket, without ever blocking. The protocol is in docs/protocol.md. */
#ifndef CONCENTRATION_NET_LINK_H
#define CONCENTRATION_NET_LINK_H

#include "concentration/base/buffer.h"
#include "concentration/game/game.h"
#include "concentration/game/view.h"

#include <poll.h>

#define PROTOCOL_NAME "concentration-table"
enum { PROTOCOL_VERSION = 2, MAX_LINE_BYTES = 1280 };
/* An end that takes longer than this to answer is stopped or stalled. */
enum { ANSWER_WAIT = 1000 };

extern const char *const refusal_words[REFUSAL_COUNT];
extern const char *const presence_words[PRESENCE_COUNT];

struct link {
    int fd; /* -1 when closed */
    struct buffer in;
    size_t taken; /* of `in` */
    struct buffer out;
    bool ended;   /* the other end has gone */
    bool garbled; /* it sent a line that is too long or is not text */
};

/* Reads one block, so that a flood cannot hold up anything else. */
void link_receive(struct link *link);

/* The next whole line received, or NULL. It lasts until the next link_receive. */
const char *link_line(struct link *link);

/* Sends as much of `out` as the socket takes. True if that was anything. */
bool link_send(struct link *link);

/* Whether the other end has closed, even if what it said is still unread. */
bool link_is_abandoned(const struct link *link);
struct pollfd link_watch(const struct link *link);
void link_close(struct link *link);

#endif
