/* The board, while a game is played. */
#include "concentration/ui/words.h"
#include "ui/curses/pages/page.h"
#include "ui/curses/widgets/board.h"
#include "ui/curses/widgets/face.h"
#include "ui/curses/widgets/header.h"
#include "ui/curses/widgets/image_card.h"
#include "ui/curses/widgets/sheet.h"
#include "ui/curses/widgets/status.h"

#include <ctype.h>
#include <string.h>

struct board {
    struct page page;
    int selected;
    char row; /* the digit that has been typed, while its letter has not */
};

static void draw_waiting(struct ui *ui)
{
    static const struct hint hints[] = {
        {"?", N_("help"), ACTION_HELP, false},
        {"n", N_("new"), ACTION_NEW, false},
        {"q", N_("quit"), ACTION_QUIT, false},
    };
    const struct view *view = ui->scene->view;
    struct sheet sheet;

    sheet_start(&sheet, ui, _("Waiting for players"),
                larger(text_width(ui->scene->invitation.text), 36));
    for (int seat = 0; seat < view->setup.seats; seat++) {
        bool vacant = view->presence[seat] == PRESENCE_VACANT;
        sheet_line(&sheet, ALIGN_LEFT);
        sheet_put(&sheet, INK_PLAIN, 0, phrase_format(_("Seat %d"), seat + 1).text);
        sheet_put(&sheet, INK_PLAIN, 2, "");
        sheet_put(
            &sheet, vacant ? INK_QUIET : INK_STRONG, 0,
            vacant ? _("free")
                   : words_player(words_name(&view->setup, seat).text, view->presence[seat]).text);
    }
    sheet_line(&sheet, ALIGN_LEFT);
    sheet_wrap(&sheet, ALIGN_LEFT, INK_PLAIN,
               ui->scene->served ? _("Others can join from the lobby. A bell will ring.")
                                 : _("To join, on this machine:"));
    sheet_wrap(&sheet, ALIGN_LEFT, INK_ACCENT, ui->scene->invitation.text);
    sheet_draw(&sheet, ui, &(int){0});
    ui_draw_foot(ui, *ui->scene->trouble ? ui->scene->trouble : ui->note, hints, LENGTH(hints));
}

static void draw_status(const struct board *board, const struct ui *ui, const struct layout *layout)
{
    const struct view *view = ui->scene->view;
    const struct face *selected = view_face(view, board->selected);
    struct phrase opening = words_goal(&view->setup.rules);
    struct phrase nudge = words_nudge(view);
    struct phrase slip = words_cost_of_slip(view, view->pick_count - 1);
    const char *note = *ui->scene->trouble ? ui->scene->trouble : ui->note;

    if (view->setup.rules.kind == FACE_PICTURE && !face_fits_picture(layout->first_card))
        opening = phrase_format(_("Pictures need a larger window or fewer cards."));
    if (ui->scene->renderings.count > 0 && layout->close_up.width == 0 &&
        image_card_is_coarse(layout->first_card))
        opening = phrase_format(_("Images would be clearer with fewer pairs or a larger window."));
    if (*nudge.text && !board->row && (!*note || strcmp(note, nudge.text) == 0)) {
        status_draw_note(layout->status, nudge.text);
        return;
    }
    if (ui_allows(ui, ACTION_REPLACE))
        note = _("Press c to hand that seat to a computer.");
    if (!*note && *slip.text)
        note = slip.text;
    if (!*note && view_is_last_chance(view))
        note = _("One more pass ends the game as it stands. A ? marks unseen cards.");
    /* A learner must be able to read a card without picking it. */
    if (way_of(&view->setup)->face_up && !*note && selected &&
        !view_is_picked(view, board->selected) && face_is_cut(layout->first_card, selected))
        note = selected->text;
    status_draw(layout->status, view, opening.text,
                board->row ? (char[]){board->row, '_', '\0'} : note);
}

static void draw_header(const struct ui *ui, struct box box, millis time)
{
    const struct scene *scene = ui->scene;
    const struct view *view = scene->view;
    const struct way_words *words = words_of(view);
    struct phrase standing =
        words->standing
            ? words->standing(view, scene->lesson, glyphs_repertoire() == REPERTOIRE_UNICODE)
            : phrase_format(_("Turn %d"), view->game.turns + !view->game.over);
    if (ui->display.clock)
        phrase_add(&standing, "  ", words_time(time).text);
    if (words->title)
        header_draw_titled(box, view, words->title(view).text, "", standing.text);
    else
        header_draw(box, view,
                    !*scene->trouble && !view_awaits_computer(view) &&
                        scene_seat(scene) == view->game.seat,
                    standing.text);
}

