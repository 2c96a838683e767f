#include "app/loop.h"

#include "app/commands.h"
#include "app/peers.h"
#include "app/signals.h"
#include "concentration/base/system.h"

#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <unistd.h>

enum {
    WATCH_SIGNALS,
    WATCH_INPUT,
    WATCH_OUTPUT,
    WATCH_VENUE,
    WATCH_RENDERER,
    WATCH_PEERS = WATCH_RENDERER + RENDERER_JOBS,
    WATCHES = WATCH_PEERS + PEERS_WATCHES
};

struct loop {
    struct session *session;
    struct pace pace;
    struct ending *ending;
    struct pollfd watches[WATCHES];
    struct buffer input;
    bool input_ended;
    bool done;
    enum command_kind unconfirmed; /* the last command, if it would have lost the game */
};

static void obey(struct loop *loop, struct command command)
{
    struct session *session = loop->session;
    /* While the game cannot be saved, whatever would lose it must be asked for twice. */
    bool leaves = command.kind >= COMMAND_KEEP_READING && command.kind != loop->unconfirmed;
    bool ends_course = command.kind >= COMMAND_DEAL;
    loop->unconfirmed =
        leaves && session_would_lose(session, ends_course) ? command.kind : COMMAND_NONE;

    if (loop->unconfirmed != COMMAND_NONE)
        session_say(session, TONE_ANSWER,
                    _("This game could not be saved. Do that again to give it up."));
    else if (session->venue && session->venue->obey(session, command))
        return;
    else if (command.kind == COMMAND_QUIT)
        loop->done = true;
    else
        command_obey(session, command);
}

static bool let_computer_pick(const struct loop *loop)
{
    struct session *session = loop->session;
    bool picked =
        session->play && play_let_computer_pick(&session->house, session->play, loop->pace.delay);
    if (picked)
        session_show(session);
    return picked;
}

static bool must_hold_input(const struct loop *loop)
{
    const struct peers *peers = &loop->session->peers;
    if (!loop->pace.lockstep || !peers->guest)
        return loop->pace.lockstep && peers->ready;
    return guest_contact(peers->guest) == CONTACT_LIVE &&
           (guest_awaits_answer(peers->guest) || peers->ready ||
            view_awaits_computer(loop->session->scene.view));
}

static void take_input(struct loop *loop)
{
    struct session *session = loop->session;

    while (!loop->done) {
        while (loop->pace.lockstep && let_computer_pick(loop))
            continue;
        if (must_hold_input(loop))
            return;

        struct command command =
            session->front_end->take(&loop->input, loop->input_ended, session->house.now);
        if (command.kind == COMMAND_NONE)
            break;
        obey(loop, command);
    }
    loop->done |= loop->input_ended;
}

static void read_input(struct loop *loop)
{
    char block[4096];
    ssize_t count = read(STDIN_FILENO, block, sizeof block);

    if (count > 0)
        buffer_add(&loop->input, block, (size_t)count);
    else if (count == 0 || (errno != EINTR && errno != EAGAIN))
        loop->input_ended = true;
}

static bool is_in_background(void)
{
    pid_t foreground = tcgetpgrp(STDIN_FILENO);
    return foreground > 0 && foreground != getpgrp();
}

/* Returns the signals that came meanwhile. */
static struct signals suspend(struct loop *loop)
{
    struct session *session = loop->session;
    struct signals signals;
    /* The clock does not run in the shell, unless others are waiting. */
    if (session->scene.role == ROLE_LOCAL)
        dealer_pause(session->play->dealer, true, session->house.now);
    peers_set_away(session, true);
    session->front_end->leave();
    /* After `bg` there is no terminal to play on, so it stops again. */
    do {
        signals_pass_on(SIGTSTP);
        signals = signals_take();
    } while (signals.redraw && !signals.fatal && is_in_background());

    session->house.now = system_now();
    peers_set_away(session, false);
    return signals;
}

