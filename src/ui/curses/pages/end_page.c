/* The result of a finished game, and what to do next. */
#include "concentration/ui/score_words.h"
#include "concentration/ui/words.h"
#include "ui/curses/pages/page.h"
#include "ui/curses/widgets/banner.h"
#include "ui/curses/widgets/layout.h"
#include "ui/curses/widgets/pile.h"
#include "ui/curses/widgets/sheet.h"

enum { WIDTH = 54, SHORT_WINDOW = 28, FEW_BEST = 3, WIDE_MIDDLE = 110 };

static const struct {
    const char *label;
    enum action action;
} buttons[] = {
    {N_("Rematch"), ACTION_ACCEPT},      {N_("Review"), ACTION_REVIEW},
    {N_("Same deal"), ACTION_SAME_DEAL}, {N_("New game"), ACTION_NEW},
    {N_("Quit"), ACTION_QUIT},
};

struct end_page {
    struct page page;
    int selected;
};

static void open_end(struct page *page, struct ui *ui)
{
    (void)page;
    if (banner_is_festive(ui->scene->view) && ui->scene->view->game.sets_left == 0)
        motion_celebrate(&ui->motion, ui->now);
}

static void put_figure(struct sheet *sheet, struct ink ink, const char *heading, const char *figure)
{
    sheet_put(sheet, ink, 0, text_pad(figure, -1 - text_width(heading)).text);
}

static void put_players(struct sheet *sheet, const struct view *view)
{
    const char *const headings[] = {_("sets"), _("slips"), _("lucky")};
    int room = sheet->width - 4;
    int name_width = 1;

    for (int i = 0; i < LENGTH(headings); i++)
        room -= 1 + text_width(headings[i]);
    for (int seat = 0; seat < view->setup.seats; seat++)
        name_width = clamp(text_width(words_name(&view->setup, seat).text) + 1, name_width, room);
    sheet_line(sheet, ALIGN_CENTRE);
    sheet_put(sheet, INK_PLAIN, name_width + 4, "");
    for (int i = 0; i < LENGTH(headings); i++)
        put_figure(sheet, INK_QUIET, headings[i], headings[i]);
    for (int seat = 0; seat < view->setup.seats; seat++) {
        const int figures[] = {view->game.scores[seat], view->remarks[seat][REMARK_SLIP],
                               view->remarks[seat][REMARK_LUCKY]};
        sheet_line(sheet, ALIGN_CENTRE);
        sheet_put(sheet, INK_SEAT(seat), 0, phrase_format(" %s ", glyph_of_seat(seat)).text);
        sheet_put(sheet, INK_PLAIN, name_width + 1,
                  phrase_format(" %s", words_name(&view->setup, seat).text).text);
        for (int i = 0; i < LENGTH(headings); i++)
            put_figure(sheet, INK_PLAIN, headings[i], phrase_format("%d", figures[i]).text);
    }
}

static void put_standing(struct sheet *sheet, const struct ui *ui)
{
    const struct view *view = ui->scene->view;
    const struct standing *standing = ui->scene->standing;
    const struct record *record = &standing->record;
    struct phrase verdict = words_standing(view, standing);
    int shown = ui->window.rows < SHORT_WINDOW ? FEW_BEST : BEST_GAMES;
    const char *star = glyph(GLYPH_STAR);

    sheet_line(sheet, ALIGN_CENTRE);
    if (standing->rank == 0)
        sheet_wrap(sheet, ALIGN_CENTRE, INK_CHOSEN,
                   phrase_format(" %s  %s  %s ", star, verdict.text, star).text);
    else
        sheet_wrap(sheet, ALIGN_CENTRE, INK_PLAIN, verdict.text);
    for (int rank = 0; rank < smaller(words_best_count(view, standing), shown); rank++) {
        sheet_line(sheet, ALIGN_CENTRE);
        sheet_put(sheet, rank == standing->rank ? INK_ACCENT : INK_PLAIN, WIDTH - 12,
                  words_best(record, rank, sheet->width >= WIDTH - 12).text);
    }
    for (enum level level = LEVEL_EASY; level < LEVEL_COUNT; level++)
        if (setup_count(&view->setup, level) > 0)
            sheet_wrap(sheet, ALIGN_CENTRE, INK_PLAIN, words_versus(record, level).text);
}

static const char *next_label(const struct scene *scene)
{
    if (scene->leader->words->next)
        return _(scene->leader->words->next);
    if (view_goes_on(scene->view))
        return _("Next board");
    return scene->view->setup.seats > 1 ? _(buttons[0].label) : _("Play again");
}

