#include "concentration/screen/play_page.h"

#include "concentration/front/words.h"
#include "concentration/screen/board.h"
#include "concentration/screen/face.h"
#include "concentration/screen/header.h"
#include "concentration/screen/sheet.h"
#include "concentration/screen/status.h"
#include "concentration/screen/terminal.h"

#include <ctype.h>

enum { MATCH_SHOWN = 500 };

static struct {
    int selected;
    char row; /* the digit that has been typed, while its letter has not */
} play;

void play_page_reset(void)
{
    play.selected = 0;
    play.row = '\0';
}

/* The first pick of the earliest set that is still on show, and when that one leaves. */
static int find_lingering(const struct view *view, millis now, millis *leaves)
{
    int first = view->pick_count;

    for (int i = view->pick_count - 1; i >= view->replayed; i--) {
        millis end = view->started + view->picks[i].time + MATCH_SHOWN;
        if (end <= now)
            break;
        if (view->picks[i].event.outcome == OUTCOME_MATCHED) {
            first = i + 1 - view->game.set_size;
            *leaves = end;
        }
    }
    return first;
}

millis play_page_match_ends(const struct view *view)
{
    return view->pick_count > view->replayed
               ? view->started + view->picks[view->pick_count - 1].time + MATCH_SHOWN
               : 0;
}

bool play_page_plan(const struct ui *ui, const struct view *view, struct layout *layout)
{
    if (layout_plan(layout, view, ui->window))
        return true;

    struct window needed = layout_needs(view);
    status_draw_note(
        (struct box){0, ui->window.rows / 2, ui->window.columns, divide_up(ui->window.rows, 2)},
        words_format("Needs %dx%d: the window is too small.", needed.columns, needed.rows).text);
    return false;
}

static void draw_waiting(struct ui *ui)
{
    const struct view *view = ui->scene->view;
    struct sheet sheet;

    sheet_start(&sheet, ui, "Waiting for players", larger(text_width(ui->scene->invitation), 36));
    for (int seat = 0; seat < view->setup.seats; seat++) {
        bool vacant = view->presence[seat] == PRESENCE_VACANT;
        sheet_line(&sheet, ALIGN_LEFT);
        sheet_put(&sheet, INK_PLAIN, 0, words_format("Seat %d  ", seat + 1).text);
        sheet_put(&sheet, vacant ? INK_QUIET : INK_STRONG, 0,
                  vacant ? "free" : view->setup.names[seat]);
        sheet_put(&sheet, INK_PLAIN, 0, view->presence[seat] == PRESENCE_AWAY ? " (away)" : "");
    }
    sheet_line(&sheet, ALIGN_LEFT);
    sheet_wrap(&sheet, ALIGN_LEFT, INK_PLAIN, "To join, on this machine:");
    sheet_wrap(&sheet, ALIGN_LEFT, INK_ACCENT, ui->scene->invitation);
    sheet_draw(&sheet, ui, &(int){0});
    status_draw_note((struct box){0, ui->window.rows - 2, ui->window.columns, 1},
                     *ui->scene->trouble ? ui->scene->trouble : ui->note);
    page_draw_hints(ui,
                    (struct hint[]){{"?", "help", ACTION_HELP, false},
                                    {"n", "new", ACTION_NEW, false},
                                    {"q", "quit", ACTION_QUIT, false}},
                    3);
}

static struct phrase opening_words(const struct rules *rules, const struct layout *layout)
{
    if (rules->kind == DECK_PICTURES && !face_fits_picture(layout->first_card))
        return words_format("Pictures need a larger window or fewer cards, so these have names.");
    return words_format("Find %s.", words_goal(rules).text);
}

static void draw_status(const struct ui *ui, const struct layout *layout)
{
    const struct view *view = ui->scene->view;
    struct phrase own = {""};

    if (play.row)
        own = words_format("%c_", play.row);
    else if (*ui->scene->trouble)
        own = words_format("%s", ui->scene->trouble);

    status_draw(layout->status, view, opening_words(&view->setup.rules, layout).text,
                *own.text ? own.text : ui->note);
}

