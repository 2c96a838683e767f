#include "server/visit.h"

#include "app/commands.h"
#include "app/first_game.h"
#include "app/loop.h"
#include "app/peers.h"
#include "app/signals.h"
#include "concentration/base/scan.h"
#include "concentration/game/notation.h"
#include "concentration/store/history.h"
#include "concentration/store/save_list.h"
#include "concentration/ui/reports.h"
#include "concentration/ui/words.h"
#include "server/tables.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { MOST_WORDS = 24, TIME_TO_NOTICE = 1500 };

/* A process has one visitor. */
static struct {
    int hub;
    struct bulletin bulletin;
    bool in_lobby;     /* as the hub was last told */
    uint64_t recorded; /* the seed of the last table game that went into the history */
    int reported;      /* the last day whose daily result the hub has had */
    bool left_a_save;  /* the game that they were last called from is there to resume */
    millis noticed;    /* until then, a pick was meant for the game that they were called from */
} visit;

static struct setup setup_alone(int way)
{
    struct setup setup = {
        .way = way, .rules = {.sets = DEFAULT_SETS, .set_size = MIN_SET_SIZE, .deck = "cards"}};
    setup_add_seat(&setup, LEVEL_PERSON, visit.bulletin.lobby.name);
    return setup;
}

/* Records the results that have been left for this visitor, and tells of a table's that is news.
 * The folder is cleared up only on arriving in the lobby, or if there are any. */
static void collect_results(struct session *session, bool arrives)
{
    struct save_list list;
    save_list_read_finished(&list);
    for (int i = list.count - 1; i >= 0; i--) {
        struct path path = save_list_path(&list, i);
        struct play *play = play_load(&session->house, &path, &(struct fault){0});
        const struct view *view = play ? &play->dealer->view : NULL;
        if (play && play->dealer->table.hostless && view->seed != visit.recorded)
            session_say(
                session, TONE_WARNING,
                phrase_format(_("Your table played on. %s"), words_of(view)->result(view).text)
                    .text);
        play_free(&session->house, play);
    }
    if (arrives || list.count > 0)
        storage_catch_up();
    save_list_free(&list);
}

static void tell_of_call(struct session *session, enum tone tone)
{
    session_say(session, tone,
                visit.left_a_save ? _("Someone came. Your other game is kept.")
                                  : _("Someone has come to play."));
}

static void show_lobby(struct session *session)
{
    struct fault fault;
    struct play *backdrop =
        play_deal(&session->house, &(struct request){.setup = setup_alone(ORDINARY_WAY)}, &fault);
    backdrop->is_backdrop = true;
    session_leave(session);
    session_take_up(session, backdrop, &fault);
    visit.in_lobby = true;
}

static void sit_down(struct session *session, int fd)
{
    struct fault fault;
    /* A call comes unasked, so it must not cost the game in play. */
    if (visit.bulletin.rings && session_would_lose(session, true)) {
        close(fd);
        channel_say(visit.hub, "decline");
        visit.bulletin.lobby.own_table = 0;
        session_say(session, TONE_CALL,
                    _("Someone came to play, but this game cannot be saved, so you stay in it."));
        return;
    }
    struct guest *guest = guest_adopt(fd, &fault);
    if (!guest) {
        show_lobby(session);
        session_say(session, TONE_WARNING, _("That table has closed."));
        return;
    }
    bool interrupts = visit.bulletin.rings && session->play &&
                      view_has_progress(session->scene.view) && !session->scene.view->game.over;
    visit.left_a_save = interrupts && way_of(&session->scene.view->setup)->saved;
    if (interrupts)
        visit.noticed = session->house.now + TIME_TO_NOTICE;
    session_leave(session);
    session->peers.guest = guest;
    session->scene.role = ROLE_GUEST;
    session_begin(session);
    if (visit.bulletin.rings)
        tell_of_call(session, TONE_CALL);
    if (session->scene.seat == NO_SEAT)
        session_say(session, TONE_ANSWER, _("You are watching."));
    /* More than the game may have been read already, and nothing would wake the loop for it. */
    peers_listen(session, &fault);
}

