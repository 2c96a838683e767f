#include "concentration/net/host.h"

#include "concentration/base/alloc.h"
#include "concentration/base/scan.h"
#include "concentration/base/system.h"
#include "net/ends.h"

#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { PATIENCE = 5000, IDLE_LINES_A_SECOND = 100 };

static void drop(struct visitor *visitor)
{
    link_close(&visitor->link);
    *visitor = NO_VISITOR;
}

struct host *host_open(const char *table, struct fault *fault)
{
    struct listener listener = {.socket = -1};

    if (table && !address_listen(&listener, table, fault))
        return NULL;

    struct host *host = alloc_array(1, sizeof *host);
    host->listener = listener;
    host->wishes.impatient = NO_SEAT;
    for (int i = 0; i < MAX_VISITORS; i++)
        host->visitors[i] = NO_VISITOR;
    return host;
}

millis host_watch(const struct host *host, struct pollfd watches[HOST_WATCHES])
{
    millis deadline = NEVER;

    watches[MAX_VISITORS] = (struct pollfd){.fd = host->listener.socket, .events = POLLIN};
    for (int i = 0; i < MAX_VISITORS; i++) {
        watches[i] = link_watch(&host->visitors[i].link);
        deadline =
            sooner(deadline, sooner(host->visitors[i].deadline, host->visitors[i].answer_by));
    }
    return deadline;
}

/* The reason goes in English, and the guest translates it. */
static void refuse(struct visitor *visitor, const char *reason)
{
    buffer_format(&visitor->link.out, "refused %s\n", reason);
    link_send(&visitor->link);
    drop(visitor);
}

static bool is_invited(const struct table *table, uid_t user)
{
    for (int i = 0; i < table->allowed_count; i++)
        if (table->allowed[i] == user)
            return true;
    return user == geteuid();
}

/* A free slot, or else that of the visitor who has gone longest without saying hello. */
static struct visitor *make_room(struct host *host)
{
    struct visitor *oldest = host->visitors;

    for (int i = 0; i < MAX_VISITORS; i++) {
        struct visitor *visitor = &host->visitors[i];
        if (visitor->link.fd < 0)
            return visitor;
        if (visitor->seat == NO_SEAT &&
            (oldest->seat != NO_SEAT || visitor->deadline < oldest->deadline))
            oldest = visitor;
    }
    drop(oldest);
    return oldest;
}

static void let_in(struct host *host, const struct table *table, millis now)
{
    struct visitor visitor = {
        .link = {.fd = accept(host->listener.socket, NULL, NULL)},
        .seat = NO_SEAT,
        .deadline = now + PATIENCE,
        .answer_by = NEVER,
    };

    if (visitor.link.fd < 0)
        return;
    buffer_format(&visitor.link.out, "%s %d\n", PROTOCOL_NAME, PROTOCOL_VERSION);
    if (!system_set_nonblocking(visitor.link.fd) ||
        !system_peer(visitor.link.fd, &visitor.claim.user))
        drop(&visitor);
    else if (!is_invited(table, visitor.claim.user))
        refuse(&visitor, N_("you are not invited; the host must name you with --allow"));
    else
        *make_room(host) = visitor;
}

void host_receive(struct host *host, const struct dealer *dealer, millis now)
{
    if (host->listener.socket >= 0)
        let_in(host, &dealer->table, now);
    for (int i = 0; i < MAX_VISITORS; i++) {
        struct visitor *visitor = &host->visitors[i];
        /* A guest hangs up to withdraw a pick, so its unread lines must not be obeyed. */
        if (visitor->link.fd >= 0 && link_is_abandoned(&visitor->link))
            drop(visitor);
        if (visitor->link.fd >= 0)
            link_receive(&visitor->link);
    }
}

static void take_vacant_seat(struct visitor *visitor, struct dealer *dealer, millis now)
{

    for (int seat = 0; seat < dealer->view.setup.seats; seat++) {
        if (dealer->view.presence[seat] == PRESENCE_VACANT) {
            dealer_seat_guest(dealer, seat, &visitor->claim, now);
            visitor->seat = seat;
            return;
        }
    }
    refuse(visitor, N_("every seat is taken; to return to yours, use the same --name as before"));
}

