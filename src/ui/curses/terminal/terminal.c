#include "ui/curses/terminal/terminal.h"

#include "concentration/base/rescue.h"
#include "concentration/base/text.h"
#include "ui/curses/terminal/canvas.h"
#include "ui/curses/terminal/glyphs.h"
#include "ui/curses/terminal/overlay.h"
#include "ui/curses/terminal/questions.h"
#include "ui/curses/terminal/terminfo.h"

#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

/* Larger than any real window; it bounds the memory that a false size can take. */
enum { WIDEST = 2000, TALLEST = 1000 };

static struct {
    SCREEN *screen;
    struct termios shell_modes;
    bool ansi;
    bool mouse;
    bool entered;
    bool cursor; /* as last given to curs_set */
} terminal;

static struct phrase mode_codes(bool on)
{
    struct phrase codes = {""};
    char end = on ? 'h' : 'l';

    if (terminal.ansi) /* mark pasted text */
        text_append(codes.text, sizeof codes.text, "\033[?2004%c", end);
    if (terminal.mouse) /* report clicks, in any column */
        text_append(codes.text, sizeof codes.text, "\033[?1000%c\033[?1006%c", end, end);
    return codes;
}

static void set_modes(bool on)
{
    fputs(mode_codes(on).text, stdout);
    fflush(stdout);
}

/* Curses cannot be called after a crash, so what endwin would send is worked out beforehand. */
static void prepare_rescue(void)
{
    static const char *const names[] = {"sgr0", "cnorm", "rmcup"};
    struct phrase codes = mode_codes(false);

    if (terminal.ansi) /* end an image that was cut short, and go to the last line */
        codes = phrase_format("\033\\%s\033[%d;1H", codes.text, LINES);
    for (int i = 0; i < LENGTH(names); i++) {
        const char *code = tigetstr(names[i]);
        /* From "$" on, it is a delay for curses to make and nothing to send. */
        if (code)
            text_append(codes.text, sizeof codes.text, "%.*s", (int)strcspn(code, "$"), code);
    }
    rescue_prepare(&terminal.shell_modes, codes.text);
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
        /* Or Ctrl-C would throw away input that poll has promised, and the read would hang. */
        modes.c_lflag |= NOFLSH;
        tcsetattr(STDIN_FILENO, TCSANOW, &modes);
    }
    def_prog_mode();
}

/* Asks whether a line is drawn two columns wide. If so, INPUT_WIDE_LINES will come. */
static void measure_lines(void)
{
    refresh();
    questions_ask("\033[2;1H─\033[6n", false);
    terminal_clear();
}

bool terminal_open(const struct display_options *display)
{
    const char *const names[] = {getenv("TERM"), "xterm-256color", "xterm"};

    tcgetattr(STDIN_FILENO, &terminal.shell_modes);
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
    if (!tigetstr("cup")) {
        endwin();
        delscreen(terminal.screen);
        return false;
    }
    terminal.ansi = strncmp(tigetstr("cup"), "\033[", 2) == 0;
    terminal.mouse = display->mouse && terminal.ansi && tigetstr("kmous");

    set_up_keyboard();
    palette_init(display->colour);
    glyphs_choose(display->ascii                         ? REPERTOIRE_ASCII
                  : strncmp(termname(), "linux", 5) == 0 ? REPERTOIRE_CONSOLE
                                                         : REPERTOIRE_UNICODE);
    terminal_enter();
    if (terminal.ansi && !display->ascii)
        measure_lines();
    return true;
}

void terminal_leave(void)
{
    if (terminal.entered) {
        overlay_clear();
        set_modes(false);
        endwin();
        rescue_cancel();
    }
    terminal.entered = false;
}

void terminal_enter(void)
{
    struct window window;

    reset_prog_mode();
    if (system_window(STDOUT_FILENO, &window))
        resize_term(smaller(window.rows, TALLEST), smaller(window.columns, WIDEST));
    prepare_rescue();
    terminal_clear();
    terminal.cursor = true;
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
    overlay_clear();
    canvas_reset(terminal_size());
    clearok(curscr, TRUE);
}

void terminal_show(int x, int y, bool cursor)
{
    overlay_take_off();
    canvas_hand_over();
    move(y, x);
    refresh();
    overlay_send();
    if (cursor != terminal.cursor)
        curs_set(cursor);
    terminal.cursor = cursor;
}

void terminal_close(void)
{
    terminal_leave();
    canvas_free();
    delscreen(terminal.screen);
}
