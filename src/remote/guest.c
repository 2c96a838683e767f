#include "concentration/remote/guest.h"

#include "concentration/base/alloc.h"
#include "concentration/base/system.h"
#include "concentration/remote/address.h"

#include <stdlib.h>

enum { RETRY_INTERVAL = 250, PATIENCE = 5000 };

static bool knock(struct guest *guest, millis now, struct fault *fault)
{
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
    return fault_set(fault, "the host of %s does not answer", guest->destination.table);
}

struct guest *guest_open(const struct destination *destination, struct fault *fault)
{
    struct guest *guest = alloc_array(1, sizeof *guest);

    guest->destination = *destination;
    if (knock(guest, system_now(), fault) && await_game(guest, fault))
        return guest;
    guest_close(guest);
    return NULL;
}

millis guest_watch(const struct guest *guest, struct pollfd *watch)
{
    *watch = link_watch(&guest->link);
    return guest->retry_at;
}

void guest_receive(struct guest *guest, millis now)
{
    if (guest->link.fd >= 0) {
        link_send(&guest->link);
        link_receive(&guest->link);
    } else if (now >= guest->retry_at) {
        knock(guest, now, &(struct fault){0});
    }
}

static bool answers_request(const struct mirror *mirror, enum news news)
{
    if (news == NEWS_PICK)
        return mirror->view->picks[mirror->view->pick_count - 1].seat == mirror->seat;
    return news != NEWS_CHANGE;
}

enum news guest_next(struct guest *guest, millis now, struct fault *fault)
{
    for (const char *line = NULL; (line = link_line(&guest->link));) {
        enum news news = mirror_read(&guest->mirror, line, now, fault);
        if (news != NEWS_NONE) {
            guest->asking &= !answers_request(&guest->mirror, news);
            return news;
        }
    }
    if (guest->link.garbled) {
        fault_set(fault, "the host sent something that is not a line of text");
        return NEWS_FAULT;
    }
    if (guest->link.ended) {
        link_close(&guest->link);
        guest->mirror.stage = MIRROR_GREETING;
        guest->asking = false;
        guest->retry_at = now + RETRY_INTERVAL;
    }
    return NEWS_NONE;
}

bool guest_is_connected(const struct guest *guest)
{
    return guest->mirror.stage == MIRROR_LIVE;
}

void guest_pick(struct guest *guest, int place)
{
    buffer_format(&guest->link.out, "pick %s\n", grid_name(guest->mirror.view->grid, place).text);
    guest->asking = true;
    link_send(&guest->link);
}

void guest_ask_rematch(struct guest *guest)
{
    buffer_format(&guest->link.out, "again\n");
    guest->asking = true;
    link_send(&guest->link);
}

void guest_close(struct guest *guest)
{
    if (!guest)
        return;
    link_close(&guest->link);
    mirror_free(&guest->mirror);
    free(guest);
}
