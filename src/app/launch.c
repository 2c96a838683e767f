#include "app/launch.h"

#include "app/first_game.h"
#include "app/loop.h"
#include "app/signals.h"
#include "concentration/store/save_list.h"
#include "concentration/ui/reports.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool is_set(const char *variable)
{
    const char *value = getenv(variable);

    return value && *value;
}

/* Those without picks come last. */
static bool resume_latest(struct session *session, struct fault *fault)
{
    struct save_list list;
    struct fault later;
    int failures = 0;

    fault_set(fault, _("there is no unfinished game to resume"));
    save_list_read(&list);
    for (int i = 0; i < 2 * list.count && !session->play; i++) {
        struct path path = save_list_path(&list, i % list.count);
        struct fault *cause = failures == 0 ? fault : &later;
        const struct summary *game = save_list_summary(&list, i % list.count);
        /* One that cannot be read keeps its place, to be named when it is passed over. */
        bool begun =
            game->picks > 0 || game->has_cleared_board || game->state == SUMMARY_UNREADABLE;
        if (begun == (i < list.count))
            failures += !session_take_up(session, play_load(&session->house, &path, cause), cause);
    }
    if (session->play && failures > 0)
        fault_set(&session->play->notice, _("Passed over the latest game: %s."), fault->text);
    save_list_free(&list);
    return session->play != NULL;
}

static bool asks_for_no_change(const struct options *options, const struct setup *asked,
                               const struct summary *game)
{
    const struct setup *saved = &game->setup;
    int people = setup_count(saved, LEVEL_PERSON);
    const bool differs[OPTION_COUNT] = {
        [OPTION_PLAYERS] = options->people != people,
        [OPTION_PAIRS] = asked->rules.sets != saved->rules.sets,
        [OPTION_SET_SIZE] = asked->rules.set_size != saved->rules.set_size,
        [OPTION_MATCH] = asked->rules.match != saved->rules.match,
        [OPTION_COMPUTER] = options->computer_count != saved->seats - people ||
                            memcmp(options->computers, saved->levels + people,
                                   (size_t)options->computer_count * sizeof *saved->levels) != 0,
        [OPTION_DECK] = strcmp(asked->rules.deck, saved->rules.deck) != 0,
        [OPTION_NUDGES] = asked->nudges[HOST_SEAT] != saved->nudges[HOST_SEAT],
        [OPTION_SEED] = options->seed != game->seed,
        [OPTION_NAME] = strcmp(asked->names[HOST_SEAT], saved->names[HOST_SEAT]) != 0,
        [OPTION_ALLOW] =
            memcmp(options->table.allowed, game->table.allowed, sizeof game->table.allowed) != 0,
    };
    for (int id = 0; id < OPTION_COUNT; id++)
        if (options->given[id] && differs[id])
            return false;
    return true;
}

/* The latest game at the table to be hosted that agrees with every option, or else a new one. */
static struct play *resume_hosted(struct house *house, const struct options *options,
                                  const struct request *request, struct fault *fault)
{
    struct path path;
    struct save_list list;
    int picks = -1; /* of the game found */
    bool passed_over = false;

    save_list_read(&list);
    for (int i = 0; i < list.count && picks <= 0; i++) {
        const struct summary *game = save_list_summary(&list, i);
        if (game->state != SUMMARY_WAITING || strcmp(game->table.name, options->table.name) != 0)
            continue;
        if (!asks_for_no_change(options, &request->setup, game)) {
            passed_over |= game->picks > 0;
        } else if (game->picks > picks) {
            picks = game->picks;
            path = save_list_path(&list, i);
        }
    }
    save_list_free(&list);
    struct play *play =
        picks >= 0 ? play_load(house, &path, fault) : play_start(house, request, fault);
    if (play && passed_over && picks <= 0)
        fault_set(&play->notice, _("This table's unfinished game is kept for --resume."));
    return play;
}

