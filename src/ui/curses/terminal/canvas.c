#include "ui/curses/terminal/canvas.h"

#include "concentration/base/alloc.h"

#include <curses.h>
#include <stdlib.h>

/* curses writes its way across a gap this short, where it would jump over a longer one. */
enum { SHORT_GAP = 6, LONGEST_JUMP = 10 /* in bytes */ };

static const struct cell blank = {.text = L" "};

static struct {
    struct window window;
    struct cell *next, *shown;
} canvas;

static void fill(struct cell *cells)
{
    for (int i = 0; i < canvas.window.columns * canvas.window.rows; i++)
        cells[i] = blank;
}

void canvas_reset(struct window window)
{
    canvas_free();
    canvas.window = window;
    canvas.next = alloc_array((size_t)window.columns * (size_t)window.rows, sizeof blank);
    canvas.shown = alloc_array((size_t)window.columns * (size_t)window.rows, sizeof blank);
    fill(canvas.next);
    fill(canvas.shown);
    attr_set(A_NORMAL, 0, NULL);
    erase();
}

void canvas_clear(void)
{
    fill(canvas.next);
}

void canvas_put(int x, int y, const struct cell *cell)
{
    int columns = canvas.window.columns;
    if (x < 0 || x >= columns || y < 0 || y >= canvas.window.rows)
        return;
    struct cell *target = &canvas.next[y * columns + x];
    /* Half a wide letter cannot be shown. */
    if (!target->text[0] && cell->text[0])
        target[-1] = (struct cell){.text = L" ", .ink = target->ink};
    if (x + 1 < columns && !target[1].text[0])
        target[1] = (struct cell){.text = L" ", .ink = target[1].ink};
    *target = *cell;
}

int canvas_columns(void)
{
    return canvas.window.columns;
}

static bool is_space(const struct cell *cell)
{
    return cell->text[0] == L' ' && !cell->text[1];
}

static bool look_alike(const struct cell *one, const struct cell *other)
{
    if (one->text[0] != other->text[0] || one->ink.back != other->ink.back ||
        one->covered != other->covered)
        return false;
    return is_space(one) ? is_space(other)
                         : one->ink.fore == other->ink.fore && one->ink.bold == other->ink.bold &&
                               wcscmp(one->text, other->text) == 0;
}

bool canvas_is_covered(struct box box)
{
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++)
            if (!canvas.next[y * canvas.window.columns + x].covered)
                return false;
    return true;
}

bool canvas_disturbs(struct box box)
{
    int columns = canvas.window.columns;
    for (int y = box.y; y < box.y + box.height; y++) {
        const struct cell *next = &canvas.next[(size_t)y * (size_t)columns];
        const struct cell *shown = &canvas.shown[(size_t)y * (size_t)columns];
        for (int x = 0, last = -LONGEST_JUMP; x < columns; x++) {
            if (look_alike(&shown[x], &next[x]))
                continue;
            if (x >= box.x && (x - last < LONGEST_JUMP ? last : x) < box.x + box.width)
                return true;
            last = x;
        }
    }
    return false;
}

/* A change of ink costs some 20 bytes, and for a space only the background matters. */
static struct ink cheapest_ink(const struct cell *cell, struct ink pen)
{
    return is_space(cell) && pen.back == cell->ink.back ? pen : cell->ink;
}

static void hand_over_cell(int x, int y, struct ink *pen)
{
    const struct cell *cell = &canvas.next[y * canvas.window.columns + x];
    attr_t attributes = A_NORMAL;
    short pair = 0;
    cchar_t character;
    if (!cell->text[0])
        return;
    *pen = cheapest_ink(cell, *pen);
    palette_use(*pen);
    attr_get(&attributes, &pair, NULL);
    setcchar(&character, cell->text, attributes | (cell->covered ? A_DIM : A_NORMAL), pair, NULL);
    mvadd_wch(y, x, &character);
}

/* Curses changes ink twice to cross the gap between two backs, but jumps over a whole card for
 * next to nothing. So every second back is sent ahead of the rest. */
static void send_every_second_back(void)
{
    struct ink pen = INK_PLAIN;
    int columns = canvas.window.columns;
    for (int y = 0; y < canvas.window.rows; y++) {
        for (int x = 1, backs = 0; x < columns; x++) {
            const struct cell *next = &canvas.next[y * columns + x];
            if (next->ink.back != COLOUR_BACK)
                continue;
            backs += next[-1].ink.back != COLOUR_BACK;
            if (backs % 2 == 0 && !look_alike(&canvas.shown[y * columns + x], next)) {
                hand_over_cell(x, y, &pen);
                canvas.shown[y * columns + x] = *next;
            }
        }
    }
    if (pen.back == COLOUR_BACK)
        refresh();
}

void canvas_hand_over(void)
{
    struct ink pen = INK_PLAIN;
    int columns = canvas.window.columns;
    send_every_second_back();
    for (int y = 0; y < canvas.window.rows; y++) {
        int last = -SHORT_GAP - 2;
        for (int x = 0; x < columns; x++) {
            struct cell *shown = &canvas.shown[y * columns + x];
            if (look_alike(shown, &canvas.next[y * columns + x]))
                continue;
            for (int crossed = x - last <= SHORT_GAP ? last + 1 : x; crossed <= x; crossed++)
                hand_over_cell(crossed, y, &pen);
            *shown = canvas.next[y * columns + x];
            last = x;
        }
    }
}

void canvas_free(void)
{
    free(canvas.next);
    free(canvas.shown);
}
