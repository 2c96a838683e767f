#include "ui/curses/terminal/terminal.h"

#include "ui/curses/terminal/terminfo.h"

#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

/* Larger than any real window; it bounds the memory that a false size can take. */
enum { MAX_COLUMNS = 2000, MAX_ROWS = 1000 };

static struct {
    SCREEN *screen;
    bool ansi;
    bool mouse;
    bool entered;
    int cursor; /* as last given to curs_set */
} terminal;

static const char *capability(const char *name)
{
    return tigetstr(name);
}

static void set_modes(bool on)
{
    char end = on ? 'h' : 'l';

    if (terminal.ansi)
        printf("\033[?2004%c", end); /* mark pasted text */
    if (terminal.mouse)
        printf("\033[?1000%c\033[?1006%c", end, end); /* report clicks, in any column */
    fflush(stdout);
}

static void set_up_keyboard(void)
{
    struct termios modes;

    cbreak();
    noecho();
    nonl();
    typeahead(-1);
    /* cbreak leaves Ctrl-S able to freeze the game. */
    if (tcgetattr(STDIN_FILENO, &modes) == 0) {
        modes.c_iflag &= ~(tcflag_t)(IXON | ISTRIP);
        modes.c_lflag &= ~(tcflag_t)IEXTEN;
        tcsetattr(STDIN_FILENO, TCSANOW, &modes);
    }
    def_prog_mode();
}

bool terminal_open(bool mouse)
{
    const char *const names[] = {getenv("TERM"), "xterm-256color", "xterm"};

    /* A shell leaves these stale, and curses would believe them. */
    if (system_window(STDOUT_FILENO, &(struct window){0})) {
        unsetenv("LINES");
        unsetenv("COLUMNS");
    }
    for (int i = 0; i < LENGTH(names) && !terminal.screen; i++)
        if (names[i] && *names[i])
            terminal.screen = terminfo_start(names[i]);
    if (!terminal.screen)
        return false;
    if (!capability("cup")) {
        endwin();
        delscreen(terminal.screen);
        return false;
    }
    terminal.ansi = strncmp(capability("cup"), "\033[", 2) == 0;
    terminal.mouse = mouse && terminal.ansi && capability("kmous");

    set_up_keyboard();
    terminal_enter();
    return true;
}

void terminal_measure_lines(void)
{
    if (!terminal.ansi)
        return;
    refresh();
    fputs("\033[2;1H─\033[6n", stdout);
    fflush(stdout);
    terminal_clear();
}

void terminal_leave(void)
{
    if (terminal.entered) {
        set_modes(false);
        endwin();
    }
    terminal.entered = false;
}

void terminal_enter(void)
{
    struct window window;

    reset_prog_mode();
    if (system_window(STDOUT_FILENO, &window))
        resize_term(smaller(window.rows, MAX_ROWS), smaller(window.columns, MAX_COLUMNS));
    terminal_clear();
    terminal.cursor = 1;
    curs_set(1);
    if (!terminal.entered)
        set_modes(true);
    terminal.entered = true;
}

struct window terminal_size(void)
{
    return (struct window){COLS, LINES};
}

void terminal_clear(void)
{
    clearok(curscr, TRUE);
}

void terminal_show(int x, int y)
{
    int cursor = x >= 0;

    move(y, larger(x, 0));
    refresh();
    if (cursor != terminal.cursor)
        curs_set(cursor);
    terminal.cursor = cursor;
}

void terminal_close(void)
{
    terminal_leave();
    delscreen(terminal.screen);
}
