#include "server/hub.h"

#include "concentration/base/alloc.h"
#include "concentration/base/system.h"
#include "server/desk.h"
#include "server/door.h"
#include "server/log.h"

#include <arpa/inet.h>
#include <errno.h>
#include <limits.h>
#include <netinet/tcp.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum {
    LOBBY_INTERVAL = 100, /* between two sendings of it, however busy the server is */
    REQUEST_BURST = 200,
    REQUEST_INTERVAL = 50,
    LINGERERS = 64,
    LINGER_TIME = 1000,
};

enum { WATCH_SIGNALS, WATCH_LISTENER, WATCH_SPAWNER, FIXED_WATCHES };
enum { MOST_WATCHES = FIXED_WATCHES + 2 * MOST_VISITORS + HOST_WATCHES * MOST_TABLES };

struct hub_loop {
    struct pollfd watches[MOST_WATCHES];
    int owners[MOST_WATCHES]; /* the index of each one's caller, or MOST_VISITORS plus its table's
                               */
    int count;
    millis published;
    /* Refused sockets stay open for a moment, or the reason would be lost in a reset. */
    int lingerers[LINGERERS];
    int lingerer_count;
    millis linger_until;
};

static void let_go_of_lingerers(struct hub_loop *loop)
{
    while (loop->lingerer_count > 0)
        close(loop->lingerers[--loop->lingerer_count]);
}

/* As RFC 4253 has it: a version, and a packet that disconnects for "too many connections". */
static void turn_away(struct hub_loop *loop, int fd, const char *reason, millis now)
{
    static const char version[] = "SSH-2.0-concentration\r\n";
    unsigned char packet[NOTE_SIZE] = {[5] = 1, [9] = 12, [13] = (unsigned char)strlen(reason)};
    size_t used = 14 + strlen(reason) + 4;
    size_t size = (used + 4 + 7) / 8 * 8;
    packet[3] = (unsigned char)(size - 4);
    packet[4] = (unsigned char)(size - used);
    memcpy(packet + 14, reason, packet[13]);
    send(fd, version, strlen(version), MSG_DONTWAIT);
    send(fd, packet, size, MSG_DONTWAIT);
    if (loop->lingerer_count == LINGERERS)
        let_go_of_lingerers(loop);
    loop->lingerers[loop->lingerer_count++] = fd;
    loop->linger_until = now + LINGER_TIME;
}

/* One household has a whole IPv6 network, so only that part of such an address counts. */
static void name_address(struct sockaddr_in6 *from, char text[INET6_ADDRSTRLEN])
{
    if (from->sin6_family == AF_INET) {
        inet_ntop(AF_INET, &((struct sockaddr_in *)from)->sin_addr, text, INET6_ADDRSTRLEN);
    } else if (IN6_IS_ADDR_V4MAPPED(&from->sin6_addr)) {
        inet_ntop(AF_INET, from->sin6_addr.s6_addr + 12, text, INET6_ADDRSTRLEN);
    } else {
        memset(from->sin6_addr.s6_addr + 8, 0, 8);
        inet_ntop(AF_INET6, &from->sin6_addr, text, INET6_ADDRSTRLEN);
    }
}

/* A free slot; or else that of whoever has stood longest at the door; or NULL. */
static struct caller *find_slot(struct hub *hub)
{
    struct caller *oldest = NULL;
    for (struct caller *caller = hub->callers; caller < hub->callers + limits.visitors; caller++) {
        if (caller->stage == CALLER_NONE)
            return caller;
        if (caller->stage == CALLER_AT_DOOR && (!oldest || caller->came < oldest->came))
            oldest = caller;
    }
    if (oldest)
        door_dismiss(hub, oldest, "This server is full; try again later.");
    return oldest;
}

/* False if the hub has no descriptor left even to refuse them with. */
static bool accept_caller(struct hub *hub, struct hub_loop *loop, int listener)
{
    struct sockaddr_in6 from = {0};
    struct caller caller = {CALLER_AT_DOOR, .game = -1, .came = hub->now, .requests = REQUEST_BURST,
                            .counted = hub->now};
    int fd = accept(listener, (struct sockaddr *)&from, &(socklen_t){sizeof from});
    int neighbours = 0;
    int ends[2] = {-1, -1};
    if (fd < 0)
        return errno != EMFILE;
    name_address(&from, caller.address);
    for (int i = 0; i < MOST_VISITORS; i++)
        neighbours += strcmp(hub->callers[i].address, caller.address) == 0;

    bool crowded = neighbours >= limits.visitors_an_address;
    struct caller *slot = crowded ? NULL : find_slot(hub);
    setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    bool started =
        slot && channel_open(ends) &&
        channel_send(hub->spawner, &caller.order, sizeof caller.order, (int[]){ends[1], fd, -1});
    close(ends[1]);
    if (!started) {
        const char *reason = crowded ? "Too many connections from your address."
                                     : "This server is full; try again later.";
        close(ends[0]);
        log_line("%s refused: %s", caller.address, reason);
        turn_away(loop, fd, reason, hub->now);
        return true;
    }
    close(fd);
    system_set_nonblocking(caller.connection = ends[0]);
    *slot = caller;
    return true;
}

