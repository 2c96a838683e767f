/* Stepping back and forth through a finished game. Step 0 sums it up. */
#include "concentration/computer/coach.h"
#include "concentration/ui/words.h"
#include "ui/curses/pages/page.h"
#include "ui/curses/widgets/board.h"
#include "ui/curses/widgets/face.h"
#include "ui/curses/widgets/header.h"
#include "ui/curses/widgets/sheet.h"
#include "ui/curses/widgets/status.h"
#include "ui/curses/widgets/ui.h"

enum { WIDEST_CHART = 120, TALL_WINDOW = 30, SUMMARY_WIDTH = 72 };

struct review {
    struct page page;
    int visited;      /* how many of the costly picks Tab has gone through */
    struct view past; /* the game as it stood at the step being shown */
};

/* True if there is more below. */
static bool draw_summary(struct page *page, struct ui *ui)
{
    const struct view *view = ui->scene->view;
    const struct coach *coach = &ui->scene->coach;
    struct sheet sheet;

    sheet_start(&sheet, ui, _("Review"), SUMMARY_WIDTH);
    sheet_wrap(&sheet, ALIGN_LEFT, INK_STRONG, words_course(view, ui->scene->par).text);
    sheet_wrap(&sheet, ALIGN_LEFT, INK_STRONG, words_decided(view, coach).text);
    for (int seat = 0; seat < view->setup.seats; seat++) {
        sheet_line(&sheet, ALIGN_LEFT);
        sheet_line(&sheet, ALIGN_LEFT);
        sheet_put(&sheet, INK_SEAT(seat), 0,
                  phrase_format(" %s %s ", glyph_of_seat(seat), words_name(&view->setup, seat).text)
                      .text);
        sheet_follow(&sheet, INK_PLAIN, words_tally(view, seat).text);
        sheet_wrap(&sheet, ALIGN_LEFT, INK_PLAIN, words_parts(view, coach, seat).text);
        sheet_wrap(&sheet, ALIGN_LEFT, INK_PLAIN, words_nudged_turns(view, seat).text);
    }
    sheet_line(&sheet, ALIGN_LEFT);
    sheet_wrap(&sheet, ALIGN_LEFT, INK_PLAIN, words_of(view)->deal(view).text);
    if (coach->verdicts)
        sheet_line(&sheet, ALIGN_LEFT);
    for (enum cause cause = 0; cause < CAUSE_COUNT; cause++)
        sheet_wrap(&sheet, ALIGN_LEFT, INK_QUIET, words_cause(view, coach, cause).text);
    return sheet_draw(&sheet, ui, &page->scroll);
}

/* Marks the cards that would have been better, and says why. */
static struct phrase explain(const struct view *past, const struct ui *ui,
                             const struct layout *layout)
{
    const struct scene *scene = ui->scene;
    int pick = past->pick_count - 1;
    int places[MAX_CARDS];
    int count = 0;
    struct phrase slip = words_slip(past, places, &count);
    struct phrase cost = words_cost(scene->view, &scene->coach, pick);

    if (*words_nudge(past).text)
        return words_nudge(past);
    for (int i = 0; i < count; i++)
        board_mark(ui, layout, places[i], _("slip"));
    if (count > 0 || !*cost.text)
        return past->picks[pick].remark == REMARK_LUCKY ? phrase_format(_("Lucky!")) : slip;
    board_mark(ui, layout, scene->coach.verdicts[pick].better, _("better"));
    return past->setup.seats == 1 ? cost : words_advice(scene->view, &scene->coach, pick);
}