/* Until the first pick, or at a server until all have come, a seat is kept only for someone who is
 * in it. */
static void take_attendance(const struct host *host, struct dealer *dealer)
{
    struct view *view = &dealer->view;
    for (int seat = 0; seat < view->setup.seats; seat++) {
        const struct visitor *holder = NULL;
        for (int i = 0; i < MAX_VISITORS; i++)
            if (host->visitors[i].seat == seat)
                holder = &host->visitors[i];
        if (holder)
            view->presence[seat] = holder->away    ? PRESENCE_AWAY
                                   : holder->ready ? PRESENCE_READY
                                                   : PRESENCE_HERE;
        else if (dealer->table.claims[seat].name[0] && view->pick_count == 0 &&
                 (!dealer->table.hostless || view_is_waiting(view)))
            dealer_vacate(dealer, seat);
        else if (dealer->table.claims[seat].name[0])
            view->presence[seat] = PRESENCE_AWAY;
    }
}

static void seat_visitor(struct host *host, struct visitor *visitor, struct dealer *dealer,
                         millis now)
{
    take_attendance(host, dealer);
    int seat = table_seat_of(&dealer->table, &visitor->claim);
    for (int i = 0; i < MAX_VISITORS && seat != NO_SEAT; i++)
        if (host->visitors[i].seat == seat)
            refuse(&host->visitors[i], N_("your seat was taken up from another terminal; friends "
                                          "on one login each need a --name"));
    visitor->seat = seat;
    visitor->deadline = NEVER;
    if (seat == NO_SEAT)
        take_vacant_seat(visitor, dealer, now);
    take_attendance(host, dealer);
}

static void greet(struct host *host, struct visitor *visitor, struct dealer *dealer,
                  const char *line, millis now)
{
    int version = 0;
    if (!scan_word(&line, PROTOCOL_NAME) ||
        !scan_int(&line, PROTOCOL_VERSION, PROTOCOL_VERSION, &version) ||
        !scan_text(&line, MAX_NAME_LENGTH, visitor->claim.name)) {
        refuse(visitor, N_("the host speaks another version of the protocol"));
        return;
    }
    seat_visitor(host, visitor, dealer, now);
}

void host_admit(struct host *host, struct dealer *dealer, int fd, const struct claim *claim,
                bool watching, millis now)
{
    struct visitor *visitor = make_room(host);
    visitor->link.fd = fd;
    visitor->claim = *claim;
    buffer_format(&visitor->link.out, "%s %d\n", PROTOCOL_NAME, PROTOCOL_VERSION);
    if (watching)
        visitor->seat = WATCHING;
    else
        seat_visitor(host, visitor, dealer, now);
}

int host_count(const struct host *host, int seat)
{
    int count = 0;
    for (int i = 0; i < MAX_VISITORS; i++)
        count +=
            host->visitors[i].link.fd >= 0 && (seat == NO_SEAT || host->visitors[i].seat == seat);
    return count;
}

struct wishes *host_wishes(struct host *host)
{
    return &host->wishes;
}

void host_dismiss(struct host *host, int seat)
{
    for (int i = 0; i < MAX_VISITORS; i++)
        if (host->visitors[i].seat == seat)
            refuse(&host->visitors[i], SEAT_HANDED_OVER);
}

static void count_idle_line(struct visitor *visitor, millis now)
{
    if (now - visitor->idle_since >= 1000) {
        visitor->idle_since = now;
        visitor->idle_lines = 0;
    }
    visitor->link.garbled = ++visitor->idle_lines > IDLE_LINES_A_SECOND;
}

static void answer_no(struct visitor *visitor, enum refusal refusal, int place,
                      const struct view *view, millis now)
{
    count_idle_line(visitor, now);
    /* The guest needs the latest picks first, or the refusal would make no sense to it. */
    feed_update(&visitor->feed, view, visitor->seat, now, &visitor->link.out);
    buffer_format(&visitor->link.out, "no %s %s\n", refusal_words[refusal],
                  grid_name(view->grid, place).text);
}