/* It rests in the card for screen readers, but shows only where the selection is hard to see. */
static void place_cursor(struct ui *ui, struct box card, bool face_down)
{
    ui->cursor_x = card.x + (card.width - 1) / 2;
    ui->cursor_y = card.y + (card.height - 1) / 2;
    ui->cursor_shown = face_down && card.height == 1;
}

static void draw(struct page *page, struct ui *ui)
{
    bool is_watching = ui->scene->role == ROLE_GUEST && ui->scene->seat == NO_SEAT;
    const struct hint hints[] = {
        {N_("Arrows"), N_("move"), ACTION_NONE, true},
        {N_("Space"), way_of(&ui->scene->view->setup)->face_up ? N_("pick") : N_("turn"),
         is_watching ? ACTION_HIDDEN : ACTION_ACCEPT, false},
        {"c", N_("computer"), ACTION_REPLACE, false},
        {"?", N_("help"), ACTION_HELP, false},
        {"n", N_("new"), ACTION_NEW, false},
        {"r", N_("resume"), ACTION_GAMES, true},
        {"q", N_("quit"), ACTION_QUIT, false},
    };
    const struct board *board = (struct board *)page;
    const struct view *view = ui->scene->view;
    millis time = view_time(view, ui->now);
    struct layout layout;

    if (view_is_waiting(view)) {
        draw_waiting(ui);
        return;
    }
    if (!board_plan(&layout, view, ui->window))
        return;
    draw_header(ui, layout.header, time);
    board_draw(ui, &layout, view, &ui->motion, board->selected,
               ui->scene->seat == NO_SEAT ? view->game.seat : ui->scene->seat);
    draw_status(board, ui, &layout);
    ui_draw_foot(ui, "", hints, LENGTH(hints));
    for (int place = 0; place < view->grid.cards; place++)
        ui_add_hotspot(ui, layout_card(&layout, place), ACTION_ACCEPT, place);
    place_cursor(ui, layout_card(&layout, board->selected),
                 view_is_face_down(view, board->selected));
    if (ui->display.clock && view_time(view, ui->now + 1000) > time)
        ui->redraw_at = ui->now + 1000 - time % 1000;
    if (!ui_allows(ui, ACTION_REPLACE))
        ui->redraw_at = sooner(ui->redraw_at, scene_patience_ends(ui->scene, ui->now));
}

static void pick(struct board *board, struct ui *ui, int place)
{
    board->selected = place;
    /* A card that is turned with no board to show it would be a turn thrown away. */
    if (layout_plan(&(struct layout){0}, ui->scene->view, ui->window))
        ui->command = (struct command){.kind = COMMAND_PICK, .place = place};
}

static bool type(struct page *page, struct ui *ui, int code)
{
    struct board *board = (struct board *)page;
    const struct view *view = ui->scene->view;
    char row = board->row;

    board->row = (char)(code >= '0' && code <= '9' ? code : '\0');
    if (!row || code >= 0x80 || !isalpha(code))
        return board->row != '\0';
    int place = grid_place(view->grid, row - '1', tolower(code) - 'a');
    if (place == NO_PLACE)
        ui_answer(ui, words_no_such_place(view, (char[]){row, (char)code, '\0'}).text);
    else
        pick(board, ui, place);
    return true;
}

static int next_face_down(const struct view *view, int from, int step)
{
    for (int distance = 1; distance <= view->grid.cards; distance++) {
        int place = cycle(from, step * distance, view->grid.cards);
        if (view->game.places[place] == PLACE_DOWN && !view_is_picked(view, place))
            return place;
    }
    return from;
}

static void act(struct page *page, struct ui *ui, struct intent intent)
{
    struct board *board = (struct board *)page;
    const struct view *view = ui->scene->view;
    int down = (intent.action == ACTION_DOWN) - (intent.action == ACTION_UP);
    int right = (intent.action == ACTION_RIGHT) - (intent.action == ACTION_LEFT);

    board->row = '\0';
    board->selected = grid_step(view->grid, board->selected, down, right);
    if (intent.action == ACTION_ACCEPT)
        pick(board, ui, intent.target == NO_TARGET ? board->selected : intent.target);
    else if (intent.action == ACTION_NEXT || intent.action == ACTION_PREVIOUS)
        board->selected = next_face_down(view, board->selected, intent_step(intent));
}

const struct page_type board_page = {
    .size = sizeof(struct board), .draw = draw, .type = type, .act = act};
