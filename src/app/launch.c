#include "app/launch.h"

#include "app/first_game.h"
#include "app/loop.h"
#include "app/results.h"
#include "app/resume.h"
#include "app/signals.h"
#include "app/styles.h"
#include "concentration/base/system.h"
#include "concentration/store/save_list.h"
#include "concentration/ui/front_end.h"
#include "concentration/ui/reports.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool is_set(const char *variable)
{
    const char *value = getenv(variable);

    return value && *value;
}

static bool start_game(struct session *session, const struct options *options,
                       const struct deck *deck, const struct setup *setup, struct fault *fault)
{
    struct destination destination = options->destination;
    struct path path;

    if (options->mode == MODE_RESUME)
        return resume_latest(session, fault);
    if (options->mode == MODE_JOIN) {
        first_game_own_name(options, destination.name);
        return session_join(session, &destination, fault);
    }
    if (options->mode == MODE_HOST && !session->scripted &&
        resume_find_hosted(session, options, setup, &path))
        return session_resume(session, &path, fault);
    /* All of the deck, so that whether it can be played does not hang on the deal. */
    for (int face = 0; face < deck->sets * deck->width; face++)
        if (!session_can_show(deck->faces[face], fault))
            return false;
    return styles_start(session, setup, options->given[OPTION_SEED] ? &options->seed : NULL,
                        &options->table, fault);
}

static const struct front_end *open_screen(const struct session *session,
                                           const struct options *options)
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
    if (session->scripted && is_set("SSH_CONNECTION") && !is_set("SSH_TTY"))
        fputs("concentration: there is no terminal, so this is line mode; for the board, use ssh "
              "-t\n",
              stderr);
    if (session->scripted || !isatty(STDOUT_FILENO) || (terminal && strcmp(terminal, "dumb") == 0))
        return NULL;
    return screen_open(&session->scene, &display);
}

static void open_front_end(struct session *session, const struct options *options)
{
    const struct front_end *screen = open_screen(session, options);
    session->front_end = screen ? screen : line_open(&session->scene);
    session->has_pages = screen != NULL;
    session_begin(session);
    session_say(session, TONE_WARNING, session->opening_note.text);
    if (!session->scripted && (options->mode == MODE_PLAY || options->mode == MODE_LADDER) &&
        save_list_any_waiting())
        session_say(session, TONE_NEWS,
                    screen ? _("An unfinished game is waiting: press r.")
                           : _("An unfinished game is waiting: quit, and start with --resume."));
}

bool launch(const struct options *options, struct deck_source *decks, const struct deck *deck,
            const struct setup *setup, struct fault *fault)
{
    struct session session;
    struct ending ending;
    int signal_fd = signals_catch();

    session_init(&session, decks);
    session.delay = options->delay;
    if (signal_fd < 0)
        return files_fail("a pipe for signals", fault);
    if (!session.scripted)
        results_catch_up();
    if (!start_game(&session, options, deck, setup, fault))
        return false;
    if (session.dealer && !session.scripted)
        recent_note(&session.scene.view->setup,
                    options->mode == MODE_PLAY ? options->name_count : 0, false);
    open_front_end(&session, options);
    loop_run(&session, signal_fd, &ending);

    bool seat_kept = session.guest && !ending.failed && !session.scripted &&
                     !session.scene.view->game.over && session.scene.view->pick_count > 0;
    enum keeping keeping = session_close(&session);
    session.front_end->close();
    if (keeping == KEEPING_FAILED)
        puts(_("The game could not be saved."));
    else if (keeping == KEEPING_SAVED)
        puts(_("The game is saved. To go on with it: concentration --resume"));
    else if (keeping == KEEPING_RESULT_WAITS)
        puts(_("The result could not be recorded yet. It is kept for the next start."));
    else if (seat_kept)
        puts(_("Your seat is kept. To return to it, join again in the same way."));
    if (session.scene.daily.day > 0)
        report_daily(&session.scene.daily, options->given[OPTION_ASCII] || !text_is_utf8());
    fflush(stdout);
    if (ending.signal)
        signals_pass_on(ending.signal);
    /* A terminal or reader that has gone away is a way of leaving, not a failure. */
    clearerr(stdout);
    *fault = ending.fault;
    return !ending.failed;
}
