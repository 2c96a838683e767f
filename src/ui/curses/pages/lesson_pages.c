/* The pages around a round of learning: the end of the day, the new sets, and the round's end. */
#include "concentration/ui/words.h"
#include "ui/curses/pages/page.h"
#include "ui/curses/widgets/image_card.h"
#include "ui/curses/widgets/sheet.h"

#include <string.h>

enum { WIDEST = 110, NARROWEST = 44, MARK_WIDTH = 2, GAP = 3 };

static const struct face *face_of(const struct scene *scene, int key, int side)
{
    return &scene->view->faces[scene->lesson->places[key][side]];
}

static void start_sheet(struct sheet *sheet, const struct ui *ui, const char *title)
{
    int sides = ui->scene->view->game.set_size;
    sheet_start(
        sheet, ui, title,
        clamp(MARK_WIDTH + GAP * (sides - 1) + sides * ui->scene->view->widest, NARROWEST, WIDEST));
}

/* In columns, or as running text if a column would break one of its words. */
static void put_set(struct sheet *sheet, const struct scene *scene, int key)
{
    int sides = scene->view->game.set_size;
    int width =
        clamp((sheet->width - MARK_WIDTH - GAP * (sides - 1)) / sides, 1, scene->view->widest);
    const char *rest[MAX_SET_SIZE] = {0};
    bool missed = schedule_was_missed(scene->view, key);
    struct ink ink = missed ? INK(COLOUR_BLACK, COLOUR_ROSE) : INK_PLAIN;
    char text[SET_TEXT_SIZE];

    for (int side = 0; side < sides; side++)
        rest[side] = face_of(scene, key, side)->text;
    words_set(rest, sides, text);
    if (text_longest_word(text) > width) {
        rest[0] = text;
        sides = 1;
        width = larger(sheet->width - MARK_WIDTH, 1);
    }
    for (bool first = true, more = true; more; first = false) {
        sheet_line(sheet, ALIGN_CENTRE);
        sheet_put(sheet, ink, MARK_WIDTH, first && missed ? "X" : "");
        more = false;
        for (int side = 0; side < sides; side++) {
            struct phrase line = text_hyphenate_line(&rest[side], width);
            if (side > 0)
                sheet_put(sheet, ink, GAP, first ? " =" : "");
            sheet_put(sheet, ink, width,
                      side == 0 && sides > 1 ? text_pad(line.text, -width).text : line.text);
            more |= *rest[side] != '\0';
        }
    }
}

/* Images must be seen to be met, so such sets are laid out as cards, two sets to a row. */
static bool draw_as_cards(struct ui *ui, const int keys[], int count)
{
    int sides = ui->scene->view->game.set_size;
    int abreast = count > 2 ? 2 : 1;
    struct window cell = {ui->window.columns / abreast,
                          (ui_room(ui) - 2) / divide_up(count, abreast)};
    struct box card = {.width = (cell.columns - 3) / sides - 1, .height = cell.rows - 1};
    if (!ui->scene->view->has_images || card.height < 3 || card.width < 8)
        return false;
    paint_centred(0, 0, ui->window.columns, INK_STRONG, _("New sets"));
    image_card_order(ui, card);
    for (int i = 0; i < count * sides; i++) {
        const struct face *face = face_of(ui->scene, keys[i / sides], i % sides);
        card.x = 2 + i / sides % abreast * cell.columns + i % sides * (card.width + 1);
        card.y = 2 + i / sides / abreast * cell.rows;
        image_card_draw(ui, card, face, 0, COLOUR_PAPER);
    }
    return true;
}

static void draw_hints(struct ui *ui, const char *next, bool more)
{
    const struct hint hints[] = {
        {N_("Enter"), next, ACTION_ACCEPT, false},
        {N_("Down"), N_("more"), more ? ACTION_DOWN : ACTION_HIDDEN, false},
        {"s", N_("face down"), ui->scene->view->game.over ? ACTION_SAME_DEAL : ACTION_HIDDEN,
         false},
        {"u", N_("undo"), ACTION_UNDO, false},
        {"?", N_("help"), ACTION_HELP, true},
        {"q", N_("quit"), ACTION_QUIT, false},
    };
    ui_draw_foot(ui, ui->note, hints, LENGTH(hints));
}

