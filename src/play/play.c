#include "concentration/play/play.h"

#include "concentration/base/system.h"
#include "concentration/front/words.h"
#include "concentration/play/company.h"
#include "concentration/play/signals.h"

#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <unistd.h>

enum {
    WATCH_SIGNALS,
    WATCH_INPUT,
    WATCH_OUTPUT,
    WATCH_COMPANY,
    WATCHES = WATCH_COMPANY + COMPANY_WATCHES
};

struct loop {
    struct session *session;
    struct ending *ending;
    struct pollfd watches[WATCHES];
    struct buffer input;
    bool input_ended;
    bool done;
    enum command_kind unconfirmed; /* the last command, if it would have lost the game */
    millis now;
};

static void answer(const struct loop *loop, const char *text)
{
    loop->session->front->say(TONE_ANSWER, text, loop->now);
}

static void ask_host(struct loop *loop, struct command command)
{
    struct session *session = loop->session;
    if (command.kind != COMMAND_PICK && session->scene.view->game.over) {
        session->ready = true;
        answer(loop, "The next game starts when everyone is ready.");
    } else if (command.kind != COMMAND_PICK) {
        answer(loop, "Only the host can deal again before the game is over.");
    } else if (*session->scene.trouble || !guest_is_connected(session->guest)) {
        answer(loop, "The host is not there, so no card was turned.");
    } else {
        guest_pick(session->guest, command.place, loop->now);
    }
}

static void pick(struct loop *loop, int place)
{
    struct session *session = loop->session;
    enum refusal refusal =
        table_pick(session->table, scene_seat(&session->scene), place, loop->now);

    if (refusal == REFUSAL_NONE)
        session->front->update();
    else
        answer(loop, words_refusal(session->scene.view, refusal, place).text);
}

static bool change_game(struct session *session, struct command command, millis now,
                        struct fault *fault)
{
    switch (command.kind) {
    case COMMAND_REMATCH:
        return session_rematch(session, now, fault);
    case COMMAND_SAME_DEAL:
        return session_same_deal(session, now, fault);
    case COMMAND_DEAL:
        return session_deal(session, command.setup, command.seed, &session->table->sharing, now,
                            fault);
    default:
        return session_resume(session, command.path, now, fault);
    }
}

/* While the game cannot be saved, whatever would lose it must be asked for twice. */
static bool needs_confirming(struct loop *loop, enum command_kind kind)
{
    struct session *session = loop->session;
    bool leaves = kind != COMMAND_PICK && kind != loop->unconfirmed;
    if (leaves)
        session_store(session, loop->now);
    bool loses = leaves && session->at_risk && session->scene.view->pick_count > 0;
    loop->unconfirmed = loses ? kind : COMMAND_NONE;
    return loses;
}

static void obey(struct loop *loop, struct command command)
{
    struct fault fault;

    if (needs_confirming(loop, command.kind))
        loop->session->front->ask_again(command.kind);
    else if (command.kind == COMMAND_QUIT)
        loop->done = true;
    else if (loop->session->guest)
        ask_host(loop, command);
    else if (command.kind == COMMAND_PICK)
        pick(loop, command.place);
    else if (!change_game(loop->session, command, loop->now, &fault))
        answer(loop, fault.text);
}

static millis computer_due(const struct session *session)
{
    return session->table
               ? table_computer_due(session->table, session->scripted ? 0 : session->delay)
               : NEVER;
}

static bool let_computer_pick(struct loop *loop)
{
    if (loop->now < computer_due(loop->session))
        return false;
    table_computer_pick(loop->session->table, loop->now);
    loop->session->front->update();
    return true;
}

/* A script's next word is not read until the last has had its answer and the computers have played.
 */
static bool must_hold_input(const struct session *session)
{
    if (!session->scripted || !session->guest)
        return session->scripted && session->ready;
    return guest_is_connected(session->guest) && (session->guest->asked > 0 || session->ready ||
                                                  view_awaits_computer(session->scene.view));
}

static void take_input(struct loop *loop)
{
    struct session *session = loop->session;

    while (!loop->done) {
        while (session->scripted && let_computer_pick(loop))
            continue;
        if (must_hold_input(session))
            return;

        struct command command = session->front->take(&loop->input, loop->input_ended, loop->now);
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
    company_set_away(session, true, loop->now);
    session->front->leave();
    /* After `bg` there is no terminal to play on, so it stops again. */
    do {
        signals_pass_on(SIGTSTP);
        signals = signals_take();
    } while (signals.redraw && !signals.fatal && is_in_background());

    /* The clock does not run in the shell, unless others are waiting. */
    millis stopped = system_now() - loop->now;
    loop->now += stopped;
    if (session->scene.role == ROLE_LOCAL)
        session->table->view.started += stopped;
    company_set_away(session, false, loop->now);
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
        loop->session->front->enter();
}

/* While the terminal takes no output, the game is saved and served all the same, and drawn later.
 */
static millis show_and_store(struct loop *loop)
{
    struct session *session = loop->session;
    struct pollfd *output = &loop->watches[WATCH_OUTPUT];
    millis deadline = NEVER;

    *output = (struct pollfd){.fd = STDOUT_FILENO, .events = POLLOUT};
    bool ready = poll(output, 1, 0) != 0;
    if (ready) {
        loop->done |= (output->revents & (POLLERR | POLLHUP | POLLNVAL)) != 0;
        output->fd = -1;
        deadline = session->front->draw(loop->now);
    }
    if (session_store(session, loop->now) && ready)
        deadline = session->front->draw(loop->now);
    return sooner(deadline, session->save.sync_at);
}

static void wait_until(struct loop *loop, millis deadline)
{
    bool wants_input = !loop->input_ended && loop->input.length == 0;

    loop->watches[WATCH_INPUT] =
        (struct pollfd){.fd = wants_input ? STDIN_FILENO : -1, .events = POLLIN};
    deadline = sooner(deadline, company_watch(loop->session, loop->watches + WATCH_COMPANY));

    millis wait = deadline == NEVER ? -1 : deadline - sooner(deadline, system_now());
    poll(loop->watches, WATCHES, (int)sooner(wait, INT_MAX));
    loop->now = system_now();
}

void play(struct session *session, int signal_fd, struct ending *ending)
{
    struct loop loop = {.session = session, .ending = ending, .now = system_now()};

    *ending = (struct ending){0};
    loop.watches[WATCH_SIGNALS] = (struct pollfd){.fd = signal_fd, .events = POLLIN};
    while (!loop.done) {
        if (loop.watches[WATCH_INPUT].revents)
            read_input(&loop);
        /* Always, since a resize must be known before the click that follows it. */
        heed_signals(&loop);
        ending->failed = !company_listen(session, loop.now, &ending->fault);
        loop.done |= ending->failed;
        take_input(&loop);
        if (loop.done)
            break;
        /* Unless others are waiting, nobody should miss a card for having opened the help. */
        if (session->scene.role == ROLE_LOCAL)
            table_hold_computers(session->table, session->front->is_away(), loop.now);
        let_computer_pick(&loop);
        company_publish(session, loop.now);

        millis deadline = sooner(show_and_store(&loop), computer_due(session));
        /* A script that was waiting for the next game has words left to read. */
        if ((loop.input.length > 0 || loop.input_ended) && !must_hold_input(session))
            deadline = loop.now;
        if (!loop.done)
            wait_until(&loop, deadline);
    }
    buffer_free(&loop.input);
}