static void put_words(struct sheet *sheet, const struct ui *ui, int selected)
{
    const struct view *view = ui->scene->view;

    sheet_wrap(sheet, ALIGN_CENTRE, INK_STRONG, words_of(view)->result(view).text);
    sheet_wrap(sheet, ALIGN_CENTRE, INK_PLAIN, words_course(view, ui->scene->par).text);
    /* A child who made no slip needs no analysis. */
    if (view->setup.seats > 1 || view->setup.rules.kind != FACE_PICTURE ||
        view->remarks[0][REMARK_SLIP] > 0)
        sheet_wrap(sheet, ALIGN_CENTRE, INK_PLAIN, words_decided(view, &ui->scene->coach).text);
    sheet_wrap(sheet, ALIGN_CENTRE, INK_ACCENT, ui->scene->remark);
    sheet_wrap(sheet, ALIGN_CENTRE, INK_ACCENT, words_series(view, glyph(GLYPH_DASH)).text);
    sheet_line(sheet, ALIGN_CENTRE);
    put_players(sheet, view);
    if (ui->scene->standing)
        put_standing(sheet, ui);
    sheet_line(sheet, ALIGN_CENTRE);
    sheet_wrap(sheet, ALIGN_CENTRE, INK_QUIET, words_of(view)->deal(view).text);
    for (int seat = 0; seat < view->setup.seats; seat++)
        if (view->presence[seat] == PRESENCE_READY)
            sheet_wrap(sheet, ALIGN_CENTRE, INK_ACCENT,
                       phrase_format(_("%s is ready."), words_name(&view->setup, seat).text).text);
    sheet_line(sheet, ALIGN_CENTRE);
    sheet_line(sheet, ALIGN_CENTRE);
    for (int i = 0; i < LENGTH(buttons); i++)
        if (ui_allows(ui, buttons[i].action))
            sheet_button(sheet, i == 0 ? next_label(ui->scene) : _(buttons[i].label), i == selected,
                         (struct intent){buttons[i].action, i});
}

static void draw(struct page *page, struct ui *ui)
{
    static const struct hint hints[] = {
        {N_("Enter"), N_("choose"), ACTION_NONE, false}, {"v", N_("review"), ACTION_REVIEW, false},
        {"s", N_("same deal"), ACTION_SAME_DEAL, true},  {"n", N_("new"), ACTION_NEW, false},
        {"p", N_("progress"), ACTION_PROGRESS, true},    {"?", N_("help"), ACTION_HELP, true},
        {"q", N_("quit"), ACTION_QUIT, false},
    };
    const struct view *view = ui->scene->view;
    struct window window = ui->window;
    struct box piles[MAX_SEATS];
    struct sheet sheet;

    sheet_start(&sheet, ui, NULL, WIDTH);
    put_words(&sheet, ui, ((struct end_page *)page)->selected);
    int room = ui_room(ui);
    int height = banner_height(room - sheet_least_height(&sheet));
    int top = larger(room - height - sheet.lines, 0) / 2;
    sheet.top = top + height;

    if (ui->motion.party.frame)
        banner_draw_confetti((struct box){0, 0, window.columns, window.rows - 1}, view,
                             ui->motion.party.frame);
    int middle = clamp(window.columns - 60, WIDTH + 2, WIDE_MIDDLE);
    int piles_top = window.columns > 2 * WIDTH + 40 ? top : sheet.top + 1;
    layout_piles(piles, view->setup.seats,
                 (struct box){(window.columns - middle) / 2, piles_top, middle, room - piles_top},
                 window);
    for (int seat = 0; seat < view->setup.seats; seat++)
        pile_draw(piles[seat], view, &ui->motion, seat);
    int banner_width = piles_top == top ? middle : window.columns;
    banner_draw((struct box){(window.columns - banner_width) / 2, top, banner_width, height}, view);
    sheet_draw(&sheet, ui, &(int){0});
    ui_draw_note(ui);
    ui_draw_hints(ui, hints, LENGTH(hints));
}

static void act(struct page *page, struct ui *ui, struct intent intent)
{
    int *selected = &((struct end_page *)page)->selected;
    enum action action = intent.action;

    do
        *selected = cycle(*selected, intent_step(intent), LENGTH(buttons));
    while (!ui_allows(ui, buttons[*selected].action));
    if (action == ACTION_ACCEPT && intent.target == NO_TARGET)
        action = buttons[*selected].action;

    if (action == ACTION_ACCEPT)
        ui->command = (struct command){.kind = COMMAND_REMATCH};
    else if (action == ACTION_SAME_DEAL)
        ui->command = (struct command){.kind = COMMAND_SAME_DEAL};
    else if (action == ACTION_REVIEW)
        page_push(ui, &review_page);
    else if (action == ACTION_NEW)
        page_push(ui, &form_page);
    else if (action == ACTION_QUIT)
        ui->command = (struct command){.kind = COMMAND_QUIT};
}

const struct page_type end_page = {
    .size = sizeof(struct end_page), .open = open_end, .draw = draw, .act = act};
