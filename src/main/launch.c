#include "concentration/main/launch.h"

#include "concentration/base/system.h"
#include "concentration/front/words.h"
#include "concentration/line/line.h"
#include "concentration/main/choose.h"
#include "concentration/play/play.h"
#include "concentration/play/signals.h"
#include "concentration/screen/screen.h"
#include "concentration/store/save_list.h"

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

    if (options->mode == MODE_RESUME)
        return session_resume_latest(session, system_now(), fault);
    if (options->mode == MODE_JOIN) {
        choose_own_name(options, destination.name);
        return session_join(session, &destination, fault);
    }
    if (options->mode == MODE_HOST && !session->scripted) {
        struct path path;
        bool passed_over = false;
        if (choose_hosted_game(options, setup, &path, &passed_over))
            return session_resume(session, &path, system_now(), fault);
        if (passed_over)
            text_copy(session->opening_note, sizeof session->opening_note,
                      "This table's unfinished game is kept for --resume.");
    }
    /* All of the deck, so that whether it can be played does not hang on the deal. */
    for (int face = 0; face < deck->sets * deck->width; face++)
        if (!session_can_show(session->utf8, deck->faces[face], fault))
            return false;
    return session_deal(session, setup, options->given[OPTION_SEED] ? &options->seed : NULL,
                        &options->sharing, system_now(), fault);
}

static const struct front *open_screen(const struct session *session, const struct options *options)
{
    const char *terminal = getenv("TERM");
    struct looks looks = {

        .ascii = !session->utf8 || options->given[OPTION_ASCII],
        .colour = !options->given[OPTION_NO_COLOR] && !is_set("NO_COLOR"),
        .mouse = !options->given[OPTION_NO_MOUSE],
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
    return screen_open(&session->scene, &looks);
}

static void open_front(struct session *session, const struct options *options)
{
    const struct front *screen = open_screen(session, options);

    session->front = screen ? screen : line_open(&session->scene, session->utf8);
    session_begin(session);
    if (*session->opening_note)
        session->front->say(TONE_WARNING, session->opening_note, system_now());
    if (session->scripted || options->mode != MODE_PLAY || !save_list_any_waiting())
        return;
    if (screen)
        screen->say(TONE_NEWS, "An unfinished game is waiting: press r.", system_now());
    else
        session->front->say(TONE_WARNING,
                            "An unfinished game is waiting: quit, and start with --resume.",
                            system_now());
}

bool launch(const struct options *options, struct shelf *shelf, const struct deck *deck,
            const struct setup *setup, bool utf8, struct fault *fault)
{
    struct session session;
    struct ending ending;
    int signal_fd = signals_catch();

    session_init(&session, shelf, utf8);
    session.delay = options->delay;
    if (signal_fd < 0)
        return files_fail("a pipe for signals", fault);
    if (!start_game(&session, options, deck, setup, fault))
        return false;
    open_front(&session, options);
    play(&session, signal_fd, &ending);

    bool seat_kept = session.guest && !ending.failed && !session.scripted &&
                     !session.scene.view->game.over && session.scene.view->pick_count > 0;
    enum keeping keeping = session_close(&session, system_now());
    session.front->close();
    if (keeping == KEEPING_FAILED)
        puts("The game could not be saved.");
    else if (keeping == KEEPING_SAVED)
        puts("The game is saved. To go on with it: concentration --resume");
    else if (seat_kept)
        puts("Your seat is kept. To return to it, join again in the same way.");
    fflush(stdout);
    if (ending.signal)
        signals_pass_on(ending.signal);
    /* A terminal or reader that has gone away is a way of leaving, not a failure. */
    clearerr(stdout);
    *fault = ending.fault;
    return !ending.failed;
}
