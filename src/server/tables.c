#include "server/tables.h"

#include "concentration/base/system.h"
#include "concentration/game/nudge.h"
#include "concentration/game/series.h"
#include "concentration/play/storage.h"
#include "concentration/store/save_list.h"
#include "server/log.h"
#include "server/members.h"

#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <time.h>
#include <unistd.h>

enum { MOST_WATCHERS = MAX_VISITORS - MAX_SEATS - 1 };

static void close_table(struct tables *tables, struct served_table *table)
{
    save_remove(&table->play->save);
    play_free(&tables->house, table->play);
    host_close(table->host);
    *table = (struct served_table){0};
    tables->changed = true;
}

/* Makes room by closing tables that nobody has come to for too long, or else the most deserted. */
static struct served_table *add(struct tables *tables, struct play *play)
{
    millis now = tables->house.now;
    struct served_table *slot = NULL;
    for (struct served_table *table = tables->list; table < tables->list + MOST_TABLES; table++) {
        bool deserted = table->number && host_count(table->host, NO_SEAT) == 0;
        if (deserted && now - table->attended > limits.table_kept)
            close_table(tables, table);
        if (!table->number
                ? !slot || slot->number
                : deserted && (!slot || (slot->number && table->attended < slot->attended)))
            slot = table;
    }
    /* There are more tables than visitors, so one is always free or deserted. */
    assert(slot);
    if (slot->number)
        close_table(tables, slot);
    *slot = (struct served_table){(int)strtol(play->dealer->table.name, NULL, 10), play,
                                  host_open(NULL, NULL), now, now};
    tables->last_number = larger(tables->last_number, slot->number);
    tables->end = larger(tables->end, (int)(slot - tables->list) + 1);
    tables->changed = true;
    return slot;
}

void tables_load(struct tables *tables)
{
    struct save_list list;
    struct fault fault;
    tables->decks.built_in_only = true;
    tables->house = (struct house){
        .decks = &tables->decks, .keeps_files = true, .only_deals = true, .now = system_now()};
    storage_catch_up();
    save_list_read(&list);
    for (int i = list.count - 1; i >= 0; i--) {
        struct path path = save_list_path(&list, i);
        struct play *play = play_load(&tables->house, &path, &fault);
        if (play && strtol(play->dealer->table.name, NULL, 10) > 0) {
            add(tables, play)->attended -=
                1000 * (time(NULL) - list.games[i].modified / 1000000000);
            for (int seat = 0; seat < MAX_SEATS; seat++) {
                struct claim claim = play->dealer->table.claims[seat];
                if (claim.user >= FIRST_PASSING)
                    tables_give_up_seat(tables, &claim);
            }
        } else {
            log_line("passed over a table: %s", play ? path.text : fault.text);
            play_free(&tables->house, play);
        }
    }
    save_list_free(&list);
}

struct served_table *tables_open(struct tables *tables, const struct setup *setup,
                                 struct fault *fault)
{
    struct request request = {.setup = {.rules = setup->rules}, .table.hostless = true};
    for (int seat = 0; seat < setup->seats; seat++) {
        setup_add_seat(&request.setup, setup->levels[seat], "");
        request.setup.nudges[seat] = setup->nudges[seat];
    }
    text_append(request.table.name, sizeof request.table.name, "%d", tables->last_number + 1);
    struct play *play = play_deal(&tables->house, &request, fault);
    return play ? add(tables, play) : NULL;
}

struct served_table *tables_find(struct tables *tables, int number)
{
    for (int i = 0; i < tables->end; i++)
        if (number > 0 && tables->list[i].number == number)
            return &tables->list[i];
    return NULL;
}

struct served_table *tables_find_seat(struct tables *tables, const struct claim *claim)
{
    for (struct served_table *table = tables->list; table < tables->list + tables->end; table++)
        if (table->number && table_seat_of(&table->play->dealer->table, claim) != NO_SEAT)
            return table;
    return NULL;
}

static bool is_held_by(const struct claim *held, uid_t user, const char *name)
{
    return held->user == user &&
           strcmp(members_likeness(held->name).text, members_likeness(name).text) == 0;
}

