#include "support/process.h"

#include "concentration/base/buffer.h"

#include <fcntl.h>
#include <grp.h>
#include <pty.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { MAX_WORDS = 48, SECONDS_TO_RUN = 120 };

const char *program_path(void)
{
    const char *path = getenv("CONCENTRATION");

    return path ? path : "./concentration";
}

double precise_now(void)
{
    struct timespec now;

    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void split(const char *text, char *words[])
{
    static char copies[2][8192];
    static int used;
    char *rest = copies[used++ % 2];

    text_copy(rest, sizeof copies[0], text ? text : "");
    for (int count = 0; *(rest += strspn(rest, " ")) && count < MAX_WORDS - 2; count++) {
        const char *end = *rest == '\'' ? "'" : " ";
        rest += *rest == '\'';
        *words++ = rest;
        rest += strcspn(rest, end);
        if (*rest)
            *rest++ = '\0';
    }
}

static void set_environment(const struct launch *launch)
{
    const char *path = format("%s", getenv("PATH"));
    const char *home = format("%s", getenv("HOME"));
    const char *reports = format("log_path=%s", home_path("report"));
    char *variables[MAX_WORDS] = {0};

    clearenv();
    setenv("PATH", path, 1);
    setenv("HOME", home, 1);
    setenv("TERM", "xterm-256color", 1);
    setenv("LANG", "C.UTF-8", 1);
    setenv("ASAN_OPTIONS", reports, 1);
    setenv("UBSAN_OPTIONS", reports, 1);
    split(launch->variables, variables);
    for (char **variable = variables; *variable; variable++)
        if (strchr(*variable, '=') ? putenv(*variable) : unsetenv(*variable))
            _exit(126);
}

static void become(const struct launch *launch)
{
    char *words[MAX_WORDS] = {strdup(launch->program ? launch->program : program_path())};
    /* Opened first, since another user may have no way to the build folder. */
    int program = launch->user ? open(words[0], O_RDONLY) : -1;

    for (int number = 1; number < SIGRTMIN; number++)
        signal(number, SIG_DFL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    split(launch->arguments, words + 1);
    set_environment(launch);
    if (launch->prepare)
        launch->prepare();
    if (!launch->user)
        execvp(words[0], words);
    else if (setgroups(0, NULL) == 0 && setgid(launch->user) == 0 && setuid(launch->user) == 0)
        fexecve(program, words, environ);
    perror(words[0]);
    _exit(127);
}

int process_start(const struct launch *launch, pid_t *pid)
{
    struct winsize size = {
        .ws_row = (unsigned short)(launch->rows ? launch->rows : 24),
        .ws_col = (unsigned short)(launch->columns ? launch->columns : 80),
    };
    int master = -1;

    *pid = forkpty(&master, NULL, NULL, &size);
    assert_true(*pid >= 0);
    if (*pid == 0)
        become(launch);
    fcntl(master, F_SETFD, FD_CLOEXEC);
    return master;
}

static const char *keep(struct buffer *buffer, const char *leaf)
{
    buffer->length = 0;
    buffer_format(buffer, "%s", read_file(home_path(leaf)));
    return buffer->bytes;
}

struct output run_launch(const struct launch *launch, const char *input)
{
    static struct buffer out;
    static struct buffer err;
    int status = 0;

    home_write("stdin", input);
    fflush(NULL);
    /* Emptying a large file takes time that is not the program's. */
    remove(home_path("stdout"));
    remove(home_path("stderr"));

    double start = precise_now();
    pid_t pid = fork();
    if (pid == 0) {
        alarm(SECONDS_TO_RUN);
        if (freopen(home_path("stdin"), "r", stdin) && freopen(home_path("stdout"), "w", stdout) &&
            freopen(home_path("stderr"), "w", stderr))
            become(launch);
        _exit(126);
    }
    assert_int_equal(waitpid(pid, &status, 0), pid);
    double time = precise_now() - start;
    assert_true(WIFEXITED(status));
    return (struct output){WEXITSTATUS(status), keep(&out, "stdout"), keep(&err, "stderr"), time};
}

struct output run(const char *arguments, const char *input)
{
    return run_launch(&(struct launch){.arguments = arguments}, input);
}

static long status_figure(pid_t pid, const char *label)
{
    const char *line = strstr(read_file(format("/proc/%ld/status", (long)pid)), label);

    return line ? strtol(line + strlen(label), NULL, 10) : -1;
}

long process_wakeups(pid_t pid)
{
    return status_figure(pid, "\nvoluntary_ctxt_switches:");
}

long process_peak_memory(pid_t pid)
{
    return status_figure(pid, "\nVmHWM:");
}
