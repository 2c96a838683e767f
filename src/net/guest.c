#include "concentration/net/guest.h"

#include "concentration/base/alloc.h"
#include "concentration/base/system.h"
#include "concentration/net/address.h"
#include "net/ends.h"

#include <stdlib.h>

enum { RETRY_INTERVAL = 250, PATIENCE = 5000 };

static bool knock(struct guest *guest, millis now, struct fault *fault)
{
    if (!*guest->destination.table)
        return false;
    guest->link.fd = address_connect(guest->destination.owner, guest->destination.table, fault);
    guest->retry_at = guest->link.fd < 0 ? now + RETRY_INTERVAL : NEVER;
    if (guest->link.fd < 0)
        return false;
    buffer_format(&guest->link.out, "%s %d %s\n", PROTOCOL_NAME, PROTOCOL_VERSION,
                  guest->destination.name);
    link_send(&guest->link);
    return true;
}

static bool await_game(struct guest *guest, struct fault *fault)
{
    millis deadline = system_now() + PATIENCE;

    for (millis now = system_now(); now < deadline && guest->link.fd >= 0; now = system_now()) {
        struct pollfd watch = link_watch(&guest->link);
        poll(&watch, 1, (int)(deadline - now));
        guest_receive(guest, now);

        enum news news = guest_next(guest, system_now(), fault);
        if (news != NEWS_NONE)
            return news == NEWS_GAME;
    }
    return fault_set(fault, _("the host of %s does not answer"), guest->destination.table);
}

struct guest *guest_open(const struct destination *destination, struct fault *fault)
{
    struct guest *guest = alloc_array(1, sizeof *guest);

    guest->destination = *destination;
    guest->answer_by = NEVER;
    if (knock(guest, system_now(), fault) && await_game(guest, fault))
        return guest;
    guest_close(guest);
    return NULL;
}

struct guest *guest_adopt(int fd, struct fault *fault)
{
    struct guest *guest = alloc_array(1, sizeof *guest);

    guest->link.fd = fd;
    guest->answer_by = guest->retry_at = NEVER;
    if (await_game(guest, fault))
        return guest;
    guest_close(guest);
    return NULL;
}

/* Another game must not replace a result that is still being read. */
static millis retry_time(const struct guest *guest)
{
    const struct view *view = guest->mirror.state.view;
    return view && view->game.over && !guest->ready ? NEVER : guest->retry_at;
}

millis guest_watch(const struct guest *guest, struct pollfd *watch)
{
    *watch = link_watch(&guest->link);
    return sooner(retry_time(guest), guest->answer_by);
}

void guest_receive(struct guest *guest, millis now)
{
    if (guest->link.fd >= 0) {
        link_send(&guest->link);
        link_receive(&guest->link);
    } else if (now >= retry_time(guest)) {
        knock(guest, now, &(struct fault){0});
    }
}

static void note_answer(struct guest *guest, enum news news, millis now)
{
    const struct view *view = guest->mirror.state.view;
    if (news == NEWS_GAME) {
        guest->asked = 0;
        guest->ready = false;
    } else if (news == NEWS_REFUSAL ||
               (news == NEWS_PICK &&
                view->picks[view->pick_count - 1].seat == guest->mirror.state.seat)) {
        guest->asked = larger(guest->asked - 1, 0);
    }
    guest->answer_by = guest->asked > 0 ? now + ANSWER_WAIT : NEVER;
    guest->heard = true;
}

static void hang_up(struct guest *guest, millis now)
{
    link_close(&guest->link);
    guest->mirror.stage = MIRROR_GREETING;
    guest->asked = 0;
    guest->answer_by = NEVER;
    guest->retry_at = now + RETRY_INTERVAL;
}

enum news guest_next(struct guest *guest, millis now, struct fault *fault)
{
    for (const char *line = NULL; (line = link_line(&guest->link));) {
        enum news news = mirror_read(&guest->mirror, line, now, fault);
        if (news != NEWS_NONE) {
            note_answer(guest, news, now);
            return news;
        }
    }
    if (guest->link.garbled) {
        fault_set(fault, _("the host sent something that is not a line of text"));
        return NEWS_FAULT;
    }
    if (guest->link.ended) {
        hang_up(guest, now);
    } else if (now >= guest->answer_by) {
        /* The host obeys nothing from a closed connection, and finds the new one when it wakes. */
        hang_up(guest, now);
        knock(guest, now, &(struct fault){0});
    }
    return NEWS_NONE;
}

const struct guest_state *guest_state(const struct guest *guest)
{
    return &guest->mirror.state;
}

enum contact guest_contact(const struct guest *guest)
{
    if (guest->link.fd < 0)
        return CONTACT_LOST;
    if (guest->mirror.stage == MIRROR_GREETING)
        return CONTACT_SILENT;
    return guest->mirror.stage == MIRROR_LIVE ? CONTACT_LIVE : CONTACT_ARRIVING;
}

bool guest_awaits_answer(const struct guest *guest)
{
    return guest->asked > 0;
}

void guest_pick(struct guest *guest, int place, millis now)
{
    buffer_format(&guest->link.out, "pick %s\n",
                  grid_name(guest->mirror.state.view->grid, place).text);
    guest->asked++;
    guest->answer_by = sooner(guest->answer_by, now + ANSWER_WAIT);
    link_send(&guest->link);
}

void guest_say(struct guest *guest, enum guest_word word)
{
    static const char *const words[] = {"here", "away", "again", "wait", "even", "replace"};
    if (guest_contact(guest) != CONTACT_LIVE)
        return;
    buffer_format(&guest->link.out, "%s\n", words[word]);
    link_send(&guest->link);
}

void guest_report(struct guest *guest, bool ready)
{
    if (guest->heard)
        guest_say(guest, GUEST_HERE);
    if (ready != guest->ready)
        guest_say(guest, ready ? GUEST_AGAIN : GUEST_WAIT);
    guest->heard = false;
    guest->ready = ready;
}

void guest_close(struct guest *guest)
{
    if (!guest)
        return;
    link_close(&guest->link);
    mirror_free(&guest->mirror);
    free(guest);
}