static void hear(struct hub *hub, struct caller *caller, int fd)
{
    char line[LONGEST_LINE + 1];
    ssize_t count = channel_receive(fd, line, LONGEST_LINE, NULL);
    if (count < 0 && errno == EAGAIN)
        return;
    /* The connection has still to pass on what the game printed last. */
    if (count <= 0 && fd == caller->game) {
        close(fd);
        caller->game = -1;
        caller->in_lobby = caller->is_waiting = false;
        hub->changed = true;
        return;
    }
    if (count <= 0) {
        door_dismiss(hub, caller, NULL);
        return;
    }
    line[count] = '\0';
    millis earned = (hub->now - caller->counted) / REQUEST_INTERVAL;
    caller->counted += earned * REQUEST_INTERVAL;
    caller->requests = (int)sooner(caller->requests + earned, REQUEST_BURST) - 1;
    if (caller->requests < 0)
        door_dismiss(hub, caller, "You asked for too much, too fast.");
    else if (fd == caller->connection)
        door_obey(hub, caller, line);
    else if (!desk_obey(hub, caller, line))
        door_dismiss(hub, caller, "The server could not follow what was sent to it.");
}

static void watch(struct hub_loop *loop, struct pollfd watch, int owner)
{
    loop->owners[loop->count] = owner;
    loop->watches[loop->count] = watch;
    loop->count += watch.fd >= 0;
}

static millis until_midnight(void)
{
    time_t now = time(NULL);
    struct tm day;
    localtime_r(&now, &day);
    day = (struct tm){
        .tm_year = day.tm_year, .tm_mon = day.tm_mon, .tm_mday = day.tm_mday + 1, .tm_isdst = -1};
    return 1000 * (millis)(mktime(&day) - now);
}

/* Returns until when. */
static millis gather_watches(struct hub *hub, struct hub_loop *loop)
{
    millis deadline = loop->lingerer_count > 0 ? loop->linger_until : NEVER;
    bool stale = hub->changed || hub->tables.changed;
    bool shows_results = false;
    loop->count = FIXED_WATCHES;
    for (int i = 0; i < MOST_VISITORS; i++) {
        const struct caller *caller = &hub->callers[i];
        if (caller->stage == CALLER_NONE)
            continue;
        watch(loop, (struct pollfd){.fd = caller->connection, .events = POLLIN}, i);
        watch(loop, (struct pollfd){.fd = caller->game, .events = POLLIN}, i);
        stale |= caller->in_lobby && caller->is_stale;
        shows_results |= caller->in_lobby && hub->lobby.result_count > 0;
    }
    if (shows_results) {
        stale |= hub->day != system_today();
        deadline = sooner(deadline, system_now() + until_midnight());
    }
    for (int i = 0; i < hub->tables.end; i++) {
        struct pollfd guests[HOST_WATCHES];
        if (!hub->tables.list[i].number)
            continue;
        host_watch(hub->tables.list[i].host, guests);
        for (int guest = 0; guest < HOST_WATCHES; guest++)
            watch(loop, guests[guest], MOST_VISITORS + i);
        deadline = sooner(deadline, hub->tables.list[i].due);
    }
    return stale ? sooner(deadline, loop->published + LOBBY_INTERVAL) : deadline;
}

static void serve(struct hub *hub, struct hub_loop *loop)
{
    for (int i = FIXED_WATCHES; i < loop->count; i++) {
        int fd = loop->watches[i].fd;
        int owner = loop->owners[i];
        if (loop->watches[i].revents && owner >= MOST_VISITORS)
            hub->tables.list[owner - MOST_VISITORS].due = hub->now;
        else if (loop->watches[i].revents && hub->callers[owner].stage != CALLER_NONE &&
                 (fd == hub->callers[owner].connection || fd == hub->callers[owner].game))
            hear(hub, &hub->callers[owner], fd);
    }
    for (int i = 0; i < hub->tables.end; i++)
        if (hub->tables.list[i].number && hub->tables.list[i].due <= hub->now)
            tables_serve(&hub->tables, &hub->tables.list[i]);
    if (hub->now >= loop->published + LOBBY_INTERVAL) {
        desk_publish(hub);
        loop->published = hub->now;
    }
    if (hub->now >= loop->linger_until)
        let_go_of_lingerers(loop);
}

bool hub_run(struct hub *hub, int listener, int signal_fd)
{
    struct hub_loop *loop = alloc_array(1, sizeof *loop);
    struct pollfd *watches = loop->watches;
    watches[WATCH_SIGNALS] = (struct pollfd){.fd = signal_fd, .events = POLLIN};
    watches[WATCH_LISTENER] = (struct pollfd){.fd = listener, .events = POLLIN};
    watches[WATCH_SPAWNER] = (struct pollfd){.fd = hub->spawner, .events = POLLIN};
    while (!watches[WATCH_SIGNALS].revents && !watches[WATCH_SPAWNER].revents) {
        millis deadline = gather_watches(hub, loop);
        millis wait = deadline == NEVER ? -1 : deadline - sooner(deadline, system_now());
        if (poll(watches, (nfds_t)loop->count, (int)sooner(wait, INT_MAX)) < 0)
            continue;
        hub->now = hub->tables.house.now = system_now();
        serve(hub, loop);
        /* A caller who cannot be accepted waits until something else has woken the hub. */
        bool listens = !watches[WATCH_LISTENER].revents || accept_caller(hub, loop, listener);
        watches[WATCH_LISTENER].fd = listens ? listener : -1;
    }
    bool asked_to_stop = watches[WATCH_SIGNALS].revents != 0;
    free(loop);
    return asked_to_stop;
}
