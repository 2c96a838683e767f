#include "support/terminal.h"

#include "concentration/base/system.h"

#include <poll.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { DEADLINE = 10000, TIME_TO_END = 3000, MAX_TERMS = 64, REST_OF_FRAME = 35 };
enum { LARGE_READ = 512 };

static struct term terms[MAX_TERMS];
static int term_count;

static int note_property(VTermProp property, VTermValue *value, void *user)
{
    struct term *term = user;

    if (property == VTERM_PROP_MOUSE)
        term->mouse = value->number != VTERM_PROP_MOUSE_NONE;
    else if (property == VTERM_PROP_ALTSCREEN)
        term->alternate = value->boolean;
    else if (property == VTERM_PROP_CURSORVISIBLE)
        term->cursor_hidden = !value->boolean;
    return 1;
}

/* The write may fail, since the program may have gone. */
static void send_answer(const char *bytes, size_t length, void *user)
{
    const struct term *term = user;

    (void)!write(term->fd, bytes, length);
}

struct term *term_launch(const struct launch *launch)
{
    static const VTermScreenCallbacks callbacks = {.settermprop = note_property};

    assert_in_range(term_count, 0, MAX_TERMS - 1);
    struct term *term = &terms[term_count++];
    *term = (struct term){.columns = launch->columns ? launch->columns : 80,
                          .rows = launch->rows ? launch->rows : 24};
    term->vterm = vterm_new(term->rows, term->columns);
    vterm_set_utf8(term->vterm, 1);

    VTermScreen *screen = vterm_obtain_screen(term->vterm);
    vterm_screen_enable_altscreen(screen, 1);
    vterm_screen_set_callbacks(screen, &callbacks, term);
    vterm_screen_reset(screen, 1);
    buffer_add(&term->raw, "", 0);
    term->fd = process_start(launch, &term->pid);
    if (!launch->silent)
        vterm_output_set_callback(term->vterm, send_answer, term);
    return term;
}

struct term *term_play_launch(const struct launch *launch)
{
    struct term *term = term_launch(launch);

    term_expect(term, "q quit");
    return term;
}

struct term *term_play(const char *arguments)
{
    return term_play_launch(&(struct launch){.arguments = arguments});
}

/* libvterm garbles a character that is split between two writes, so it is given whole ones. */
static void feed(struct term *term)
{
    size_t end = term->raw.length;
    size_t start = end;

    while (start > term->fed && end - start < 3 && (term->raw.bytes[start - 1] & 0xC0) == 0x80)
        start--;
    if (start > term->fed &&
        mbrlen(term->raw.bytes + start - 1, end - start + 1, &(mbstate_t){0}) == (size_t)-2)
        end = start - 1;
    vterm_input_write(term->vterm, term->raw.bytes + term->fed, end - term->fed);
    term->fed = end;
}

/* False if nothing came. */
static bool pump(struct term *term, int milliseconds)
{
    struct pollfd watch = {.fd = term->fd, .events = POLLIN};
    char block[1 << 16];
    ssize_t count = poll(&watch, 1, milliseconds) > 0 ? read(term->fd, block, sizeof block) : 0;

    if (count <= 0)
        return false;
    buffer_add(&term->raw, block, (size_t)count);
    term->is_mid_frame = count >= LARGE_READ;
    feed(term);
    return true;
}

void term_let_pass(struct term *term, int milliseconds)
{
    for (millis end = system_now() + milliseconds; system_now() < end;)
        pump(term, 5);
}

void term_send(struct term *term, const char *keys)
{
    while (pump(term, 0))
        continue;
    assert_int_equal(write(term->fd, keys, strlen(keys)), strlen(keys));
}

void term_click(struct term *term, struct point point)
{
    term_send(term, format("\033[<0;%d;%dM\033[<0;%d;%dm", point.x + 1, point.y + 1, point.x + 1,
                           point.y + 1));
}

void term_click_text(struct term *term, const char *text)
{
    term_click(term, term_find(term, text));
}

void term_resize(struct term *term, int columns, int rows)
{
    struct winsize size = {.ws_row = (unsigned short)rows, .ws_col = (unsigned short)columns};

    while (pump(term, 0))
        continue;
    term->columns = columns;
    term->rows = rows;
    /* libvterm cannot hold a wide character in a single column. */
    vterm_set_size(term->vterm, larger(rows, 2), larger(columns, 2));
    assert_int_equal(ioctl(term->fd, TIOCSWINSZ, &size), 0);
}

VTermScreenCell term_cell(const struct term *term, struct point point)
{
    VTermScreenCell cell = {0};

    vterm_screen_get_cell(vterm_obtain_screen(term->vterm), (VTermPos){point.y, point.x}, &cell);
    return cell;
}

const char *term_text(struct term *term)
{
    term->text.length = 0;
    for (int y = 0; y < term->rows; y++) {
        for (int x = 0; x < term->columns;) {
            VTermScreenCell cell = term_cell(term, (struct point){x, y});
            if (cell.chars[0] < 0x80)
                buffer_add(&term->text, &(char){(char)(cell.chars[0] ? cell.chars[0] : ' ')}, 1);
            for (int i = cell.chars[0] < 0x80;
                 cell.chars[0] && i < VTERM_MAX_CHARS_PER_CELL && cell.chars[i]; i++)
                buffer_format(&term->text, "%lc", cell.chars[i] <= 0x10FFFF ? cell.chars[i] : '?');
            x += larger(cell.width, 1);
        }
        buffer_add(&term->text, "\n", 1);
    }
    return term->text.bytes;
}

