/* A guest's end of a shared table. When the host goes, it keeps trying to return. */
#ifndef CONCENTRATION_NET_GUEST_H
#define CONCENTRATION_NET_GUEST_H

#include "concentration/base/fault.h"
#include "concentration/game/table.h"
#include "concentration/game/view.h"

#include <poll.h>

struct destination {
    uid_t owner;
    char table[MAX_TABLE_NAME_LENGTH + 1];
    char name[NAME_SIZE];
};

enum news {
    NEWS_NONE,
    NEWS_GAME, /* the view holds another game, or the same one afresh */
    NEWS_CHANGE,
    NEWS_PICK,
    NEWS_REFUSAL, /* the answer to a pick that did nothing */
    NEWS_FAULT,
};

/* What a guest has been told. */
struct guest_state {
    const struct view *view; /* NULL until a whole game has arrived */
    int seat;
    enum refusal refusal; /* with NEWS_REFUSAL */
    int refused_place;
};

enum contact { CONTACT_LIVE, CONTACT_ARRIVING, CONTACT_SILENT, CONTACT_LOST };

struct guest;

/* Waits for the game to arrive, a few seconds at most. NULL on failure. */
struct guest *guest_open(const struct destination *destination, struct fault *fault);
/* The same over a socket that a server has seated already. It is not opened again if it closes. */
struct guest *guest_adopt(int fd, struct fault *fault);
/* Fills in what to wait on, and returns until when. */
millis guest_watch(const struct guest *guest, struct pollfd *watch);
void guest_receive(struct guest *guest, millis now);
/* The next thing that has been received; NEWS_NONE when nothing is left. */
enum news guest_next(struct guest *guest, millis now, struct fault *fault);
const struct guest_state *guest_state(const struct guest *guest);
enum contact guest_contact(const struct guest *guest);

/* Needs live contact. A pick that has no answer within a second is withdrawn, never played later.
 */
void guest_pick(struct guest *guest, int place, millis now);
bool guest_awaits_answer(const struct guest *guest);
/* Tells the host whether this guest wants another game, and that it is still listening. */
void guest_report(struct guest *guest, bool ready);
/* The lines that are one word; see docs/protocol.md. Nothing is sent without live contact. */
enum guest_word { GUEST_HERE, GUEST_AWAY, GUEST_AGAIN, GUEST_WAIT, GUEST_EVEN, GUEST_REPLACE };
void guest_say(struct guest *guest, enum guest_word word);
void guest_close(struct guest *guest);

#endif