static void draw_meeting(struct page *page, struct ui *ui)
{
    int keys[MAX_SETS] = {0};
    int count = 0;
    struct sheet sheet;
    start_sheet(&sheet, ui, _("New sets"));
    for (int key = 0; key < ui->scene->view->setup.rules.sets; key++) {
        if (ui->scene->lesson->is_new[key]) {
            keys[count++] = key;
            put_set(&sheet, ui->scene, key);
            sheet_line(&sheet, ALIGN_LEFT);
        }
    }
    sheet_wrap(&sheet, ALIGN_CENTRE, INK_QUIET, _("Read them, then match them."));
    draw_hints(ui, N_("match them"),
               !draw_as_cards(ui, keys, larger(count, 1)) && sheet_draw(&sheet, ui, &page->scroll));
}

static void draw_round_end(struct page *page, struct ui *ui)
{
    const struct view *view = ui->scene->view;
    struct phrase title = words_lesson(ui->scene->lesson);
    struct sheet sheet;
    start_sheet(&sheet, ui, title.text);
    sheet_wrap(&sheet, ALIGN_CENTRE, INK_STRONG, words_of(view)->result(view).text);
    sheet_line(&sheet, ALIGN_LEFT);
    for (int key = 0; key < view->setup.rules.sets; key++)
        put_set(&sheet, ui->scene, key);
    sheet_line(&sheet, ALIGN_LEFT);
    sheet_wrap(&sheet, ALIGN_CENTRE, INK_QUIET,
               _("A set is known once you recall it on a later day."));
    draw_hints(ui, N_("go on"), sheet_draw(&sheet, ui, &page->scroll));
}

static void draw_done(struct page *page, struct ui *ui)
{
    const struct lesson *lesson = ui->scene->lesson;
    struct phrase title = words_deck(lesson->deck->name);
    struct sheet sheet;
    sheet_start(&sheet, ui, title.text, NARROWEST);
    sheet_wrap(&sheet, ALIGN_CENTRE, INK_STRONG, words_return(lesson).text);
    sheet_line(&sheet, ALIGN_LEFT);
    sheet_wrap(&sheet, ALIGN_CENTRE, INK_PLAIN, words_lesson(lesson).text);
    sheet_draw(&sheet, ui, &page->scroll);
    draw_hints(ui, lesson->unmet > 0 ? N_("learn more") : N_("practise"), false);
}

static void act(struct page *page, struct ui *ui, struct intent intent)
{
    page_scroll(page, intent);
    /* A round that was dealt yesterday may show what is now to be asked. */
    if (intent.action == ACTION_ACCEPT && page->under && ui->scene->lesson->day == schedule_today())
        page_pop(ui);
    else if (intent.action == ACTION_ACCEPT)
        ui->command.kind = COMMAND_REMATCH;
    else if (intent.action == ACTION_SAME_DEAL && !page->under)
        ui->command.kind = COMMAND_SAME_DEAL;
}

static const struct page_type meeting_page = {
    .size = sizeof(struct page), .draw = draw_meeting, .act = act};
static const struct page_type done_page = {
    .size = sizeof(struct page), .draw = draw_done, .act = act};
const struct page_type round_page = {
    .size = sizeof(struct page), .draw = draw_round_end, .act = act};

void page_begin_lesson(struct ui *ui)
{
    const struct lesson *lesson = ui->scene->lesson;
    if (lesson->is_question)
        page_reset(ui, &question_page);
    if (memchr(lesson->is_new, true, sizeof lesson->is_new))
        page_push(ui, &meeting_page);
    if (lesson->day_is_done)
        page_push(ui, &done_page);
}
