/* Starting the real program: on a pseudo-terminal, or with pipes. */
#ifndef TESTS_SUPPORT_PROCESS_H
#define TESTS_SUPPORT_PROCESS_H

#include "support/home.h"

#include <sys/types.h>

struct launch {
    const char *arguments; /* split at blanks; a quoted part is kept whole */
    const char *program;   /* by default the one that $CONCENTRATION names */
    const char *variables; /* "NAME=value" to set and "NAME" to unset, over a plain UTF-8 xterm's */
    int columns, rows;     /* by default 80 by 24 */
    uid_t user;            /* if not 0, the user to become */
    void (*prepare)(void); /* called in the child */
    bool silent;           /* the terminal answers no question, so that the test can */
};

const char *program_path(void);

/* In milliseconds. */
double precise_now(void);

/* Returns the master end. */
int process_start(const struct launch *launch, pid_t *pid);

struct output {
    int status;
    const char *out; /* these last until the next run */
    const char *err;
    double time;
};

struct output run_launch(const struct launch *launch, const char *input);
struct output run(const char *arguments, const char *input);

/* How often the process has been woken, and its peak resident memory in KiB. */
long process_wakeups(pid_t pid);
long process_peak_memory(pid_t pid);

#endif