static void await(struct term *term, const char *text, bool present)
{
    millis end = system_now() + DEADLINE;

    while ((strstr(term_text(term), text) != NULL) != present) {
        if (system_now() > end) {
            fputs(term_text(term), stderr);
            fail_msg("\"%s\" did not %s the screen above", text, present ? "reach" : "leave");
        }
        pump(term, 50);
    }
    /* A large frame comes in pieces, and the test may go on to read the rest of the screen. */
    while (term->is_mid_frame)
        if (!pump(term, REST_OF_FRAME))
            term->is_mid_frame = false;
}

void term_expect(struct term *term, const char *text)
{
    await(term, text, true);
}

void term_expect_gone(struct term *term, const char *text)
{
    await(term, text, false);
}

void term_sync(struct term *term)
{
    /* A digit only shows itself, and Backspace takes it away. */
    term_send(term, "0");
    term_expect(term, "0_");
    term_send(term, "\177");
    term_expect_gone(term, "0_");
    while (pump(term, REST_OF_FRAME))
        continue;
}

struct point term_find(struct term *term, const char *text)
{
    term_expect(term, text);

    const char *screen = term->text.bytes;
    const char *line = strstr(screen, text);
    const char *at = line;
    while (line > screen && line[-1] != '\n')
        line--;

    struct point point = {text_width(format("%.*s", (int)(at - line), line)), 0};
    for (; screen < line; screen++)
        point.y += *screen == '\n';
    return point;
}

struct point term_cursor(const struct term *term)
{
    VTermPos position;

    vterm_state_get_cursorpos(vterm_obtain_state(term->vterm), &position);
    return (struct point){position.col, position.row};
}

static uint32_t letter_at(const struct term *term, int x, int y)
{
    uint32_t character = term_cell(term, (struct point){x, y}).chars[0];

    return character < 0x80 && character > ' ' && character != 'v' ? character : 0;
}

/* The row that has nothing in it but the letters from 'a' on. */
static int find_letters(const struct term *term)
{
    for (int y = 0; y < term->rows; y++) {
        uint32_t next = 'a';
        int x = 0;
        for (; x < term->columns && (!letter_at(term, x, y) || letter_at(term, x, y) == next); x++)
            next += letter_at(term, x, y) != 0;
        if (x == term->columns && next > 'b')
            return y;
    }
    fail_msg("the board has no column letters");
    return 0;
}

static bool is_suit(const struct term *term, int x, int y)
{
    uint32_t character = term_cell(term, (struct point){x, y}).chars[0];
    return character >= L'♠' && character <= L'♧';
}

struct point term_card(struct term *term, const char *place)
{
    int top = find_letters(term);
    struct point card = {0, top};

    while (card.x < term->columns && letter_at(term, card.x, top) != (uint32_t)place[1])
        card.x++;
    int first = 0;
    while (first < card.x && letter_at(term, first, top) != 'a')
        first++;
    /* From the board outwards, since a pile further left has a score. */
    for (int x = first; x >= 0; x--)
        for (card.y = top + 1; card.y < term->rows - 2; card.y++)
            if (letter_at(term, x, card.y) == (uint32_t)place[0] &&
                !letter_at(term, x + 1, card.y) && !letter_at(term, x - 1, card.y) &&
                !is_suit(term, x + 1, card.y))
                return card;
    fail_msg("the board has no place %s", place);
    return card;
}

bool term_has_ended(const struct term *term)
{
    siginfo_t ended = {0};
    waitid(P_PID, (id_t)term->pid, &ended, WEXITED | WNOHANG | WNOWAIT);
    return ended.si_pid != 0;
}

int term_wait(struct term *term)
{
    millis end = system_now() + DEADLINE;
    int status = 0;

    while (waitpid(term->pid, &status, WNOHANG) == 0) {
        if (system_now() > end)
            fail_msg("the program did not end");
        if (!pump(term, 1))
            poll(NULL, 0, 1);
    }
    term->pid = 0;
    while (pump(term, 0))
        continue;
    return status;
}

void term_quit(struct term *term)
{
    term_send(term, "q");
    assert_int_equal(term_wait(term), 0);
}

void term_kill(struct term *term, int signal)
{
    assert_int_equal(kill(term->pid, signal), 0);

    int status = term_wait(term);
    assert_true(WIFSIGNALED(status));
    assert_int_equal(WTERMSIG(status), signal);
}

void term_hang_up(struct term *term)
{
    close(term->fd);
    term->fd = -1;
}

/* Asked first, so that a leak check can run; and before the hang-up, which only restarts an sshd.
 */
static void end_process(struct term *term)
{
    millis end = system_now() + TIME_TO_END;

    kill(term->pid, SIGTERM);
    while (waitpid(term->pid, NULL, WNOHANG) == 0) {
        if (system_now() > end)
            kill(term->pid, SIGKILL);
        if (!pump(term, 1))
            poll(NULL, 0, 1);
    }
}

int term_tear_down(void **state)
{
    int reports = 0;

    (void)state;
    for (; term_count > 0; term_count--) {
        struct term *term = &terms[term_count - 1];
        if (term->pid)
            end_process(term);
        term_hang_up(term);
        vterm_free(term->vterm);
        buffer_free(&term->raw);
        buffer_free(&term->text);
    }
    while (home_count("report*") > 0) {
        const char *path = home_find("report*");
        reports += *read_file(path) != '\0';
        fputs(read_file(path), stderr);
        remove(path);
    }
    home_remove();
    return reports;
}