/* The first seat's chance of winning rises from the bottom. */
static void draw_column(struct box box, double chance)
{
    static const char *const eighths[] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇"};
    bool fine = glyphs_repertoire() == REPERTOIRE_UNICODE;
    bool colour = palette_has_colour();
    int height = (int)(chance * box.height * 8 + 0.5);
    for (int row = 0; row < box.height; row++, height -= 8) {
        struct box cell = {box.x, box.y + box.height - 1 - row, 1, 1};
        int filled = fine ? clamp(height, 0, 8) : height >= 4 ? 8 : 0;
        if (filled == 8)
            paint_fill(cell, INK_SEAT(0), " ");
        else
            paint_fill(cell, colour ? INK(COLOUR_SEAT, COLOUR_SEAT + 1) : INK_PLAIN,
                       filled == 0 && !colour ? glyph(GLYPH_DOT) : eighths[filled]);
    }
}

/* The last row marks `step`, and a click on a column asks for the step that it shows. */
static void draw_chart(struct ui *ui, struct box box, int step)
{
    const struct verdict *verdicts = ui->scene->coach.verdicts;
    int picks = ui->scene->view->pick_count;
    for (int x = 0; x < box.width; x++) {
        int pick = (int)((int64_t)(x + 1) * picks - 1) / box.width;
        draw_column((struct box){box.x + x, box.y, 1, box.height - 1}, verdicts[pick].after);
        ui_add_hotspot(ui, (struct box){box.x + x, box.y, 1, box.height}, ACTION_FOCUS, pick + 1);
    }
    paint_text(box.x + (2 * step - 1) * box.width / (2 * picks), box.y + box.height - 1, 1,
               INK_STRONG, "^");
}

/* The chart, and under it one pair of percentages, unless they leave no room for the cards or their
 * drawings. Returns the rows that are left for the board. */
static int draw_chances(struct ui *ui, const struct view *past)
{
    const struct coach *coach = &ui->scene->coach;
    struct window rest = ui->window;
    int width = smaller(rest.columns - 2, WIDEST_CHART);
    int chart = rest.rows >= TALL_WINDOW ? 5 : 3;
    int lines = rest.columns >= SUMMARY_WIDTH ? 1 : 2;
    struct layout whole;
    struct layout layout;

    /* The board's last row is the hints', so it can be the first of these. */
    rest.rows -= chart + 1;
    if (!coach->verdicts || past->setup.seats == 1 || !layout_plan(&layout, past, rest) ||
        (past->setup.rules.kind == FACE_PICTURE && !face_fits_picture(layout.first_card) &&
         layout_plan(&whole, past, ui->window) &&
         whole.first_card.height > layout.first_card.height))
        return ui->window.rows;
    int first = (int)(100 * coach->verdicts[past->pick_count - 1].after + 0.5);
    struct phrase figures = words_cost(ui->scene->view, coach, past->pick_count - 1);
    if (!*figures.text)
        figures = phrase_format("%s %d%%   %s %d%%", glyph_of_seat(0), first, glyph_of_seat(1),
                                100 - first);
    draw_chart(ui,
               (struct box){(rest.columns - width) / 2, rest.rows - 1, width, chart + 1 - lines},
               past->pick_count);
    status_draw_note((struct box){0, ui->window.rows - 1 - lines, rest.columns, lines},
                     figures.text);
    return rest.rows;
}

static void draw_pick(const struct view *past, struct ui *ui)
{
    struct motion still = {.picks = past->pick_count - 1};
    struct layout layout;

    if (!board_plan(&layout, past, (struct window){ui->window.columns, draw_chances(ui, past)}))
        return;
    motion_advance(&still, past, ui->now);
    int turn = past->game.turns + (past->game.held > 0);
    /* More than two scores leave a narrow window room for the turn only. */
    struct phrase step = past->setup.seats > 2 && ui->window.columns < SUMMARY_WIDTH
                             ? phrase_format(_("Turn %d"), turn)
                             : phrase_format(_("Turn %d, pick %d/%d"), turn, past->pick_count,
                                             ui->scene->view->pick_count);
    header_draw_titled(layout.header, past, _("Review"), "", step.text);
    board_draw(ui, &layout, past, &still, NO_PLACE, NO_SEAT);
    struct phrase note = explain(past, ui, &layout);
    /* The answer to a key may take the coach's place, but a warning may not. */
    if (*ui->note && ui->now >= ui->note_until)
        status_draw_note(layout.status, ui->note);
    else if (*note.text)
        status_draw_note(layout.status, note.text);
    else
        status_draw(layout.status, past, "", ui->note);
}

