/* Stepping back and forth through a finished game. */
#include "concentration/ui/words.h"
#include "ui/curses/pages/page.h"
#include "ui/curses/widgets/board.h"
#include "ui/curses/widgets/chances.h"
#include "ui/curses/widgets/header.h"
#include "ui/curses/widgets/status.h"

enum { WIDEST_CHART = 120, TALL_WINDOW = 30 };

struct review {
    struct page page;
    int visited;      /* how many of the costly picks Tab has gone through */
    struct view past; /* the game as it stood at the step being shown */
};

static void open_review(struct page *page, struct ui *ui)
{
    view_rewind(ui->scene->view, 1, &((struct review *)page)->past);
}

/* Marks the cards that would have been better, and says why. */
static struct phrase explain(const struct view *past, const struct ui *ui,
                             const struct layout *layout)
{
    const struct scene *scene = ui->scene;
    int pick = past->pick_count - 1;
    int places[MAX_CARDS];
    int count = 0;
    struct phrase note = words_slip(past, places, &count);
    struct phrase advice = words_advice(scene->view, &scene->coach, pick);

    for (int i = 0; i < count; i++)
        board_mark(ui, layout, places[i], _("slip"));
    if (*advice.text && count == 0)
        board_mark(ui, layout, scene->coach.verdicts[pick].better, _("better"));
    if (!*advice.text && past->picks[pick].remark == REMARK_LUCKY)
        return phrase_format(_("Lucky!"));
    return count > 0 && (!*advice.text || past->setup.seats == 1) ? note : advice;
}

/* Returns the rows that are left for the board. */
static int draw_coach(struct ui *ui, const struct view *past)
{
    const struct scene *scene = ui->scene;
    struct window rest = ui->window;
    int width = smaller(rest.columns - 2, WIDEST_CHART);
    struct phrase parts[] = {words_parts(scene->view, &scene->coach, 0),
                             words_parts(scene->view, &scene->coach, 1)};
    bool abreast = text_width(parts[0].text) + text_width(parts[1].text) + 3 <= width;
    int chart = rest.rows >= TALL_WINDOW ? 5 : 3;

    /* The board's last row is the hints', so it can be the first of these. */
    rest.rows -= chart + 2 - abreast;
    if (!*parts[0].text || !layout_plan(&(struct layout){0}, past, rest))
        return ui->window.rows;
    struct box box = {(rest.columns - width) / 2, rest.rows - 1, width, chart};
    chances_draw(ui, box, past->pick_count);
    for (int seat = 0; seat < 2; seat++)
        paint_text(box.x + (seat && abreast ? width - text_width(parts[1].text) : 0),
                   box.y + chart + (seat && !abreast), width, INK_SEAT(seat), parts[seat].text);
    return rest.rows;
}

static void draw(struct page *page, struct ui *ui)
{
    static const struct hint hints[] = {
        {N_("Left"), N_("back"), ACTION_LEFT, false},
        {N_("Right"), N_("on"), ACTION_RIGHT, false},
        {N_("Tab"), N_("costly turns"), ACTION_NEXT, true},
        {"s", N_("same deal"), ACTION_SAME_DEAL, true},
        {N_("Esc"), N_("close"), ACTION_CANCEL, false},
    };
    const struct view *past = &((struct review *)page)->past;

    struct motion still = {.picks = past->pick_count - 1};
    struct layout layout;

    if (!board_plan(&layout, past, (struct window){ui->window.columns, draw_coach(ui, past)}))
        return;
    motion_advance(&still, past, ui->now);
    header_draw_titled(layout.header, past, _("Review"),
                       phrase_format(_("Turn %d, pick %d/%d"),
                                     past->game.turns + (past->game.held > 0), past->pick_count,
                                     ui->scene->view->pick_count)
                           .text);
    board_draw(ui, &layout, past, &still, NO_PLACE, NO_SEAT);
    struct phrase note = explain(past, ui, &layout);
    status_draw(layout.status, past, "", *ui->note ? ui->note : note.text);
    ui_draw_hints(ui, hints, LENGTH(hints));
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
        step = intent.action == ACTION_FIRST ? 1 : view->pick_count;
        break;
    case ACTION_SAME_DEAL:
        ui->command = (struct command){.kind = COMMAND_SAME_DEAL};
        break;
    default:
        break;
    }
    view_rewind(view, clamp(step, 1, view->pick_count), past);
}

static void close_review(struct page *page)
{
    view_free(&((struct review *)page)->past);
}

const struct page_type review_page = {.size = sizeof(struct review),
                                      .open = open_review,
                                      .draw = draw,
                                      .act = act,
                                      .close = close_review};