/* Takes in one bulletin, which there must be. False if the hub has gone. */
static bool hear(struct session *session, bool wants_lobby)
{
    int fds[CHANNEL_FDS];
    const struct lobby *lobby = &visit.bulletin.lobby;
    bool was_waiting = lobby->is_waiting;
    bool was_away = lobby->own_table && !session->peers.guest;
    if (channel_receive(visit.hub, &visit.bulletin, sizeof visit.bulletin, fds) !=
        sizeof visit.bulletin)
        return false;
    if (fds[0] >= 0)
        sit_down(session, fds[0]);
    else if (wants_lobby)
        show_lobby(session);
    session_say(session, TONE_ANSWER, _(visit.bulletin.note));
    if (session->scene.lobby && (visit.bulletin.seat_is_lost || (was_away && !lobby->own_table)))
        session_say(session, TONE_WARNING, _("Your seat is no longer kept."));
    if (session->scene.lobby && (wants_lobby || was_away))
        collect_results(session, wants_lobby);
    if (lobby->is_waiting && !was_waiting)
        session_say(session, TONE_ANSWER,
                    session->front_end->has_pages ? _("Esc stops waiting.")
                                                  : _("Waiting for someone; a bell will ring. Type "
                                                      "computer to play meanwhile, or stop."));
    return true;
}

static bool has_news(void)
{
    return poll(&(struct pollfd){.fd = visit.hub, .events = POLLIN}, 1, 0) > 0;
}

/* `request` is "return", to go to a seat that is kept if there is one, or else "lobby". */
static bool go_back(struct session *session, const char *request)
{
    return channel_say(visit.hub, "%s", request) && hear(session, true);
}

/* More people than one make a table, which the hub deals. */
static void deal(struct session *session, struct setup setup, const uint64_t *seed)
{
    struct buffer lines = {0};
    struct fault fault;
    setup_name_seat(&setup, 0, visit.bulletin.lobby.name);
    if (setup_count(&setup, LEVEL_PERSON) == 1) {
        command_obey(session,
                     (struct command){.kind = COMMAND_DEAL, .setup = &setup, .seed = seed});
        if (visit.bulletin.lobby.is_waiting && !session->scene.lobby)
            session_say(session, TONE_NEWS, lobby_describe_play(&visit.bulletin.lobby).text);
    } else if (deck_source_reopen(session->house.decks, setup.rules.deck, setup.rules.set_size,
                                  &fault)) {
        notation_write_setup(&lines, &setup);
        channel_say(visit.hub, "open %s", lines.bytes);
        buffer_free(&lines);
    } else {
        session_say(session, TONE_ANSWER, fault.text);
    }
}

/* The game's own options for rules and seats, and no others. */
static bool read_options(struct session *session, char *text, struct setup *setup,
                         struct fault *fault)
{
    static const char *const allowed[] = {"-p", "-n", "-k", "-m", "-c", "-d", "--nudges"};
    char *words[MOST_WORDS + 1] = {text};
    char *rest = NULL;
    int count = 1;
    struct options options;
    for (char *word = strtok_r(text, " ", &rest); word && count < MOST_WORDS;
         word = strtok_r(NULL, " ", &rest)) {
        bool is_deck = count > 1 && strcmp(words[count - 1], "-d") == 0;
        if (count % 2 ? !scan_choice(&(const char *){word}, allowed, LENGTH(allowed), &(int){0})
                      : is_deck && !library_is_built_in(word))
            return fault_set(
                fault, _("new takes -p, -n, -k, -m, -c, --nudges, and -d with a built-in deck."));
        words[count++] = word;
    }
    optind = 0;
    return options_parse(&options, count, words, fault) &&
           (options.people > 0 || fault_set(fault, _("-p counts you, so it is at least 1."))) &&
           first_game_plan(&options, session->house.decks, &(const struct deck *){NULL}, setup,
                           fault) == STATUS_OK;
}

