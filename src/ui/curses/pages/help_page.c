/* The rules and the keys. */
#include "concentration/ui/words.h"
#include "ui/curses/pages/page.h"
#include "ui/curses/widgets/sheet.h"

enum { WIDTH = 68 };

struct help {
    struct page page;
    int scroll;
};

static bool is_for_hidden_cards(enum action action)
{
    return action == ACTION_NEXT || action == ACTION_REVIEW || action == ACTION_SAME_DEAL;
}

static void draw(struct page *page, struct ui *ui)
{
    static const struct hint hints[] = {
        {N_("Esc"), N_("close"), ACTION_CANCEL, false},
        {N_("Down"), N_("more"), ACTION_DOWN, false},
    };
    struct sheet sheet;

    bool learning = way_of(&ui->scene->view->setup)->face_up;
    int keys_width = 0;
    for (int i = 0; i < binding_count; i++)
        keys_width = larger(keys_width, bindings[i].keys ? text_width(_(bindings[i].keys)) + 2 : 0);
    sheet_start(&sheet, ui, _("How to play"), WIDTH);
    sheet_wrap(
        &sheet, ALIGN_LEFT, INK_PLAIN,
        page->under->type == &review_page && ui->scene->coach.verdicts &&
                ui->scene->view->setup.seats > 1
            ? _("The chart shows each side's chance of winning against best play. Memory, choice "
                "and luck say how many points of that chance each player's own picks won or lost.")
            : words_how_to_play(&ui->scene->view->setup).text);
    sheet_line(&sheet, ALIGN_LEFT);
    for (int i = 0; i < binding_count; i++) {
        if (!bindings[i].keys || !ui_allows(ui, bindings[i].action) ||
            (learning && is_for_hidden_cards(bindings[i].action)))
            continue;
        const char *keys = _(bindings[i].keys);
        for (const char *meaning = _(bindings[i].meaning); *meaning; keys = "") {
            struct phrase line;
            text_wrap_line(&meaning, sheet.width - keys_width, line.text, sizeof line.text);
            sheet_line(&sheet, ALIGN_LEFT);
            sheet_put(&sheet, INK_ACCENT, keys_width, keys);
            sheet_put(&sheet, INK_PLAIN, 0, line.text);
        }
    }
    sheet_line(&sheet, ALIGN_LEFT);
    sheet_wrap(
        &sheet, ALIGN_LEFT, INK_PLAIN,
        learning ? _("The last set matches by itself, so it does not count as known.")
                 : _("A slip is a miss although the matching cards had been shown. Par is the mean "
                     "number of turns for a perfect memory."));
    bool more = sheet_draw(&sheet, ui, &((struct help *)page)->scroll);
    ui_draw_note(ui);
    ui_draw_hints(ui, hints, more ? 2 : 1);
}

static void act(struct page *page, struct ui *ui, struct intent intent)
{
    ((struct help *)page)->scroll += intent_step(intent);
    if (intent.action == ACTION_ACCEPT)
        page_pop(ui);
}

const struct page_type help_page = {.size = sizeof(struct help), .draw = draw, .act = act};
