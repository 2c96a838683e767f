/* The result of a finished game: who won, the cards that each took, and what to do next. */
#include "concentration/ui/score_words.h"
#include "concentration/ui/words.h"
#include "ui/curses/pages/page.h"
#include "ui/curses/widgets/banner.h"
#include "ui/curses/widgets/sheet.h"
#include "ui/curses/widgets/winnings.h"

enum { WIDTH = 76, WIDEST_WINNINGS = 190 };

enum result_button {
    BUTTON_NEXT,
    BUTTON_EVEN,
    BUTTON_REVIEW,
    BUTTON_NEW,
    BUTTON_QUIT,
    BUTTON_COUNT
};

static const struct {
    const char *label;
    enum action action;
} buttons[BUTTON_COUNT] = {
    {N_("Rematch"), ACTION_ACCEPT}, {N_("Even rematch"), ACTION_ACCEPT},
    {N_("Review"), ACTION_REVIEW},  {N_("New game"), ACTION_NEW},
    {N_("Quit"), ACTION_QUIT},
};

struct end_page {
    struct page page;
    int selected;
};

static bool is_offered(const struct ui *ui, int button)
{
    if (button == BUTTON_NEXT && ui->scene->role == ROLE_GUEST)
        return ui->scene->seat != NO_SEAT;
    if (button == BUTTON_EVEN)
        return scene_offers_even(ui->scene);
    return ui_allows(ui, buttons[button].action);
}

static void open_end(struct page *page, struct ui *ui)
{
    const struct view *view = ui->scene->view;
    if (!is_offered(ui, BUTTON_NEXT))
        ((struct end_page *)page)->selected = BUTTON_REVIEW;
    if (view->setup.evened && is_offered(ui, BUTTON_EVEN))
        ((struct end_page *)page)->selected = BUTTON_EVEN;
    if (banner_is_festive(view) && view->game.sets_left == 0)
        motion_celebrate(&ui->motion, ui->now);
}

static const char *label_of(const struct scene *scene, int button)
{
    if (button == BUTTON_QUIT && scene->served)
        return _("Lobby");
    if (button == BUTTON_NEXT && scene->leader->words->next)
        return _(scene->leader->words->next);
    if (button == BUTTON_NEXT && view_goes_on(scene->view))
        return _("Next board");
    return button == BUTTON_NEXT && scene->view->setup.seats == 1 ? _("Play again")
                                                                  : _(buttons[button].label);
}

static void put_news(struct sheet *sheet, const struct scene *scene)
{
    const struct view *view = scene->view;
    const struct standing *standing = scene->standing;
    const char *star = glyph(GLYPH_STAR);

    sheet_wrap(sheet, ALIGN_CENTRE, INK_STRONG, words_of(view)->result(view).text);
    if (view->game.sets_left > 0)
        sheet_wrap(sheet, ALIGN_CENTRE, INK_PLAIN, words_course(view, scene->par).text);
    sheet_wrap(sheet, ALIGN_CENTRE, INK_ACCENT, scene->remark);
    sheet_wrap(sheet, ALIGN_CENTRE, INK_ACCENT, words_series(view, glyph(GLYPH_DASH)).text);
    if (standing && standing->rank == 0)
        sheet_wrap(
            sheet, ALIGN_CENTRE, INK_CHOSEN,
            phrase_format(" %s  %s  %s ", star, words_standing(view, standing).text, star).text);
    else if (standing)
        sheet_wrap(sheet, ALIGN_CENTRE, INK_PLAIN, words_standing(view, standing).text);
    if (standing && view->setup.seats == 2)
        sheet_wrap(sheet, ALIGN_CENTRE, INK_PLAIN,
                   words_versus(&standing->record, view->setup.levels[1]).text);
    for (int seat = 0; seat < view->setup.seats; seat++)
        if (view->presence[seat] == PRESENCE_READY)
            sheet_wrap(sheet, ALIGN_CENTRE, INK_ACCENT,
                       phrase_format(_("%s is ready."), words_name(&view->setup, seat).text).text);
}