/* In the middle of the card, or in a corner where it would hide part of a face. */
static void place_cursor(struct ui *ui, struct box card)
{
    bool face_down = view_is_face_down(ui->scene->view, play.selected);

    ui->cursor_x = card.x + (face_down ? card.width / 2 : 0);
    ui->cursor_y = card.y + (face_down ? (card.height - 1) / 2 : card.height - 1);
}

static void draw(struct ui *ui)
{
    static const struct hint hints[] = {
        {"Arrows", "move", ACTION_NONE, true}, {"Space", "turn", ACTION_ACCEPT, false},
        {"?", "help", ACTION_HELP, false},     {"n", "new", ACTION_NEW, false},
        {"r", "resume", ACTION_GAMES, true},   {"q", "quit", ACTION_QUIT, false},
    };
    const struct view *view = ui->scene->view;
    millis time = view_time(view, ui->now);
    struct layout layout;

    if (view_is_waiting(view)) {
        draw_waiting(ui);
        return;
    }
    if (!play_page_plan(ui, view, &layout))
        return;
    if (ui->afresh) {
        board_draw_alternate_backs(&layout, view);
        terminal_send();
    }
    header_draw(layout.header, view, *ui->scene->trouble ? NO_SEAT : ui->scene->seat,
                ui->looks.clock ? words_time(time).text : NULL);
    board_draw(&layout, view, find_lingering(view, ui->now, &ui->redraw_at), play.selected);
    draw_status(ui, &layout);
    page_draw_hints(ui, hints, LENGTH(hints));
    for (int place = 0; place < view->grid.cards; place++)
        page_add_hotspot(ui, layout_card(&layout, place), ACTION_ACCEPT, place);

    place_cursor(ui, layout_card(&layout, play.selected));
    if (ui->looks.clock && !view->game.over)
        ui->redraw_at = sooner(ui->redraw_at, ui->now + 1000 - time % 1000);
}

static void pick(struct ui *ui, int place)
{
    struct layout layout;

    play.selected = place;
    /* A card that is turned with no board to show it would be a turn thrown away. */
    if (layout_plan(&layout, ui->scene->view, ui->window))
        ui->command = (struct command){.kind = COMMAND_PICK, .place = place};
}

static bool type(struct ui *ui, int code)
{
    const struct view *view = ui->scene->view;
    char row = play.row;

    play.row = (char)(code >= '0' && code <= '9' ? code : '\0');
    if (!row || code >= 0x80 || !isalpha(code))
        return play.row != '\0';

    int place = grid_place(view->grid, row - '1', tolower(code) - 'a');
    if (place == NO_PLACE)
        page_answer(ui, words_no_such_place(view, words_format("%c%c", row, code).text).text);
    else
        pick(ui, place);
    return true;
}

static int next_face_down(const struct view *view, int step)
{
    for (int distance = 1; distance <= view->grid.cards; distance++) {
        int place = cycle(play.selected, step * distance, view->grid.cards);
        if (view_is_face_down(view, place))
            return place;
    }
    return play.selected;
}

static void act(struct ui *ui, struct intent intent)
{
    const struct view *view = ui->scene->view;
    int down = (intent.action == ACTION_DOWN) - (intent.action == ACTION_UP);
    int right = (intent.action == ACTION_RIGHT) - (intent.action == ACTION_LEFT);

    play.row = '\0';
    play.selected = grid_step(view->grid, play.selected, down, right);
    if (intent.action == ACTION_ACCEPT)
        pick(ui, intent.target == NO_TARGET ? play.selected : intent.target);
    else if (intent.action == ACTION_NEXT || intent.action == ACTION_PREVIOUS)
        play.selected = next_face_down(view, intent.action == ACTION_NEXT ? 1 : -1);
}

const struct page play_page = {NULL, draw, type, act};
