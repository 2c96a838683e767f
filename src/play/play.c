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
    millis now;
};

static void answer(const struct loop *loop, const char *text)
{
    loop->session->front->say(TONE_ANSWER, text, loop->now);
}

static void ask_host(struct loop *loop, struct command command)
{
    struct session *session = loop->session;

    if (!guest_is_connected(session->guest))
        answer(loop, "The host is not there.");
    else if (command.kind == COMMAND_PICK)
        guest_pick(session->guest, command.place);
    else if (session->scene.view->game.over)
        guest_ask_rematch(session->guest);
    else
        answer(loop, "Only the host can deal again before the game is over.");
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

static void obey(struct loop *loop, struct command command)
{
    struct fault fault;

    if (command.kind == COMMAND_QUIT)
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
        return false;
    return session->guest->asking ||
           (view_awaits_computer(session->scene.view) && guest_is_connected(session->guest));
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

static void suspend(struct loop *loop)
{
    struct session *session = loop->session;

    session->front->leave();
    signals_pass_on(SIGTSTP);

    /* The clock does not run in the shell, unless others are waiting. */
    millis stopped = system_now() - loop->now;
    loop->now += stopped;
    if (session->scene.role == ROLE_LOCAL)
        session->table->view.started += stopped;
}

static void heed_signals(struct loop *loop)
{
    struct signals signals = signals_take();

    if (signals.suspend && !signals.fatal) {
        suspend(loop);
        /* A job that is killed while stopped must end without touching the terminal again. */
        signals = signals_take();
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
        if (!loop.done)
            wait_until(&loop, deadline);
    }
    buffer_free(&loop.input);
}
