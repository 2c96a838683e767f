#include "ui/curses/widgets/header.h"

#include "concentration/game/nudge.h"
#include "concentration/ui/words.h"

enum { GAP = 2, SHORT_NAME = 8, SHORTEST_NAME = 4, MOST_STARS = 3 };

/* A star for each that is left and a dot for each that is spent; or a count, if they are many. */
static struct phrase nudges_text(const struct view *view, int seat)
{
    struct phrase stars = {""};
    int left = nudge_left(view, seat);
    if (view->setup.nudges[seat] > MOST_STARS)
        return phrase_format("%s %d ", glyph(GLYPH_STAR), left);
    for (int i = 0; i < view->setup.nudges[seat]; i++)
        text_append(stars.text, sizeof stars.text, "%s ", glyph(i < left ? GLYPH_STAR : GLYPH_DOT));
    return stars;
}

/* All that is said of one seat, apart from whose turn it is. */
static struct phrase score_text(const struct view *view, int seat, int name_width)
{
    bool to_play = seat == view->game.seat && !view->game.over;
    struct phrase name = paint_shorten(words_name(&view->setup, seat).text, name_width);

    return phrase_format(" %s %s: %d %s", to_play ? glyph(GLYPH_POINTER) : glyph_of_seat(seat),
                         words_player(name.text, view->presence[seat]).text,
                         view->game.scores[seat], nudges_text(view, seat).text);
}

static int scores_width(const struct view *view, int first, int end, int name_width)
{
    int width = 0;

    for (int seat = first; seat < end; seat++)
        width += text_width(score_text(view, seat, name_width).text);
    return width;
}

/* Writes at the left or right end of `room`, and takes that much from it. */
static void put(struct box *room, bool right, struct ink ink, const char *text)
{
    int width = clamp(text_width(text), 0, room->width);

    paint_text(right ? room->x + room->width - width : room->x, room->y, width, ink, text);
    room->x += right ? 0 : width;
    room->width -= width;
}

/* These seats in turn order, half at each end of the row, with names shortened to leave `spare`
 * columns between the halves. `turn` stands by the score of whoever is to play, if there is room.
 */
static void put_scores(struct box *room, const struct view *view, int first, int end, int spare,
                       const char *turn)
{
    int middle = first + divide_up(end - first, 2);
    int name_width = 2 * MAX_NAME_LENGTH;
    while (name_width > SHORTEST_NAME &&
           scores_width(view, first, end, name_width) + spare > room->width)
        name_width--;
    bool has_room =
        scores_width(view, first, end, name_width) + text_width(turn) + spare <= room->width;
    for (int i = first; i < end; i++) {
        int seat = i < middle ? i : end - 1 - (i - middle);
        put(room, i >= middle, seat == view->game.seat ? INK_SEAT(seat) : INK_SEAT_TEXT(seat),
            score_text(view, seat, name_width).text);
        if (seat == view->game.seat && has_room)
            put(room, i >= middle, INK_SEAT_TEXT(seat), turn);
    }
}

void header_draw_titled(struct box box, const struct view *view, const char *title,
                        const char *turn, const char *standing)
{
    struct box room = {box.x, box.y, box.width, 1};
    struct box below = {box.x, box.y + 1, box.width, 1};
    int width = text_width(standing);
    int seats = view->setup.seats;

    if (*title)
        put(&room, false, INK_CHOSEN, phrase_format(" %s ", title).text);
    if (seats == 1) {
        put(box.height > 1 ? &below : &room, true, INK_STRONG,
            phrase_format(_("%d of %s"), view->game.scores[0],
                          words_sets(view->game.set_size, view->setup.rules.sets).text)
                .text);
    } else if (box.height == 1) {
        put_scores(&room, view, 0, seats, width + GAP, turn);
    } else if (seats == 2) {
        put_scores(&below, view, 0, seats, 0, "");
        if (text_width(turn) + width + GAP <= room.width)
            put(&room, view->game.seat == 1, INK_SEAT_TEXT(view->game.seat), turn);
    } else {
        put_scores(&room, view, 0, 2, 0, turn);
        put_scores(&below, view, 2, seats, width + GAP, turn);
        room = below;
    }
    width = smaller(width, room.width);
    paint_text(clamp(box.x + (box.width - width) / 2, room.x, room.x + room.width - width), room.y,
               width, INK_PLAIN, standing);
}

void header_draw(struct box box, const struct view *view, bool yours, const char *standing)
{
    struct phrase turn = phrase_format(" %s ", _("Your turn"));
    struct phrase series = words_series(view, glyph(GLYPH_DASH));
    struct phrase both = phrase_format("%s%s%s", series.text, *series.text ? "   " : "", standing);
    int room =
        box.width - (box.height == 1 ? scores_width(view, 0, view->setup.seats, SHORT_NAME) : 0);

    /* Where there is no room for both, the series takes the place of the turn count. */
    if (*series.text && text_width(both.text) + text_width(turn.text) + GAP > room)
        both = paint_shorten(series.text, larger(room - GAP, box.width / 2));
    if (view->setup.seats == 1)
        header_draw_titled(box, view, words_name(&view->setup, 0).text, "", both.text);
    else
        header_draw_titled(box, view, "", yours && !view->game.over ? turn.text : "", both.text);
}
