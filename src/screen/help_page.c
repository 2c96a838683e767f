#include "concentration/screen/help_page.h"

#include "concentration/front/words.h"
#include "concentration/screen/sheet.h"

enum { WIDTH = 68, KEYS_WIDTH = 14 };

static int scroll;

static void open_page(struct ui *ui)
{
    (void)ui;
    scroll = 0;
}

static void draw(struct ui *ui)
{
    static const struct hint hints[] = {
        {"Esc", "close", ACTION_CANCEL, false},
        {"Down", "more", ACTION_DOWN, false},
    };
    const struct view *view = ui->scene->view;
    struct sheet sheet;

    sheet_start(&sheet, ui, "How to play", WIDTH);
    sheet_wrap(
        &sheet, ALIGN_LEFT, INK_PLAIN,
        words_format(
            "Turn %s to take them and play again. A card that does not match ends the turn, and "
            "the missed cards stay up until the next pick. %s",
            words_goal(&view->setup.rules).text,
            view->setup.seats > 1 ? "Whoever takes the most wins." : "Play for the fewest turns.")
            .text);
    sheet_line(&sheet, ALIGN_LEFT);
    for (int i = 0; i < binding_count; i++) {
        if (!bindings[i].keys || !page_allows(ui, bindings[i].action))
            continue;
        sheet_line(&sheet, ALIGN_LEFT);
        sheet_put(&sheet, INK_ACCENT, KEYS_WIDTH, bindings[i].keys);
        sheet_put(&sheet, INK_PLAIN, 0, bindings[i].meaning);
    }
    sheet_line(&sheet, ALIGN_LEFT);
    sheet_wrap(&sheet, ALIGN_LEFT, INK_PLAIN,
               "A slip is a miss although the matching cards had been shown. Par is the mean "
               "number of turns for a perfect memory.");

    bool more = sheet_draw(&sheet, ui, &scroll);
    page_draw_hints(ui, hints, more ? 2 : 1);
}

static void act(struct ui *ui, struct intent intent)
{
    scroll += intent_step(intent);
    if (intent.action == ACTION_ACCEPT)
        ui->page = ui->under_help;
}

const struct page help_page = {open_page, draw, NULL, act};