static bool start_game(struct session *session, const struct options *options,
                       const struct deck *deck, const struct setup *setup, struct fault *fault)
{
    struct destination destination = options->destination;
    struct house *house = &session->house;
    struct request request = {*setup, options->given[OPTION_SEED] ? &options->seed : NULL,
                              options->table, NULL};

    if (options->mode == MODE_RESUME)
        return resume_latest(session, fault);
    if (options->mode == MODE_JOIN) {
        first_game_own_name(options, destination.name);
        return session_join(session, &destination, fault);
    }
    /* All of the deck, so that whether it can be played does not hang on the deal. */
    if (!deck_source_can_show(deck, fault))
        return false;
    return session_take_up(session,
                           options->mode == MODE_HOST && house->keeps_files
                               ? resume_hosted(house, options, &request, fault)
                               : play_start(house, &request, fault),
                           fault);
}

static const struct front_end *open_screen(const struct session *session,
                                           const struct options *options, bool scripted)
{
    const char *terminal = getenv("TERM");
    struct display_options display = {

        .ascii = !text_is_utf8() || options->given[OPTION_ASCII],
        .colour = !options->given[OPTION_NO_COLOR] && !is_set("NO_COLOR"),
        .mouse = !options->given[OPTION_NO_MOUSE],
        .animation = !options->given[OPTION_NO_ANIMATION] && !is_set("SSH_CONNECTION"),
        .clock = options->given[OPTION_CLOCK],
    };

    if (options->given[OPTION_LINE])
        return NULL;
    if (scripted && is_set("SSH_CONNECTION") && !is_set("SSH_TTY"))
        fputs("concentration: there is no terminal, so this is line mode; for the board, use ssh "
              "-t\n",
              stderr);
    if (scripted || !isatty(STDOUT_FILENO) || (terminal && strcmp(terminal, "dumb") == 0))
        return NULL;
    return screen_open(&session->scene, &display);
}

static void open_front_end(struct session *session, const struct options *options, bool scripted)
{
    const struct front_end *screen = open_screen(session, options, scripted);
    session->front_end = screen ? screen : line_open(&session->scene);
    session_begin(session);
    if (!scripted && (options->mode == MODE_PLAY || options->mode == MODE_LADDER) &&
        save_list_any_waiting())
        session_say(session, TONE_NEWS,
                    screen ? _("An unfinished game is waiting: press r.")
                           : _("An unfinished game is waiting: type games."));
}

bool launch(const struct options *options, struct deck_source *decks, const struct deck *deck,
            const struct setup *setup, struct fault *fault)
{
    static struct session session;
    struct ending ending;
    int signal_fd = signals_catch();

    bool scripted = !isatty(STDIN_FILENO);

    session_init(&session, decks, !scripted);
    if (signal_fd < 0)
        return files_fail("a pipe for signals", fault);
    if (!scripted)
        storage_catch_up();
    if (!start_game(&session, options, deck, setup, fault))
        return false;
    if (session.play && !scripted)
        recent_note(&session.scene.view->setup,
                    options->mode == MODE_PLAY ? options->name_count : 0, false);
    open_front_end(&session, options, scripted);
    loop_run(&session, (struct pace){scripted ? 0 : options->delay, scripted}, signal_fd, &ending);

    bool seat_kept = session.peers.guest && !ending.failed && !scripted &&
                     !session.scene.view->game.over && session.scene.view->pick_count > 0;
    enum fate fate = session_close(&session);
    session.front_end->close();
    if (fate == FATE_LOST)
        puts(_("The game could not be saved."));
    else if (fate == FATE_SAVED)
        puts(_("The game is saved. To go on with it: concentration --resume"));
    else if (fate == FATE_RESULT_WAITS)
        puts(_("The result could not be recorded yet. It is kept for the next start."));
    else if (seat_kept)
        puts(_("Your seat is kept. To return to it, join again in the same way."));
    if (session.house.result_to_share.day > 0)
        report_daily(&session.house.result_to_share,
                     options->given[OPTION_ASCII] || !text_is_utf8());
    fflush(stdout);
    if (ending.signal)
        signals_pass_on(ending.signal);
    /* A terminal or reader that has gone away is a way of leaving, not a failure. */
    clearerr(stdout);
    *fault = ending.fault;
    return !ending.failed;
}
