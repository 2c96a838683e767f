#include "concentration/ui/words.h"
#include "ui/curses/pages/page.h"
#include "ui/curses/widgets/sheet.h"

enum { WIDTH = 48, FIGURES_WIDTH = 20, SHORT_WINDOW = 22, FEW_BEST = 3 };

static const struct {
    const char *label;
    enum action action;
} buttons[] = {
    {"Rematch", ACTION_ACCEPT}, {"Review", ACTION_REVIEW}, {"Same deal", ACTION_SAME_DEAL},
    {"New game", ACTION_NEW},   {"Quit", ACTION_QUIT},
};

struct ending {
    struct page page;
    int selected;
};

static void put_banner(struct sheet *sheet, const char *text)
{
    sheet_line(sheet, ALIGN_LEFT);
    sheet_put(sheet, INK_CHOSEN, WIDTH, "");
    while (*text) {
        struct phrase line;
        text_wrap_line(&text, sheet->width, line.text, sizeof line.text);
        sheet_line(sheet, ALIGN_LEFT);
        sheet_put(
            sheet, INK_CHOSEN, WIDTH,
            phrase_format("%*s%s", (sheet->width - text_width(line.text)) / 2, "", line.text).text);
    }
    sheet_line(sheet, ALIGN_LEFT);
    sheet_put(sheet, INK_CHOSEN, WIDTH, "");
}

static void put_players(struct sheet *sheet, const struct view *view)
{
    int name_width = 0;
    struct phrase sets = phrase_format(_("sets"));

    for (int seat = 0; seat < view->setup.seats; seat++)
        name_width = larger(name_width, text_width(view->setup.names[seat]));
    name_width = clamp(sheet->width - FIGURES_WIDTH - 2, 1, name_width);

    sheet_line(sheet, ALIGN_CENTRE);
    sheet_put(sheet, INK_PLAIN, name_width + 2, "");
    sheet_put(sheet, INK_QUIET, 0, phrase_format("%8s slips lucky", sets.text).text);
    for (int seat = 0; seat < view->setup.seats; seat++) {
        bool ahead = view->setup.seats > 1 && game_result(&view->game, seat) != RESULT_LOSS;
        sheet_line(sheet, ALIGN_CENTRE);
        sheet_put(sheet, INK_MARK, 2, ahead ? glyph(GLYPH_STAR) : "");
        sheet_put(sheet, INK_PLAIN, name_width, view->setup.names[seat]);
        sheet_put(sheet, INK_PLAIN, 0,
                  phrase_format("%8d%6d%6d", view->game.scores[seat],
                                view->remarks[seat][REMARK_SLIP], view->remarks[seat][REMARK_LUCKY])
                      .text);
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
                   phrase_format(" %s %s  %s  %s %s ", star, star, verdict.text, star, star).text);
    else
        sheet_wrap(sheet, ALIGN_CENTRE, INK_PLAIN, verdict.text);
    for (int rank = 0; view->setup.seats == 1 && rank < smaller(record->best_count, shown);
         rank++) {
        sheet_line(sheet, ALIGN_CENTRE);
        sheet_put(sheet, rank == standing->rank ? INK_ACCENT : INK_PLAIN, WIDTH - 6,
                  words_best(record, rank).text);
    }
    for (enum level level = LEVEL_EASY; level < LEVEL_COUNT; level++)
        if (setup_count(&view->setup, level) > 0)
            sheet_wrap(sheet, ALIGN_CENTRE, INK_PLAIN, words_versus(record, level).text);
}

static void draw(struct page *page, struct ui *ui)
{
    static const struct hint hints[] = {
        {"Enter", "choose", ACTION_NONE, false},    {"v", "review", ACTION_REVIEW, false},
        {"s", "same deal", ACTION_SAME_DEAL, true}, {"n", "new", ACTION_NEW, false},
        {"?", "help", ACTION_HELP, true},           {"q", "quit", ACTION_QUIT, false},
    };
    const struct view *view = ui->scene->view;

    struct sheet sheet;

    sheet_start(&sheet, ui, NULL, WIDTH);
    put_banner(&sheet, words_result(view).text);
    sheet_line(&sheet, ALIGN_CENTRE);
    sheet_wrap(&sheet, ALIGN_CENTRE, INK_PLAIN, words_course(view, ui->scene->par).text);
    sheet_line(&sheet, ALIGN_CENTRE);
    put_players(&sheet, view);
    if (ui->scene->standing)
        put_standing(&sheet, ui);
    sheet_line(&sheet, ALIGN_CENTRE);
    sheet_wrap(&sheet, ALIGN_CENTRE, INK_PLAIN, words_deal(view).text);
    for (int seat = 0; seat < view->setup.seats; seat++)
        if (view->presence[seat] == PRESENCE_READY)
            sheet_wrap(&sheet, ALIGN_CENTRE, INK_ACCENT,
                       phrase_format("%s is ready.", view->setup.names[seat]).text);
    sheet_line(&sheet, ALIGN_CENTRE);
    sheet_line(&sheet, ALIGN_CENTRE);
    for (int i = 0; i < LENGTH(buttons); i++)
        if (ui_allows(ui, buttons[i].action))
            sheet_button(&sheet, buttons[i].label, i == ((struct ending *)page)->selected,
                         (struct intent){buttons[i].action, i});
    sheet_draw(&sheet, ui, &(int){0});
    ui_draw_note(ui);
    ui_draw_hints(ui, hints, LENGTH(hints));
}

static void act(struct page *page, struct ui *ui, struct intent intent)
{
    int *selected = &((struct ending *)page)->selected;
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

const struct page_type end_page = {.size = sizeof(struct ending), .draw = draw, .act = act};