void tables_reclaim_seat(struct tables *tables, struct claim *claim, uid_t user)
{

    for (int i = 0; i < tables->end; i++) {
        for (int seat = 0; tables->list[i].number && seat < MAX_SEATS; seat++) {
            struct play *play = tables->list[i].play;
            struct claim *held = &play->dealer->table.claims[seat];
            if (is_held_by(&play->dealer->vacated[seat], user, claim->name))
                play->dealer->vacated[seat].user = claim->user;
            if (!is_held_by(held, user, claim->name))
                continue;
            play->save.outdated |= user != claim->user;
            held->user = claim->user;
            *claim = *held;
        }
    }
}

bool tables_take_news_of_seat(struct tables *tables, const struct claim *claim)
{
    for (int i = 0; i < tables->end; i++) {
        for (int seat = 0; tables->list[i].number && seat < MAX_SEATS; seat++) {
            struct dealer *dealer = tables->list[i].play->dealer;
            struct claim *before = &dealer->vacated[seat];
            if (dealer->view.setup.levels[seat] != LEVEL_PERSON && *before->name &&
                is_held_by(before, claim->user, claim->name)) {
                *before = (struct claim){0};
                return true;
            }
        }
    }
    return false;
}

int tables_free_seats(const struct served_table *table)
{
    int count = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        count += table->play->dealer->view.presence[seat] == PRESENCE_VACANT;
    return count;
}

