/* The real program on a pseudo-terminal, seen through libvterm. Every wait has a deadline. */
#ifndef TESTS_SUPPORT_TERMINAL_H
#define TESTS_SUPPORT_TERMINAL_H

#include "support/process.h"

#include "concentration/base/buffer.h"

#include <vterm.h>

struct term {
    pid_t pid; /* 0 once it has ended */
    int fd;
    int columns, rows;
    VTerm *vterm;
    struct buffer raw; /* all that it has written */
    size_t fed;
    bool is_mid_frame; /* or may be */
    bool mouse, alternate, cursor_hidden;
    struct buffer text;
};

struct point {
    int x, y;
};

/* A test with a home of its own, which fails if a sanitizer or valgrind leaves a report there. */
#define E2E(name) cmocka_unit_test_setup_teardown(name, home_set_up, term_tear_down)
int term_tear_down(void **state);

struct term *term_launch(const struct launch *launch);

/* These also wait for the board. */
struct term *term_play(const char *arguments);
struct term *term_play_launch(const struct launch *launch);

void term_send(struct term *term, const char *keys);
void term_click(struct term *term, struct point point);
void term_click_text(struct term *term, const char *text);
void term_resize(struct term *term, int columns, int rows);

/* Takes in output for this long. Only for tests of what the passing of time does. */
void term_let_pass(struct term *term, int milliseconds);

/* The screen, a line for each row. */
const char *term_text(struct term *term);
void term_expect(struct term *term, const char *text);
void term_expect_gone(struct term *term, const char *text);

/* Waits until all that has been sent is handled and drawn. The board must be showing. */
void term_sync(struct term *term);

struct point term_find(struct term *term, const char *text);
struct point term_cursor(const struct term *term);
VTermScreenCell term_cell(const struct term *term, struct point point);

/* The middle of a card, found from the names on the board's edges. */
struct point term_card(struct term *term, const char *place);

bool term_has_ended(const struct term *term);
/* Waits for the end and returns the wait status. */
int term_wait(struct term *term);
void term_quit(struct term *term);
void term_kill(struct term *term, int signal);
void term_hang_up(struct term *term);

#endif