/* The last line explains an even rematch while that is selected, and otherwise gives the seed. */
static void put_buttons(struct sheet *sheet, const struct ui *ui, int selected)
{
    const struct view *view = ui->scene->view;
    sheet_line(sheet, ALIGN_CENTRE);
    sheet_line(sheet, ALIGN_CENTRE);
    for (int i = 0; i < BUTTON_COUNT; i++)
        if (is_offered(ui, i))
            sheet_button(sheet, label_of(ui->scene, i), i == selected,
                         (struct intent){buttons[i].action, i});
    sheet_line(sheet, ALIGN_CENTRE);
    sheet_wrap(sheet, ALIGN_CENTRE, INK_QUIET,
               selected == BUTTON_EVEN ? words_even_rematch(view).text
                                       : words_of(view)->deal(view).text);
}

static void draw(struct page *page, struct ui *ui)
{
    static const struct hint hints[] = {
        {N_("Enter"), N_("choose"), ACTION_NONE, false},
        {"s", N_("same deal"), ACTION_SAME_DEAL, false},
        {"p", N_("progress"), ACTION_PROGRESS, true},
        {"?", N_("help"), ACTION_HELP, false},
    };
    const struct view *view = ui->scene->view;
    int columns = ui->window.columns;
    int width = smaller(columns - 2, WIDEST_WINNINGS);
    struct sheet sheet;

    sheet_start(&sheet, ui, NULL, WIDTH);
    put_news(&sheet, ui->scene);
    put_buttons(&sheet, ui, ((struct end_page *)page)->selected);

    /* Rows go first to the words, then to cards that can be made out, and then to the banner. */
    int room = ui_room(ui) - sheet_least_height(&sheet) - 1;
    int least = winnings_least_height(view, width);
    if (least > room)
        least = winnings_height(view, (struct window){width, room});
    int banner = banner_height(smaller(room - least - 1, room / 2));
    int gap = banner > 0 ? 1 + (room - banner - least > 8) : 0;
    int cards =
        winnings_height(view, (struct window){width, larger(room - banner - gap - 2, least)});
    int top = larger(room - banner - gap - cards - 2, 0) / 2;

    if (ui->motion.party.frame)
        banner_draw_confetti((struct box){0, 0, columns, top + banner + gap}, view,
                             ui->motion.party.frame);
    banner_draw((struct box){0, top, columns, banner}, view);
    winnings_draw(ui, (struct box){(columns - width) / 2, top + banner + gap, width, cards});
    sheet.top = top + banner + gap + cards;
    /* A sheet that is short of room drops its own first blank line. */
    sheet.top += ui_room(ui) - sheet.top <= sheet.lines;
    sheet_draw(&sheet, ui, &(int){0});
    ui_draw_foot(ui, ui->note, hints, LENGTH(hints));
}

static void act(struct page *page, struct ui *ui, struct intent intent)
{
    int *selected = &((struct end_page *)page)->selected;
    enum action action = intent.action;

    *selected = cycle(*selected, intent_step(intent), BUTTON_COUNT);
    while (!is_offered(ui, *selected))
        *selected = cycle(*selected, intent_step(intent) < 0 ? -1 : 1, BUTTON_COUNT);
    if (action == ACTION_ACCEPT) {
        *selected = intent.target == NO_TARGET ? *selected : intent.target;
        action = buttons[*selected].action;
    }

    if (action == ACTION_ACCEPT)
        ui->command.kind = *selected == BUTTON_EVEN ? COMMAND_EVEN_REMATCH : COMMAND_REMATCH;
    else if (action == ACTION_SAME_DEAL)
        ui->command.kind = COMMAND_SAME_DEAL;
    else if (action == ACTION_REVIEW)
        page_push(ui, &review_page);
    else if (action == ACTION_NEW)
        page_push(ui, &form_page);
    else if (action == ACTION_QUIT)
        ui->command.kind = COMMAND_QUIT;
}

const struct page_type end_page = {
    .size = sizeof(struct end_page), .open = open_end, .draw = draw, .act = act};
