/* The rules, the keys and the ways to play; or, over the review, how to read that. */
#include "concentration/ui/words.h"
#include "ui/curses/pages/page.h"
#include "ui/curses/widgets/sheet.h"

enum { WIDTH = 72 };

static bool is_for_hidden_cards(enum action action)
{
    return action == ACTION_NEXT || action == ACTION_REVIEW || action == ACTION_SAME_DEAL;
}

/* Two keys share a line where both fit. */
static void put_keys(struct sheet *sheet, const struct ui *ui, const struct binding keys[],
                     int count)
{
    int half = sheet->width / 2;
    int keys_width = 0;
    bool beside = false;
    for (int i = 0; i < count; i++)
        keys_width = larger(keys_width, keys[i].keys ? text_width(_(keys[i].keys)) + 2 : 0);
    for (const struct binding *key = keys; key < keys + count; key++) {
        if (!key->keys || !ui_allows(ui, key->action) ||
            (way_of(&ui->scene->view->setup)->face_up && is_for_hidden_cards(key->action)))
            continue;
        const char *name = _(key->keys);
        const char *meaning =
            key->action == ACTION_QUIT && ui_quits_to_lobby(ui) ? _("lobby") : _(key->meaning);
        beside =
            !beside && key > keys && sheet->x < half && keys_width + text_width(meaning) <= half;
        for (; *meaning; name = "") {
            if (beside)
                sheet->x = half;
            else
                sheet_line(sheet, ALIGN_LEFT);
            sheet_put(sheet, INK_ACCENT, keys_width, name);
            sheet_put(sheet, INK_PLAIN, 0,
                      text_wrap_line(&meaning, sheet->width - keys_width).text);
        }
    }
    sheet_line(sheet, ALIGN_LEFT);
}

static void put_paragraph(struct sheet *sheet, const char *text)
{
    sheet_wrap(sheet, ALIGN_LEFT, INK_PLAIN, text);
    if (*text)
        sheet_line(sheet, ALIGN_LEFT);
}

static void put_review(struct sheet *sheet, const struct ui *ui)
{
    static const struct binding keys[] = {
        {.keys = N_("Left, Right"), .meaning = N_("step a pick")},
        {.keys = N_("Up, Down"), .meaning = N_("step a turn")},
        {.keys = N_("Tab"), .meaning = N_("next costly pick")},
        {.keys = N_("Home"), .meaning = N_("the summary")},
    };
    const struct view *view = ui->scene->view;
    put_keys(sheet, ui, keys, LENGTH(keys));
    put_paragraph(sheet, words_rule(view).text);
    if (ui->scene->coach.verdicts && view->setup.seats > 1)
        sheet_wrap(sheet, ALIGN_LEFT, INK_PLAIN,
                   _("The chart shows each side's chance of winning against best play."));
    for (enum cause cause = 0; cause < CAUSE_COUNT; cause++)
        sheet_wrap(sheet, ALIGN_LEFT, INK_PLAIN, words_cause(view, &ui->scene->coach, cause).text);
}

static bool offers_ways(const struct page *page, const struct ui *ui)
{
    return page->under->type != &review_page && ui->scene->role == ROLE_LOCAL;
}

static void put_ways(struct sheet *sheet)
{
    int width = 0;
    for (int way = 0; way < WAY_COUNT; way++)
        width = larger(width, text_width(_(ways[way]->words->choice)) + 1);
    sheet_wrap(sheet, ALIGN_LEFT, INK_PLAIN, _("Press a number, or click, to play:"));
    for (int way = 0; way < WAY_COUNT; way++) {
        struct intent click = {ACTION_ACCEPT, way};
        sheet_line(sheet, ALIGN_LEFT);
        sheet_put(sheet, INK_ACCENT, 3, phrase_format("%d", way + 1).text)->intent = click;
        sheet_put(sheet, INK_STRONG, width, _(ways[way]->words->choice))->intent = click;
        sheet_follow(sheet, INK_PLAIN, _(ways[way]->words->about));
    }
}

static void draw(struct page *page, struct ui *ui)
{
    static const struct hint hints[] = {
        {N_("Esc"), N_("close"), ACTION_CANCEL, false},
        {N_("Down"), N_("more"), ACTION_DOWN, false},
    };
    const struct setup *setup = &ui->scene->view->setup;
    bool in_review = page->under->type == &review_page;
    struct sheet sheet;

    sheet_start(&sheet, ui, in_review ? _("How to read the review") : _("How to play"), WIDTH);
    if (in_review) {
        put_review(&sheet, ui);
    } else {
        put_paragraph(&sheet, scene_describe_server(ui->scene));
        put_paragraph(&sheet, words_how_to_play(setup).text);
        put_keys(&sheet, ui, bindings, binding_count);
    }
    if (offers_ways(page, ui))
        put_ways(&sheet);
    sheet_line(&sheet, ALIGN_LEFT);
    sheet_wrap(
        &sheet, ALIGN_LEFT, INK_PLAIN,
        way_of(setup)->face_up
            ? _("Each day brings what is due and twenty new sets. It ends at four in the morning.")
            : _("A slip is a miss although the matching cards had been shown."));
    if (setup->seats == 1 && way_of(setup)->coached)
        sheet_wrap(&sheet, ALIGN_LEFT, INK_PLAIN,
                   _("Par is the mean number of turns for a perfect memory."));
    bool more = sheet_draw(&sheet, ui, &page->scroll);
    ui_draw_foot(ui, ui->note, hints, more ? 2 : 1);
}

static void act(struct page *page, struct ui *ui, struct intent intent)
{
    page_scroll(page, intent);
    if (intent.action != ACTION_ACCEPT)
        return;
    page_pop(ui);
    if (intent.target != NO_TARGET)
        page_push_form(ui, intent.target);
}

static bool type(struct page *page, struct ui *ui, int code)
{
    bool is_way = offers_ways(page, ui) && code >= '1' && code < '1' + WAY_COUNT;
    if (is_way)
        act(page, ui, (struct intent){ACTION_ACCEPT, code - '1'});
    return is_way;
}

const struct page_type help_page = {
    .size = sizeof(struct page), .draw = draw, .type = type, .act = act};
