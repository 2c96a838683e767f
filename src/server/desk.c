#include "server/desk.h"

#include "concentration/base/scan.h"
#include "concentration/base/system.h"
#include "concentration/game/notation.h"
#include "server/results.h"

#include <unistd.h>

static struct caller *find_waiting(struct hub *hub)
{
    for (struct caller *caller = hub->callers; caller < hub->callers + MOST_VISITORS; caller++)
        if (caller->is_waiting)
            return caller;
    return NULL;
}

static void survey(struct hub *hub)
{
    struct lobby *lobby = &hub->lobby;
    int today = system_today();
    if (!hub->changed && !hub->tables.changed && hub->day == today)
        return;
    const struct caller *waiting = find_waiting(hub);
    hub->changed = hub->tables.changed = false;
    hub->day = today;
    *lobby = (struct lobby){0};
    for (struct caller *caller = hub->callers; caller < hub->callers + MOST_VISITORS; caller++) {
        caller->is_stale = true;
        if (caller->stage == CALLER_PLAYING && lobby->visitors++ < LOBBY_NAMES)
            text_copy(lobby->names[lobby->visitors - 1], LOBBY_NAME_SIZE, caller->claim.name);
    }
    text_copy(lobby->waiting, LOBBY_NAME_SIZE, waiting ? waiting->claim.name : "");
    tables_list(&hub->tables, lobby);
    results_list(lobby, today);
}

/* Closes `fd`, which is a connection to a table or -1. */
static void send_bulletin(struct hub *hub, struct caller *caller, const char *note, bool rings,
                          int fd)
{
    const struct served_table *own = tables_find_seat(&hub->tables, &caller->claim);
    survey(hub);
    struct bulletin bulletin = {.rings = rings, .lobby = hub->lobby};
    text_copy(bulletin.note, sizeof bulletin.note, note);
    text_copy(bulletin.lobby.name, LOBBY_NAME_SIZE, caller->claim.name);
    bulletin.lobby.is_waiting = caller->is_waiting;
    bulletin.lobby.own_table = own ? own->number : 0;
    bulletin.seat_is_lost = !own && tables_take_news_of_seat(&hub->tables, &caller->claim);
    caller->is_stale = !channel_send(caller->game, &bulletin, sizeof bulletin, (int[]){fd, -1});
    if (fd >= 0)
        close(fd);
}

void desk_publish(struct hub *hub)
{
    survey(hub);
    for (struct caller *caller = hub->callers; caller < hub->callers + MOST_VISITORS; caller++)
        if (caller->in_lobby && caller->is_stale)
            send_bulletin(hub, caller, "", false, -1);
}

static void answer(struct hub *hub, struct caller *caller, const char *note)
{
    send_bulletin(hub, caller, note, false, -1);
}

/* A visitor has one seat, so taking another gives that one up. */
static void seat(struct hub *hub, struct caller *caller, struct served_table *table, bool rings)
{
    if (tables_find_seat(&hub->tables, &caller->claim) != table)
        tables_give_up_seat(&hub->tables, &caller->claim);
    caller->is_waiting = false;
    int fd = tables_admit(&hub->tables, table, &caller->claim, false);
    send_bulletin(hub, caller, fd < 0 ? N_("The server is too busy for that.") : "", rings, fd);
}

static void play(struct hub *hub, struct caller *caller)
{
    static const struct setup two = {
        .rules = {.sets = DEFAULT_SETS, .set_size = MIN_SET_SIZE, .deck = "cards"}, .seats = 2};
    struct caller *other = find_waiting(hub);
    struct served_table *table = NULL;
    survey(hub);
    if (other && other != caller && (table = tables_open(&hub->tables, &two, &(struct fault){0})))
        seat(hub, other, table, true);
    else if (hub->lobby.table_count > 0 && hub->lobby.tables[0].free_seats > 0)
        table = tables_find(&hub->tables, hub->lobby.tables[0].number);
    caller->is_waiting = !table;
    hub->changed = true;
    if (table)
        seat(hub, caller, table, false);
    else
        answer(hub, caller, "");
}

