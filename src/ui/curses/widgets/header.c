#include "ui/curses/widgets/header.h"

#include "concentration/ui/words.h"

enum { LONGEST_BADGE_NAME = 16, GAP = 1 };

static struct phrase badge_text(const struct view *view, int own_seat, int width)
{
    char name[NAME_SIZE + 4];

    paint_shorten(name, sizeof name, words_name(&view->setup, view->game.seat).text, width);
    if (view->setup.seats == 1)
        return phrase_format(" %s ", name);
    return phrase_format(
        " %s ",
        phrase_format(view->game.seat == own_seat ? _("Your turn") : _("%s's turn"), name).text);
}

static struct phrase score_text(const struct view *view, int seat, int name_width)
{
    bool to_play = seat == view->game.seat && !view->game.over;
    char name[NAME_SIZE + 4];

    if (view->setup.seats == 1)
        return phrase_format(_("%d of %s"), view->game.scores[0],
                             words_sets(view->game.set_size, view->setup.rules.sets).text);
    paint_shorten(name, sizeof name, words_name(&view->setup, seat).text, name_width);
    return phrase_format(" %s %s: %d ", to_play ? glyph(GLYPH_POINTER) : glyph_of_seat(seat),
                         words_player(name, view->presence[seat]).text, view->game.scores[seat]);
}

static int scores_width(const struct view *view, int name_width)
{
    int width = 0;

    for (int seat = 0; seat < view->setup.seats; seat++)
        width += text_width(score_text(view, seat, name_width).text) + (seat > 0 ? GAP : 0);
    return width;
}

/* As near to `middle` as `room` allows, with names shortened to fit. */
static void draw_scores(struct box room, int middle, const struct view *view)
{
    int name_width = 2 * MAX_NAME_LENGTH;
    while (name_width > 1 && scores_width(view, name_width) > room.width)
        name_width = name_width > 16 ? name_width - 8 : name_width - 1;
    int width = scores_width(view, name_width);
    int x = clamp(middle - width / 2, room.x, room.x + room.width - width);
    for (int seat = 0; seat < view->setup.seats; seat++) {
        bool coloured = view->setup.seats > 1 && (palette_has_colour() || seat == view->game.seat);
        x += paint_text(x, room.y, room.x + room.width - x, coloured ? INK_SEAT(seat) : INK_PLAIN,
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
        paint_text(box.x, box.y, box.width - count_width - 1, INK_SEAT(view->game.seat), badge);
    paint_text(box.x + box.width - count_width, box.y, count_width, INK_PLAIN, count);
    draw_scores(scores, box.x + box.width / 2, view);
}

void header_draw(struct box box, const struct view *view, int own_seat, const char *standing)
{
    struct phrase count = phrase_format("%s", standing);
    struct phrase series = words_series(view, glyph(GLYPH_DASH));
    int name_width = 3;
    for (int seat = 0; seat < view->setup.seats; seat++)
        name_width =
            clamp(text_width(words_name(&view->setup, seat).text), name_width, LONGEST_BADGE_NAME);
    int badge_width = larger(name_width + text_width(phrase_format(_("%s's turn"), "").text),
                             text_width(_("Your turn"))) +
                      3;

    /* Where there is no room for both, the series takes the place of the turn count. */
    int room =
        box.width - badge_width - (box.height == 1 ? scores_width(view, LONGEST_BADGE_NAME) : 0);
    if (*series.text && text_width(series.text) + text_width(count.text) + 4 <= room)
        count = phrase_format("%s   %s", series.text, count.text);
    else if (*series.text)
        paint_shorten(count.text, sizeof count.text, series.text, larger(room - 1, box.width / 2));
    draw(box, view, badge_text(view, own_seat, name_width).text, badge_width,
         phrase_format("%s ", count.text).text);
}

void header_draw_titled(struct box box, const struct view *view, const char *title,
                        const char *standing)
{
    struct phrase badge = phrase_format(" %s ", title);
    draw(box, view, badge.text, text_width(badge.text) + 1, phrase_format("%s ", standing).text);
}
