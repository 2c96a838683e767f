/* The end of a round of learning: its sets side by side. */
#include "concentration/ui/words.h"
#include "ui/curses/pages/page.h"
#include "ui/curses/widgets/sheet.h"

enum { WIDEST = 110, NARROWEST = 44, MARK_WIDTH = 2, GAP = 3 };

struct round_page {
    struct page page;
    int scroll;
};

static void put_set(struct sheet *sheet, const struct scene *scene, int key, int width)
{
    const struct view *view = scene->view;
    const char *rest[MAX_SET_SIZE] = {0};
    bool missed = schedule_was_missed(view, key);
    struct ink ink = missed ? INK(COLOUR_BLACK, COLOUR_ROSE) : INK_PLAIN;

    for (int side = 0; side < view->game.set_size; side++)
        rest[side] = view->faces[scene->lesson->places[key][side]].text;
    for (bool first = true, more = true; more; first = false) {
        sheet_line(sheet, ALIGN_CENTRE);
        sheet_put(sheet, ink, MARK_WIDTH, first && missed ? "X" : "");
        more = false;
        for (int side = 0; side < view->game.set_size; side++) {
            char line[FACE_SIZE + 1];
            text_hyphenate_line(&rest[side], width, line, sizeof line);
            if (side > 0)
                sheet_put(sheet, ink, GAP, first ? " =" : "");
            sheet_put(sheet, ink, width, side == 0 ? text_pad(line, -width).text : line);
            more |= *rest[side] != '\0';
        }
    }
}

static void draw(struct page *page, struct ui *ui)
{
    static const struct hint hints[] = {
        {N_("Enter"), N_("next round"), ACTION_ACCEPT, false},
        {"s", N_("face down"), ACTION_SAME_DEAL, false},
        {"n", N_("new"), ACTION_NEW, true},
        {"q", N_("quit"), ACTION_QUIT, true},
    };
    const struct scene *scene = ui->scene;
    const struct view *view = scene->view;
    int sides = view->game.set_size;
    int fixed = MARK_WIDTH + GAP * (sides - 1);
    struct sheet sheet;

    sheet_start(&sheet, ui, words_lesson(scene->lesson).text,
                clamp(fixed + sides * view->widest, NARROWEST, WIDEST));
    sheet_wrap(&sheet, ALIGN_CENTRE, INK_STRONG, words_of(view)->result(view).text);
    sheet_wrap(&sheet, ALIGN_CENTRE, INK_ACCENT, words_lesson_done(scene->lesson).text);
    sheet_line(&sheet, ALIGN_LEFT);
    for (int key = 0; key < view->setup.rules.sets; key++)
        put_set(&sheet, scene, key, clamp((sheet.width - fixed) / sides, 1, view->widest));
    sheet_line(&sheet, ALIGN_LEFT);
    if (!schedule_was_missed(view, view->picks[view->pick_count - 1].key))
        sheet_wrap(&sheet, ALIGN_CENTRE, INK_QUIET,
                   _("The last set matches by itself, so it does not count as known."));
    sheet_draw(&sheet, ui, &((struct round_page *)page)->scroll);
    ui_draw_note(ui);
    ui_draw_hints(ui, hints, LENGTH(hints));
}

static void act(struct page *page, struct ui *ui, struct intent intent)
{
    ((struct round_page *)page)->scroll += intent_step(intent);
    if (intent.action == ACTION_ACCEPT)
        ui->command = (struct command){.kind = COMMAND_REMATCH};
    else if (intent.action == ACTION_SAME_DEAL)
        ui->command = (struct command){.kind = COMMAND_SAME_DEAL};
}

const struct page_type round_page = {.size = sizeof(struct round_page), .draw = draw, .act = act};
