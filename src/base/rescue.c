#include "concentration/base/rescue.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static volatile sig_atomic_t prepared;
static struct termios shell_modes;
static char closing_codes[256];

void rescue_prepare(const struct termios *modes, const char *codes)
{
    shell_modes = *modes;
    snprintf(closing_codes, sizeof closing_codes, "%s", codes);
    prepared = 1;
}

void rescue_cancel(void)
{
    prepared = 0;
}

void rescue_terminal(void)
{
    if (!prepared)
        return;
    prepared = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &shell_modes);
    for (const char *rest = closing_codes; *rest;) {
        ssize_t count = write(STDOUT_FILENO, rest, strlen(rest));
        if (count <= 0)
            return;
        rest += count;
    }
}

void rescue_and_fail(const char *message)
{
    fflush(stdout);
    rescue_terminal();
    fprintf(stderr, "concentration: %s\n", message);
    exit(EXIT_FAILURE);
}
