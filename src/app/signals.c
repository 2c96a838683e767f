#include "app/signals.h"

#include "concentration/base/rescue.h"
#include "concentration/base/system.h"

#include <errno.h>
#include <signal.h>
#include <unistd.h>

enum { SECONDS_TO_END = 3 };

static const int crashes[] = {SIGSEGV, SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGTRAP};

static int pipe_ends[2];
static struct sigaction before_crashes[LENGTH(crashes)];

static bool is_fatal(int signal)
{
    return signal != SIGTSTP && signal != SIGCONT && signal != SIGWINCH;
}

static void note(int signal)
{
    int saved_errno = errno;
    unsigned char number = (unsigned char)signal;

    /* A terminal that takes no more output must not keep the process alive. */
    if (is_fatal(signal))
        alarm(SECONDS_TO_END);
    if (write(pipe_ends[1], &number, 1) < 0)
        errno = saved_errno;
}

/* Gives the terminal back, and then does what would have been done without this handler. */
static void crash(int signal, siginfo_t *details, void *context)
{
    int index = 0;
    while (crashes[index] != signal)
        index++;
    const struct sigaction *before = &before_crashes[index];

    alarm(SECONDS_TO_END);
    rescue_terminal();
    alarm(0);
    sigaction(signal, before, NULL);
    /* A sanitizer's handler needs the details to write its report. */
    if (before->sa_handler != SIG_DFL && (before->sa_flags & SA_SIGINFO))
        before->sa_sigaction(signal, details, context);
    else
        raise(signal);
}

static void catch_crashes(void)
{
    /* The crash may be that the usual stack is full. */
    static char spare_stack[1 << 17];
    struct sigaction action = {.sa_sigaction = crash, .sa_flags = SA_SIGINFO | SA_ONSTACK};
    stack_t stack;

    if (sigaltstack(NULL, &stack) == 0 && (stack.ss_flags & SS_DISABLE))
        sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    sigemptyset(&action.sa_mask);
    for (int i = 0; i < LENGTH(crashes); i++) {
        sigaction(crashes[i], NULL, &before_crashes[i]);
        if (before_crashes[i].sa_handler != SIG_IGN)
            sigaction(crashes[i], &action, NULL);
    }
}

int signals_catch(void)
{
    static const int caught[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH};
    struct sigaction action = {.sa_handler = note, .sa_flags = SA_RESTART};

    if (pipe(pipe_ends) != 0 || !system_set_nonblocking(pipe_ends[0]) ||
        !system_set_nonblocking(pipe_ends[1]))
        return -1;
    sigemptyset(&action.sa_mask);
    for (int i = 0; i < LENGTH(caught); i++) {
        struct sigaction before;
        /* What the parent chose to ignore, as nohup does, stays ignored. */
        sigaction(caught[i], NULL, &before);
        if (before.sa_handler != SIG_IGN || caught[i] == SIGWINCH)
            sigaction(caught[i], &action, NULL);
    }
    catch_crashes();
    /* A guest who has gone, or a file that may not grow, is an error to handle and no reason to
     * die. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    return pipe_ends[0];
}

struct signals signals_take(void)
{
    struct signals signals = {0};
    unsigned char numbers[256];
    ssize_t count = read(pipe_ends[0], numbers, sizeof numbers);

    for (ssize_t i = 0; i < count; i++) {
        if (is_fatal(numbers[i]))
            signals.fatal = numbers[i];
        else if (numbers[i] == SIGTSTP)
            signals.suspend = true;
        else
            signals.redraw = true;
    }
    return signals;
}

void signals_pass_on(int signal)
{
    struct sigaction plain = {.sa_handler = SIG_DFL};
    struct sigaction ours;

    sigemptyset(&plain.sa_mask);
    sigaction(signal, &plain, &ours);
    raise(signal);
    sigaction(signal, &ours, NULL);
}
