#include "ui/curses/widgets/header.h"

#include "concentration/ui/words.h"

enum { LONGEST_BADGE_NAME = 16, GAP = 2 };

static struct phrase badge_text(const struct view *view, int own_seat, int width)
{
    char name[NAME_SIZE + 4];

    paint_shorten(name, sizeof name, view->setup.names[view->game.seat], width);
    if (view->setup.seats == 1)
        return phrase_format(" %s ", name);
    return view->game.seat == own_seat ? phrase_format(" Your turn ")
                                       : phrase_format(" %s's turn ", name);
}

static struct phrase score_text(const struct view *view, int seat, int name_width)
{
    bool to_play = seat == view->game.seat && !view->game.over;
    char name[NAME_SIZE + 4];

    if (view->setup.seats == 1)
        return phrase_format("%d of %s", view->game.scores[0],
                             words_sets(view->game.set_size, view->setup.rules.sets).text);
    paint_shorten(name, sizeof name, view->setup.names[seat], name_width);
    return phrase_format("%s %s%s: %d", to_play ? glyph(GLYPH_POINTER) : " ", name,
                         view->presence[seat] == PRESENCE_AWAY ? " (away)" : "",
                         view->game.scores[seat]);
}

static int scores_width(const struct view *view, int name_width)
{
    int width = 0;

    for (int seat = 0; seat < view->setup.seats; seat++)
        width += text_width(score_text(view, seat, name_width).text) + (seat > 0 ? GAP : 0);
    return width;
}

/* As near to `middle` as `room` allows, with names shortened to fit. */
static void draw_scores(struct box room, int middle, const struct view *view, struct ink to_play)
{
    int name_width = 2 * MAX_NAME_LENGTH;

    while (name_width > 1 && scores_width(view, name_width) > room.width)
        name_width = name_width > 16 ? name_width - 8 : name_width - 1;

    int width = scores_width(view, name_width);
    int x = clamp(middle - width / 2, room.x, room.x + room.width - width);
    for (int seat = 0; seat < view->setup.seats; seat++) {
        struct ink ink = seat == view->game.seat && !view->game.over ? to_play : INK_PLAIN;
        x += paint_text(x, room.y, room.x + room.width - x, ink,
                        score_text(view, seat, name_width).text) +
             GAP;
    }
}

/* `badge_width` is the most that the badge ever takes, so that the scores stay where they are. */
static void draw(struct box box, const struct view *view, const char *badge, int badge_width,
                 const char *count)
{
    int count_width = text_width(count);
    struct box scores = {box.x, box.y + 1, box.width, 1};

    if (box.height == 1) {
        /* The pointer in the scores also shows whose turn it is, so the badge gives way to them. */
        if (badge_width + scores_width(view, LONGEST_BADGE_NAME) + count_width + GAP > box.width)
            badge_width = 0;
        scores = (struct box){box.x + badge_width, box.y,
                              box.width - badge_width - count_width - GAP, 1};
    }
    if (badge_width > 0)
        paint_text(box.x, box.y, box.width - count_width - 1, INK_CHOSEN, badge);
    paint_text(box.x + box.width - count_width, box.y, count_width, INK_PLAIN, count);
    draw_scores(scores, box.x + box.width / 2, view, badge_width > 0 ? INK_STRONG : INK_CHOSEN);
}

void header_draw(struct box box, const struct view *view, int own_seat, const char *clock)
{
    struct phrase count = phrase_format("Turn %d%s%s ", view->game.turns + !view->game.over,
                                        clock ? "  " : "", clock ? clock : "");
    int name_width = (int)sizeof "You";

    for (int seat = 0; seat < view->setup.seats; seat++)
        name_width = clamp(text_width(view->setup.names[seat]), name_width, LONGEST_BADGE_NAME);
    draw(box, view, badge_text(view, own_seat, name_width).text,
         name_width + (int)sizeof " 's turn ", count.text);
}

void header_draw_review(struct box box, const struct view *past, int picks)
{
    static const char badge[] = " Review ";
    struct phrase count = phrase_format(
        "Turn %d, pick %d/%d ", past->game.turns + (past->game.held > 0), past->pick_count, picks);

    draw(box, past, badge, (int)sizeof badge, count.text);
}
