#include "concentration/screen/review_page.h"

#include "concentration/front/words.h"
#include "concentration/screen/board.h"
#include "concentration/screen/header.h"
#include "concentration/screen/play_page.h"
#include "concentration/screen/status.h"

/* The game as it stood at the step being shown. */
static struct view past;

static void open_page(struct ui *ui)
{
    view_rewind(ui->scene->view, 1, &past);
}

/* Marks the known cards that would have made the set, and names them. */
static struct phrase mark_slip(const struct layout *layout)
{
    const struct pick *first = &past.picks[view_open_turn(&past).first];
    struct phrase note = words_format("Slip: had seen");
    int places[MAX_CARDS];

    for (int i = memory_find_all(&past.memory, &past.game, first->event.key, places); i-- > 0;) {
        int place = places[i];
        if (view_face(&past, place))
            continue;
        board_mark(layout, place, (struct ink){COLOUR_ORANGE, COLOUR_DEFAULT, true}, "slip");
        text_append(note.text, sizeof note.text, " %s", grid_name(past.grid, place).text);
    }
    return note;
}

static void draw(struct ui *ui)
{
    static const struct hint hints[] = {
        {"Left", "back", ACTION_LEFT, false},    {"Right", "on", ACTION_RIGHT, false},
        {"Tab", "next slip", ACTION_NEXT, true}, {"s", "same deal", ACTION_SAME_DEAL, true},
        {"Esc", "close", ACTION_CANCEL, false},
    };
    const struct pick *pick = &past.picks[past.pick_count - 1];
    bool matched = pick->event.outcome == OUTCOME_MATCHED;
    struct phrase note = words_format("%s", pick->remark == REMARK_LUCKY ? "Lucky!" : "");
    struct layout layout;

    if (!play_page_plan(ui, &past, &layout))
        return;
    header_draw_review(layout.header, &past, ui->scene->view->pick_count);
    board_draw(&layout, &past, past.pick_count - (matched ? past.game.set_size : 0), NO_PLACE);
    if (pick->remark == REMARK_SLIP)
        note = mark_slip(&layout);
    status_draw(layout.status, &past, "", *ui->note ? ui->note : note.text);
    page_draw_hints(ui, hints, LENGTH(hints));
}

/* The nearest step in a direction that `wanted` accepts, or the present one. */
static int find(const struct view *view, int direction, bool (*wanted)(const struct pick *))
{
    for (int step = past.pick_count + direction; step >= 1 && step <= view->pick_count;
         step += direction)
        if (wanted(&view->picks[step - 1]))
            return step;
    return past.pick_count;
}

static bool ends_turn(const struct pick *pick)
{
    return pick->event.outcome != OUTCOME_TURNED;
}

static bool is_slip(const struct pick *pick)
{
    return pick->remark == REMARK_SLIP;
}

static void act(struct ui *ui, struct intent intent)
{
    const struct view *view = ui->scene->view;
    int step = past.pick_count;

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
        step = find(view, intent_step(intent), ends_turn);
        break;
    case ACTION_NEXT:
    case ACTION_PREVIOUS:
        step = find(view, intent_step(intent), is_slip);
        if (step == past.pick_count)
            page_answer(ui, "No more slips.");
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
    view_rewind(view, clamp(step, 1, view->pick_count), &past);
}

void review_page_free(void)
{
    view_free(&past);
}

const struct page review_page = {open_page, draw, NULL, act};
