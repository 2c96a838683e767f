#include "ui/curses/widgets/winnings.h"

#include "concentration/decks/art.h"
#include "concentration/ui/words.h"
#include "ui/curses/widgets/image_card.h"

#include <string.h>

enum { TALLEST = 13, WIDEST_WORDS = 30, LONGEST_NAME = 10, NARROW = 60 };

/* A card of this height, or one without width if no such card looks good. */
static struct window card_of_height(const struct view *view, int height)
{
    static const int widths[TALLEST + 1] = {[1] = 4, [3] = 5, [4] = 9, [9] = 15, [11] = 19};
    if (view->setup.rules.kind == FACE_CARD)
        return (struct window){widths[height], height};
    if (view->has_images)
        return (struct window){height == 1 ? 12 : height > 2 ? 3 * height : 0, height};
    if (view->setup.rules.kind == FACE_TEXT)
        return (struct window){
            height == 1 || height == 3 ? smaller(2 * view->widest + 5, WIDEST_WORDS) : 0, height};
    for (int size = 0; size < ART_SIZES; size++)
        if (pictures[0].dots[size]->height == 2 * height)
            return (struct window){pictures[0].dots[size]->width, height};
    return (struct window){height == 1 ? 8 : 0, height};
}

static struct phrase badge(const struct view *view, int seat)
{
    struct phrase name = paint_shorten(words_name(&view->setup, seat).text, LONGEST_NAME);

    return phrase_format(" %s %s: %d ", glyph_of_seat(seat),
                         words_player(name.text, view->presence[seat]).text,
                         view->game.scores[seat]);
}

struct arrangement {
    struct window card;
    int indent; /* for the badges, if they stand beside the cards */
    int above;  /* or else the row that each takes */
    int per_line, step_y;
    struct window size;
};

/* With the blank one that follows. */
static int rows_of(const struct arrangement *plan, int sets)
{
    int cards = divide_up(sets, plan->per_line) * plan->step_y + (plan->card.rows == 1);
    return larger(plan->above + cards, 2);
}

static struct arrangement arrange(const struct view *view, int width, int card_height)
{
    struct arrangement plan = {.card = card_of_height(view, card_height),
                               .above = view->setup.seats > 1 && width < NARROW,
                               .step_y = card_height + (card_height > 1)};
    int most = 0;
    for (int seat = 0; seat < view->setup.seats; seat++) {
        most = larger(most, view->game.scores[seat]);
        if (view->setup.seats > 1 && !plan.above)
            plan.indent = larger(plan.indent, text_width(badge(view, seat).text) + 2);
    }
    int fitting = larger((width - plan.indent + 1) / (plan.card.columns + 1), 1);
    /* Lines of about equal length look better than a full one and a stray card. */
    plan.per_line = larger(divide_up(most, larger(divide_up(most, fitting), 1)), 1);
    plan.size = (struct window){plan.indent + plan.per_line * (plan.card.columns + 1) - 1, -1};
    for (int seat = 0; seat < view->setup.seats; seat++)
        plan.size.rows += rows_of(&plan, view->game.scores[seat]);
    return plan;
}

static struct arrangement largest_within(const struct view *view, struct window room)
{
    for (int height = TALLEST; height > 1; height--) {
        struct arrangement plan = arrange(view, room.columns, height);
        if (plan.card.columns > 0 && plan.size.rows <= room.rows &&
            plan.size.columns <= room.columns)
            return plan;
    }
    return arrange(view, room.columns, 1);
}

int winnings_least_height(const struct view *view, int width)
{
    const int heights[FACE_KINDS] = {[FACE_CARD] = 3,
                                     [FACE_PICTURE] = pictures[0].dots[ART_SMALL]->height / 2,
                                     [FACE_TEXT] = view->has_images ? 4 : 1};
    return arrange(view, width, heights[view->setup.rules.kind]).size.rows;
}

int winnings_height(const struct view *view, struct window room)
{
    return clamp(largest_within(view, room).size.rows, 0, room.rows);
}

/* One face for the set that this pick completed: its image, or its different words together. */
static struct face face_of_set(const struct view *view, const struct pick *last,
                               struct phrase *words)
{
    const struct pick *pick = last + 1 - view->game.set_size;
    struct face face = view->faces[pick->place];
    *words = phrase_format("%s", face.text);
    face.text = words->text;
    while (++pick <= last && face.kind == FACE_TEXT && !*face.image) {
        const struct face *other = &view->faces[pick->place];
        if (*other->image)
            face = *other;
        else if (strcmp(other->text, view->faces[pick[-1].place].text) != 0)
            text_append(words->text, FACE_SIZE, " = %s", other->text);
    }
    return face;
}

void winnings_draw(struct ui *ui, struct box box)
{
    const struct view *view = ui->scene->view;
    struct arrangement plan = largest_within(view, (struct window){box.width, box.height});
    struct box card = {0, 0, plan.card.columns, plan.card.rows};
    int left = box.x + larger(box.width - plan.size.columns, 0) / 2;

    image_card_order(ui, card);
    for (int seat = 0, y = box.y; seat < view->setup.seats && y < box.y + box.height; seat++) {
        int sets = view->game.scores[seat];
        int count = 0;
        if (view->setup.seats > 1)
            paint_text(left, y + (plan.above || sets == 0 ? 0 : (card.height - 1) / 2), box.width,
                       INK_SEAT(seat), badge(view, seat).text);
        for (const struct pick *pick = view->picks; count < sets; pick++) {
            if (pick->outcome != OUTCOME_MATCHED || pick->seat != seat)
                continue;
            struct phrase words;
            struct face face = face_of_set(view, pick, &words);
            card.x = left + plan.indent + count % plan.per_line * (card.width + 1);
            card.y = y + plan.above + count++ / plan.per_line * plan.step_y;
            if (card.y + card.height <= box.y + box.height)
                image_card_draw(ui, card, &face, 0, COLOUR_PAPER);
        }
        y += rows_of(&plan, sets);
    }
}