static void draw(struct page *page, struct ui *ui)
{
    static const struct hint hints[] = {
        {N_("Down"), N_("more"), ACTION_DOWN, false},   {N_("Left"), N_("back"), ACTION_LEFT, true},
        {N_("Right"), N_("on"), ACTION_RIGHT, false},   {N_("Tab"), N_("tips"), ACTION_NEXT, false},
        {"s", N_("same deal"), ACTION_SAME_DEAL, true}, {"?", N_("help"), ACTION_HELP, false},
        {N_("Esc"), N_("close"), ACTION_CANCEL, false},
    };
    struct review *review = (struct review *)page;
    bool more = false;
    if (review->past.pick_count == 0)
        more = draw_summary(page, ui);
    else
        draw_pick(&review->past, ui);
    ui_draw_foot(ui, review->past.pick_count == 0 ? ui->note : "", hints + !more,
                 LENGTH(hints) - !more);
}

/* The nearest step in a direction that `wanted` accepts, or the present one. */
static int find(const struct view *view, int from, int direction,
                bool (*wanted)(const struct pick *))
{
    for (int step = from + direction; step >= 1 && step <= view->pick_count; step += direction)
        if (wanted(&view->picks[step - 1]))
            return step;
    return from;
}

static bool ends_turn(const struct pick *pick)
{
    return pick->outcome != OUTCOME_TURNED;
}

static bool is_slip(const struct pick *pick)
{
    return pick->remark == REMARK_SLIP;
}

/* The worst first, round and round; where the game is not solved, the slips in order. */
static int next_costly(struct review *review, struct ui *ui, int direction)
{
    const struct coach *coach = &ui->scene->coach;
    int now = review->past.pick_count;
    if (coach->costly_count > 0) {
        review->visited = 1 + cycle(review->visited - (review->visited > 0 || direction > 0),
                                    direction, coach->costly_count);
        return coach->costly[review->visited - 1] + 1;
    }
    int step = find(ui->scene->view, now, direction, is_slip);
    if (step == now)
        ui_answer(ui, coach->verdicts ? _("No pick cost anything.") : _("No more slips."));
    return step;
}

static void act(struct page *page, struct ui *ui, struct intent intent)
{
    struct view *past = &((struct review *)page)->past;
    const struct view *view = ui->scene->view;
    int step = past->pick_count;

    switch (intent.action) {
    case ACTION_LEFT:
        step--;
        break;
    case ACTION_RIGHT:
    case ACTION_ACCEPT:
        step++;
        break;
    case ACTION_UP:
    case ACTION_DOWN:
        if (step == 0)
            page->scroll += intent_step(intent);
        else
            step = find(view, step, intent_step(intent), ends_turn);
        break;
    case ACTION_NEXT:
    case ACTION_PREVIOUS:
        step = next_costly((struct review *)page, ui, intent_step(intent));
        break;
    case ACTION_FOCUS:
        step = intent.target;
        break;
    case ACTION_FIRST:
    case ACTION_LAST:
        step = intent.action == ACTION_FIRST ? 0 : view->pick_count;
        break;
    case ACTION_SAME_DEAL:
        ui->command = (struct command){.kind = COMMAND_SAME_DEAL};
        break;
    default:
        break;
    }
    view_rewind(view, clamp(step, 0, view->pick_count), past);
}

static void close_review(struct page *page)
{
    view_free(&((struct review *)page)->past);
}

const struct page_type review_page = {
    .size = sizeof(struct review), .draw = draw, .act = act, .close = close_review};