/* The lines of a setup, whose first seat is the visitor's. */
static bool open_table(struct hub *hub, struct caller *caller, char *lines)
{
    struct setup setup = {0};
    enum setup_status status = SETUP_MORE;
    for (const char *line = NULL; status == SETUP_MORE && (line = scan_line(&lines));)
        status = notation_read_setup(line, &setup);
    struct served_table *table = status == SETUP_DONE && setup.levels[0] == LEVEL_PERSON &&
                                         setup_count(&setup, LEVEL_PERSON) > 1
                                     ? tables_open(&hub->tables, &setup, &(struct fault){0})
                                     : NULL;
    if (table)
        seat(hub, caller, table, false);
    return table != NULL;
}

static void approach(struct hub *hub, struct caller *caller, int number, bool watching)
{
    struct served_table *table = tables_find(&hub->tables, number);
    int fd = -1;
    if (!table)
        answer(hub, caller, N_("There is no such table now."));
    else if (table == tables_find_seat(&hub->tables, &caller->claim) ||
             (!watching && tables_free_seats(table) > 0))
        seat(hub, caller, table, false);
    else if (!watching)
        answer(hub, caller, N_("Every seat at that table is taken."));
    else if ((fd = tables_admit(&hub->tables, table, &caller->claim, true)) < 0)
        answer(hub, caller, N_("That game has as many watchers as it can take."));
    else
        send_bulletin(hub, caller, "", false, fd);
}

/* Whoever leaves a table before its first pick, or after its last, does not mean to come back. */
static void enter_lobby(struct hub *hub, struct caller *caller)
{
    struct served_table *own = tables_find_seat(&hub->tables, &caller->claim);
    if (own && (own->play->dealer->view.pick_count == 0 || own->play->dealer->view.game.over))
        tables_give_up_seat(&hub->tables, &caller->claim);
    bool has_seat = tables_find_seat(&hub->tables, &caller->claim);
    caller->in_lobby = hub->changed = true;
    answer(hub, caller,
           has_seat             ? N_("Your seat is kept, unless you take another.")
           : caller->is_passing ? N_("Without an SSH key, nothing of yours outlasts this visit.")
                                : "");
}

static bool note_result(struct hub *hub, const struct caller *caller, const char *line)
{
    struct lobby_result result = {0};
    int day = 0;
    if (!scan_int(&line, 0, LAST_DAY, &day) ||
        !scan_int(&line, DEFAULT_SETS, INT16_MAX, &result.turns) || !scan_time(&line, &result.time))
        return false;
    text_copy(result.name, sizeof result.name, caller->claim.name);
    /* A passing visitor could try the deal again and again. */
    if (!caller->is_passing && day == system_today())
        results_add(&result, day);
    hub->changed = true;
    return true;
}

bool desk_obey(struct hub *hub, struct caller *caller, char *line)
{
    enum { RETURN, LOBBY, BUSY, PLAY, STOP, DECLINE, JOIN, WATCH, OPEN, DAILY };
    static const char *const words[] = {"return",  "lobby", "busy",  "play", "stop",
                                        "decline", "join",  "watch", "open", "daily"};
    struct served_table *own = tables_find_seat(&hub->tables, &caller->claim);
    const char *rest = line;
    int word = 0;
    int number = 0;
    if (!scan_choice(&rest, words, LENGTH(words), &word))
        return false;
    switch (word) {
    case RETURN:
    case LOBBY:
        if (word == RETURN && own)
            seat(hub, caller, own, false);
        else
            enter_lobby(hub, caller);
        return true;
    case BUSY:
        caller->in_lobby = false;
        return true;
    case PLAY:
        play(hub, caller);
        return true;
    case STOP:
        caller->is_waiting = false;
        hub->changed = true;
        return true;
    case DECLINE:
        tables_give_up_seat(&hub->tables, &caller->claim);
        return true;
    case OPEN:
        return open_table(hub, caller, line + (rest - line));
    case DAILY:
        return note_result(hub, caller, rest);
    default:
        scan_int(&rest, 1, INT32_MAX, &number);
        approach(hub, caller, number, word == WATCH);
        return true;
    }
}
