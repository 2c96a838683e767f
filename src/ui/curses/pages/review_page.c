/* Stepping back and forth through a finished game. */
#include "concentration/ui/words.h"
#include "ui/curses/pages/page.h"
#include "ui/curses/widgets/board.h"
#include "ui/curses/widgets/header.h"
#include "ui/curses/widgets/status.h"

struct review {
    struct page page;
    struct view past; /* the game as it stood at the step being shown */
};

static void open_review(struct page *page, struct ui *ui)
{
    view_rewind(ui->scene->view, 1, &((struct review *)page)->past);
}

/* Marks the known cards that would have made the set, and names them. */
static struct phrase mark_slip(const struct view *past, const struct layout *layout)
{
    const struct pick *first = &past->picks[view_open_turn(past).first];
    struct phrase names = {""};
    int places[MAX_CARDS];

    for (int i = game_find_all(&past->game, first->key, places); i-- > 0;) {
        if (view_face(past, places[i]))
            continue;
        board_mark(layout, places[i], COLOUR_PINK, _("slip"));
        text_append(names.text, sizeof names.text, " %s", grid_name(past->grid, places[i]).text);
    }
    return phrase_format(_("Slip: had seen %s"), names.text + 1);
}

static void draw(struct page *page, struct ui *ui)
{
    static const struct hint hints[] = {
        {N_("Left"), N_("back"), ACTION_LEFT, false},
        {N_("Right"), N_("on"), ACTION_RIGHT, false},
        {N_("Tab"), N_("next slip"), ACTION_NEXT, true},
        {"s", N_("same deal"), ACTION_SAME_DEAL, true},
        {N_("Esc"), N_("close"), ACTION_CANCEL, false},
    };
    const struct view *past = &((struct review *)page)->past;
    const struct pick *pick = &past->picks[past->pick_count - 1];
    struct phrase note = phrase_format("%s", pick->remark == REMARK_LUCKY ? _("Lucky!") : "");
    struct motion still = {.picks = past->pick_count - 1};
    struct layout layout;

    if (!board_plan(&layout, past, ui->window))
        return;
    motion_advance(&still, past, ui->now);
    header_draw_titled(layout.header, past, _("Review"),
                       phrase_format(_("Turn %d, pick %d/%d"),
                                     past->game.turns + (past->game.held > 0), past->pick_count,
                                     ui->scene->view->pick_count)
                           .text);
    board_draw(&layout, past, &still, NO_PLACE, NO_SEAT);
    if (pick->remark == REMARK_SLIP)
        note = mark_slip(past, &layout);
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
        step = find(view, step, intent_step(intent), is_slip);
        if (step == past->pick_count)
            ui_answer(ui, _("No more slips."));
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