static void choose(struct session *session, const char *line)
{
    static const char *const for_hub[] = {"play", "stop", "return", "join", "watch"};
    struct setup setup = setup_alone(ORDINARY_WAY);
    struct fault fault;
    if (strcmp(line, "return") == 0 && !visit.bulletin.lobby.own_table) {
        session_say(session, TONE_ANSWER, _("No seat is kept for you."));
        return;
    }
    if (scan_choice(&(const char *){line}, for_hub, LENGTH(for_hub), &(int){0})) {
        channel_say(visit.hub, "%s", line);
        return;
    }
    while (setup.way < WAY_COUNT && strcmp(ways[setup.way]->name, line) != 0)
        setup.way++;
    if (scan_word(&line, "computer")) {
        setup.way = ORDINARY_WAY;
        setup_add_seat(&setup, LEVEL_MEDIUM, "");
    } else if (setup.way == WAY_COUNT) {
        struct phrase options = phrase_format("%s", line + smaller((int)strlen(line), 3));
        fault_set(&fault, _("Type help for what you can do here."));
        if (!scan_word(&line, "new") || !read_options(session, options.text, &setup, &fault)) {
            session_say(session, TONE_ANSWER, fault.text);
            return;
        }
    }
    deal(session, setup, NULL);
}

/* Tells the hub what it does not know yet, and keeps the result of a table's game. */
static void report(struct session *session)
{
    const struct view *view = session->scene.view;
    const struct daily *daily = &session->house.result_to_share;
    if (visit.in_lobby && !session->scene.lobby)
        channel_say(visit.hub, "busy");
    visit.in_lobby = session->scene.lobby != NULL;
    if (daily->day != visit.reported) {
        channel_say(visit.hub, "daily %d %d %" PRId64, daily->day, daily->turns, daily->time);
        visit.reported = daily->day;
    }
    if (session->scene.seat != NO_SEAT && view->seed_shown && view->seed != visit.recorded) {
        struct phrase id = phrase_format(TABLE_GAME_ID, visit.recorded = view->seed);
        struct fault fault;
        if (!history_add(&(struct finished_game){view, id.text, system_today(), false, 0}, true,
                         &fault))
            session_say(session, TONE_WARNING,
                        phrase_format(_("Cannot keep the record: %s"), fault.text).text);
    }
}

static bool obey(struct session *session, struct command command)
{
    report(session);
    if (command.kind == COMMAND_QUIT)
        return !session->scene.lobby && go_back(session, "lobby");
    if (command.kind == COMMAND_LOBBY)
        choose(session, command.name);
    else if (command.kind == COMMAND_PICK && session->house.now < visit.noticed)
        tell_of_call(session, TONE_ANSWER);
    else if (command.kind == COMMAND_DEAL)
        deal(session, *command.setup, command.seed);
    else
        command_obey(session, command);
    report(session);
    return true;
}

static bool attend(struct session *session, const struct fault *lost)
{
    while (has_news())
        if (!hear(session, false))
            return false;
    if (session->peers.guest && (lost || guest_contact(session->peers.guest) == CONTACT_LOST)) {
        if (!go_back(session, "return"))
            return false;
        const char *why = lost ? strstr(lost->text, _(SEAT_HANDED_OVER)) : NULL;
        session_say(session, TONE_WARNING,
                    why                    ? why
                    : session->scene.lobby ? _("That table has closed.")
                                           : "");
    }
    report(session);
    return true;
}

void visit_run(const struct order *order, int hub)
{
    static struct deck_source decks = {.built_in_only = true};
    static struct session session;
    const struct venue venue = {hub, &visit.bulletin.lobby, obey, attend};
    const struct display_options display = {
        .ascii = !text_is_utf8(), .colour = true, .mouse = true};
    int signal_fd = signals_catch();
    struct ending ending = {0};

    visit.hub = hub;
    save_limit(limits.saves);
    session_init(&session, &decks, true);
    session.venue = &venue;
    session.scene.served = true;
    session.scene.patience = limits.patience;
    session.front_end = order->line_mode ? NULL : screen_open(&session.scene, &display);
    if (!session.front_end)
        session.front_end = line_open(&session.scene);
    if (signal_fd >= 0 && go_back(&session, "return"))
        loop_run(&session, (struct pace){DEFAULT_DELAY, false}, signal_fd, &ending);
    session_close(&session);
    session.front_end->close();
    if (session.house.result_to_share.day > 0)
        report_daily(&session.house.result_to_share, display.ascii);
    fflush(stdout);
}