static void heed_signals(struct loop *loop)
{
    struct signals signals = signals_take();

    if (signals.suspend && !signals.fatal) {
        /* A job that is killed while stopped must end without touching the terminal again. */
        signals = suspend(loop);
        signals.redraw = true;
    }
    loop->ending->signal = signals.fatal;
    loop->done |= signals.fatal != 0;
    if (signals.redraw && !signals.fatal)
        loop->session->front_end->enter();
}

/* While the terminal takes no output, the game is saved and served all the same, and drawn later.
 */
static millis show_and_store(struct loop *loop)
{
    struct session *session = loop->session;
    struct pollfd *output = &loop->watches[WATCH_OUTPUT];
    millis deadline = NEVER;

    *output = (struct pollfd){.fd = STDOUT_FILENO, .events = POLLOUT};
    bool ready = system_poll(output, 1, 0) != 0;
    if (ready) {
        loop->done |= (output->revents & (POLLERR | POLLHUP | POLLNVAL)) != 0;
        output->fd = -1;
        deadline = session->front_end->draw(session->house.now);
    }
    if (session_store(session) && ready)
        deadline = session->front_end->draw(session->house.now);
    if (!session->play)
        return deadline;
    return sooner(sooner(deadline, session->play->save.sync_at),
                  dealer_computer_due(session->play->dealer, loop->pace.delay));
}

static const char *image_just_turned(const struct view *view)
{
    return view->pick_count > 0 ? view->faces[view->picks[view->pick_count - 1].place].image : "";
}

static void wait_until(struct loop *loop, millis deadline)
{
    struct session *session = loop->session;
    bool wants_input = !loop->input_ended && loop->input.length == 0;

    loop->watches[WATCH_INPUT] =
        (struct pollfd){.fd = wants_input ? STDIN_FILENO : -1, .events = POLLIN};
    deadline = sooner(deadline, peers_watch(session, loop->watches + WATCH_PEERS));
    deadline = sooner(deadline, renderer_watch(&session->renderer, &session->scene.renderings,
                                               session->front_end->rendering_order,
                                               image_just_turned(session->scene.view),
                                               session->house.now, loop->watches + WATCH_RENDERER));

    millis wait = deadline == NEVER ? -1 : deadline - sooner(deadline, system_now());
    system_poll(loop->watches, WATCHES, (int)sooner(wait, INT_MAX));
    session->house.now = system_now();
}

void loop_run(struct session *session, struct pace pace, int signal_fd, struct ending *ending)
{
    struct loop loop = {.session = session, .pace = pace, .ending = ending};
    session->house.now = system_now();

    *ending = (struct ending){0};
    loop.watches[WATCH_SIGNALS] = (struct pollfd){.fd = signal_fd, .events = POLLIN};
    loop.watches[WATCH_VENUE] =
        (struct pollfd){.fd = session->venue ? session->venue->fd : -1, .events = POLLIN};
    while (!loop.done) {
        if (loop.watches[WATCH_INPUT].revents)
            read_input(&loop);
        /* Always, since a resize must be known before the click that follows it. */
        heed_signals(&loop);
        ending->failed = !peers_listen(session, &ending->fault);
        if (session->venue)
            ending->failed =
                !session->venue->attend(session, ending->failed ? &ending->fault : NULL);
        loop.done |= ending->failed;
        take_input(&loop);
        if (loop.done)
            break;
        /* Unless others are waiting, nobody should miss a card for having opened the help. */
        if (session->scene.role == ROLE_LOCAL)
            dealer_pause(session->play->dealer, session->front_end->is_away(), session->house.now);
        let_computer_pick(&loop);
        peers_publish(session);
        session_say(
            session, TONE_WARNING,
            renderer_collect(&session->renderer, &session->scene.renderings, session->house.now)
                .text);

        millis deadline = show_and_store(&loop);
        /* A script that was waiting for the next game has words left to read. */
        if ((loop.input.length > 0 || loop.input_ended) && !must_hold_input(&loop))
            deadline = session->house.now;
        if (!loop.done)
            wait_until(&loop, deadline);
    }
    buffer_free(&loop.input);
}