int tables_admit(struct tables *tables, struct served_table *table, const struct claim *claim,
                 bool watching)
{
    int ends[2];
    table->due = tables->house.now;
    if ((watching && host_count(table->host, WATCHING) >= MOST_WATCHERS) ||
        socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return -1;
    system_set_nonblocking(ends[0]);
    system_set_nonblocking(ends[1]);
    host_admit(table->host, table->play->dealer, ends[0], claim, watching, tables->house.now);
    tables->changed = true;
    return ends[1];
}

static void seat_computer(struct tables *tables, struct served_table *table, int seat)
{
    dealer_seat_computer(table->play->dealer, seat, LEVEL_MEDIUM, tables->house.now);
    host_dismiss(table->host, seat);
    table->play->save.outdated = true;
    tables->changed = true;
}

void tables_give_up_seat(struct tables *tables, const struct claim *claim)
{
    struct served_table *table = tables_find_seat(tables, claim);
    if (!table)
        return;
    struct dealer *dealer = table->play->dealer;
    int seat = table_seat_of(&dealer->table, claim);
    host_dismiss(table->host, seat);
    if (dealer->view.game.over)
        dealer->table.claims[seat].user = HAS_LEFT;
    else if (dealer->view.pick_count > 0)
        seat_computer(tables, table, seat);
    else
        dealer_vacate(dealer, seat);
    table->due = tables->house.now;
    tables->changed = true;
}

/* Those who are there keep the result themselves. The others find it in their folders. */
static void leave_result(struct served_table *table)
{
    struct dealer *dealer = table->play->dealer;
    dealer->fresh = false;
    for (int seat = 0; seat < dealer->view.setup.seats; seat++) {
        const struct claim *claim = &dealer->table.claims[seat];
        struct path path = {""};
        struct fault fault;
        if (!*claim->name || host_count(table->host, seat) > 0)
            continue;
        text_append(path.text, sizeof path.text, "%s" SAVE_FOLDER TABLE_GAME_ID FINISHED_SUFFIX,
                    members_folder(claim).text, dealer->seed);
        if (!save_copy(dealer, &path, &fault))
            log_line("table %d: %s has not got the result: %s", table->number, claim->name,
                     fault.text);
    }
}

/* In that order, so that no guest has seen a pick that a restart forgets. */
static void save_and_tell(struct tables *tables, struct served_table *table)
{
    struct play *play = table->play;
    storage_update(&tables->house, play);
    if (*play->notice.text)
        log_line("table %d: %s", table->number, play->notice.text);
    *play->notice.text = '\0';
    play->dealer->view.unsaved = play->at_risk;
    host_publish(table->host, play->dealer, tables->house.now);
}

/* When everyone who is there is ready. The seats of those who have gone fall free. */
static void deal_again(struct tables *tables, struct served_table *table)
{
    const struct view *view = &table->play->dealer->view;
    struct wishes *wishes = host_wishes(table->host);
    int ready = 0;
    for (int seat = 0; seat < view->setup.seats; seat++) {
        if (view->setup.levels[seat] == LEVEL_PERSON && view->presence[seat] == PRESENCE_HERE)
            return;
        ready += view->presence[seat] == PRESENCE_READY;
    }
    if (ready == 0)
        return;
    struct play *next = play_next(&tables->house, table->play, &(struct fault){0});
    if (!next)
        return;
    if (wishes->even)
        nudge_even_out(view, &next->dealer->view.setup);
    wishes->even = false;
    next->dealer->view.setup.series = series_with(view);
    for (int seat = 0; seat < view->setup.seats; seat++)
        if (view->presence[seat] == PRESENCE_AWAY)
            dealer_vacate(next->dealer, seat);
    storage_put_away(&tables->house, table->play, NULL);
    table->play = next;
    host_restart(table->host, next->dealer, tables->house.now);
    save_and_tell(tables, table);
    tables->changed = true;
}

static bool is_of_use(const struct served_table *table)
{
    const struct view *view = &table->play->dealer->view;
    bool has_players = host_count(table->host, NO_SEAT) > host_count(table->host, WATCHING);
    if (view->game.over || view_is_waiting(view))
        return has_players;
    return setup_count(&view->setup, LEVEL_PERSON) > 0 && view->pick_count < limits.picks;
}

void tables_serve(struct tables *tables, struct served_table *table)
{
    struct dealer *dealer = table->play->dealer;
    struct wishes *wishes = host_wishes(table->host);
    struct pollfd watches[HOST_WATCHES];
    millis now = tables->house.now;
    int free_seats = tables_free_seats(table);
    bool was_over = dealer->view.game.over;

    table->attended = host_count(table->host, NO_SEAT) > 0 ? now : table->attended;
    host_receive(table->host, dealer, now);
    while (host_obey(table->host, dealer, now))
        continue;
    /* The guest's clock may be a little ahead. */
    if (wishes->impatient != NO_SEAT && wishes->impatient != dealer->view.game.seat &&
        !view_awaits_computer(&dealer->view) &&
        view_wait(&dealer->view, now) > limits.patience * 9 / 10)
        seat_computer(tables, table, dealer->view.game.seat);
    wishes->impatient = NO_SEAT;
    play_let_computer_pick(&tables->house, table->play, DEFAULT_DELAY);
    if (dealer->view.game.over && !was_over)
        leave_result(table);
    save_and_tell(tables, table);
    tables->changed |= free_seats != tables_free_seats(table) || was_over != dealer->view.game.over;
    if (dealer->view.game.over)
        deal_again(tables, table);

    table->due = sooner(sooner(host_watch(table->host, watches), table->play->save.sync_at),
                        dealer_computer_due(table->play->dealer, DEFAULT_DELAY));
    if (!is_of_use(table))
        close_table(tables, table);
}

static void describe(const struct served_table *table, struct lobby_table *entry)
{
    const struct view *view = &table->play->dealer->view;
    const struct rules *rules = &view->setup.rules;
    *entry = (struct lobby_table){.number = table->number,
                                  .free_seats = tables_free_seats(table),
                                  .sets = rules->sets,
                                  .set_size = rules->set_size,
                                  .match = rules->match,
                                  .seats = view->setup.seats};
    for (int seat = 0; seat < entry->seats; seat++)
        entry->has_nudges |= view->setup.nudges[seat] > 0;
    text_copy(entry->deck, sizeof entry->deck, rules->deck);
    for (int seat = 0; seat < entry->seats; seat++)
        if (view->presence[seat] != PRESENCE_VACANT)
            text_copy(entry->names[seat], LOBBY_NAME_SIZE, view->setup.names[seat]);
}

void tables_list(const struct tables *tables, struct lobby *lobby)
{
    lobby->table_count = 0;
    for (int i = 0; i < 2 * tables->end && lobby->table_count < LOBBY_TABLES; i++) {
        const struct served_table *table = &tables->list[i % tables->end];
        bool wants_open = i < tables->end;
        if (table->number && host_count(table->host, NO_SEAT) > 0 &&
            (tables_free_seats(table) > 0) == wants_open)
            describe(table, &lobby->tables[lobby->table_count++]);
    }
}

void tables_close(struct tables *tables)
{
    for (struct served_table *table = tables->list; table < tables->list + tables->end; table++) {
        if (table->number)
            storage_put_away(&tables->house, table->play, NULL);
        host_close(table->host);
    }
    library_free(&tables->decks.library);
    solver_free(&tables->house.solver);
}