static void obey_guest(struct host *host, struct visitor *visitor, struct dealer *dealer,
                       const char *line, millis now)
{
    const struct view *view = &dealer->view;
    int place = 0;

    bool even = dealer->table.hostless && strcmp(line, "even") == 0;
    bool again = even || strcmp(line, "again") == 0;
    visitor->away = strcmp(line, "away") == 0;
    visitor->answer_by = NEVER;
    if (strcmp(line, "here") == 0 && visitor->unanswered > 0) {
        visitor->unanswered--;
    } else if (strcmp(line, "here") == 0 || visitor->away) {
        count_idle_line(visitor, now);
    } else if (again || strcmp(line, "wait") == 0) {
        visitor->ready = again && view->game.over;
        host->wishes.even |= even && visitor->ready && visitor->seat != WATCHING;
        count_idle_line(visitor, now);
    } else if (dealer->table.hostless && strcmp(line, "replace") == 0) {
        host->wishes.impatient = visitor->seat == WATCHING ? host->wishes.impatient : visitor->seat;
        count_idle_line(visitor, now);
    } else if (!scan_word(&line, "pick") ||
               !grid_scan(grid_for(MAX_CARDS), &(const char *){line}, &place) || line[2]) {
        visitor->link.garbled = true;
    } else if (!grid_scan(view->grid, &line, &place)) {
        /* It may have been meant for a larger board that has just been replaced. */
        answer_no(visitor, REFUSAL_NO_PLACE, 0, view, now);
    } else {
        enum refusal refusal = dealer_pick(dealer, visitor->seat, place, now);
        if (refusal != REFUSAL_NONE)
            answer_no(visitor, refusal, place, view, now);
    }
}

bool host_obey(struct host *host, struct dealer *dealer, millis now)
{
    for (int i = 0; i < MAX_VISITORS; i++) {
        struct visitor *visitor = &host->visitors[i];
        const char *line = link_line(&visitor->link);
        if (!line)
            continue;
        if (visitor->seat == NO_SEAT)
            greet(host, visitor, dealer, line, now);
        else
            obey_guest(host, visitor, dealer, line, now);
        return true;
    }
    return false;
}

static void drop_the_lost(struct host *host, millis now)
{
    for (int i = 0; i < MAX_VISITORS; i++) {
        struct visitor *visitor = &host->visitors[i];
        if (visitor->link.garbled)
            refuse(visitor, N_("the host could not follow what was sent to it"));
        else if (visitor->link.ended || now >= visitor->deadline)
            drop(visitor);
        if (now >= visitor->answer_by) {
            visitor->away = true;
            visitor->answer_by = NEVER;
        }
    }
}

void host_publish(struct host *host, struct dealer *dealer, millis now)
{
    drop_the_lost(host, now);
    take_attendance(host, dealer);
    for (int i = 0; i < MAX_VISITORS; i++) {
        struct visitor *visitor = &host->visitors[i];
        if (visitor->seat != NO_SEAT)
            feed_update(&visitor->feed, &dealer->view, visitor->seat, now, &visitor->link.out);
        bool moved = link_send(&visitor->link);
        if (visitor->seat == NO_SEAT)
            continue;
        if (moved || visitor->deadline == NEVER)
            visitor->deadline = visitor->link.out.length > 0 ? now + PATIENCE : NEVER;
        if (moved && !visitor->away)
            visitor->answer_by = sooner(visitor->answer_by, now + ANSWER_WAIT);
        visitor->unanswered += moved;
    }
}

void host_restart(struct host *host, struct dealer *dealer, millis now)
{
    for (int i = 0; i < MAX_VISITORS; i++) {
        struct visitor *visitor = &host->visitors[i];
        if (visitor->away && visitor->seat != WATCHING)
            drop(visitor);
        visitor->feed = (struct feed){0};
        visitor->ready = false;
        if (visitor->seat != NO_SEAT && visitor->seat != WATCHING)
            visitor->seat = table_seat_of(&dealer->table, &visitor->claim);
    }
    take_attendance(host, dealer);
    for (int i = 0; i < MAX_VISITORS; i++)
        if (host->visitors[i].claim.name[0] && host->visitors[i].seat == NO_SEAT)
            take_vacant_seat(&host->visitors[i], dealer, now);
}

void host_close(struct host *host)
{
    if (!host)
        return;
    if (host->listener.socket >= 0)
        address_close(&host->listener);
    for (int i = 0; i < MAX_VISITORS; i++)
        drop(&host->visitors[i]);
    free(host);
}
