#include "ui/curses/widgets/board.h"

#include "concentration/game/nudge.h"
#include "ui/curses/widgets/face.h"
#include "ui/curses/widgets/image_card.h"
#include "ui/curses/widgets/status.h"

enum { ROOMY_PILE = 11 };

bool board_plan(struct layout *layout, const struct view *view, struct window window)
{
    if (layout_plan(layout, view, window))
        return true;
    struct window needed = layout_needs(view);
    status_draw_note(
        (struct box){0, window.rows / 2, window.columns, divide_up(window.rows, 2)},
        phrase_format(_("Needs %dx%d: the window is too small."), needed.columns, needed.rows)
            .text);
    return false;
}

/* ASCII has no solid glyphs, so there the cell is filled. */
static struct ink mark_ink(enum colour colour)
{
    return glyphs_repertoire() == REPERTOIRE_ASCII ? INK(COLOUR_BLACK, colour)
                                                   : INK(colour, COLOUR_DEFAULT);
}

/* Where rows of cards touch, only the sides are drawn. */
static void draw_ring(const struct layout *layout, struct box box, enum colour colour)
{
    struct box ring = {box.x - 1, box.y - 1, box.width + 2, box.height + 2};
    struct ink ink = mark_ink(colour);
    if (!layout_is_roomy(layout)) {
        paint_fill((struct box){ring.x, box.y, 1, box.height}, ink, glyph(GLYPH_BEFORE));
        paint_fill((struct box){box.x + box.width, box.y, 1, box.height}, ink, glyph(GLYPH_AFTER));
    } else if (!palette_has_colour() || glyphs_repertoire() != REPERTOIRE_UNICODE) {
        /* Without colour, a solid ring would run into a face. */
        paint_frame(ring, palette_has_colour() ? INK(COLOUR_BLACK, colour) : INK_STRONG,
                    GLYPH_DOUBLE);
    } else {
        paint_fill((struct box){ring.x, ring.y, ring.width, 1}, ink, "▄");
        paint_fill((struct box){ring.x, box.y + box.height, ring.width, 1}, ink, "▀");
        for (int x = ring.x; x < ring.x + ring.width; x += ring.width - 1)
            paint_fill((struct box){x, box.y, 1, box.height}, INK(COLOUR_BLACK, colour), " ");
    }
}

static void draw_selection(const struct layout *layout, int place, int seat, bool face_up)
{
    struct box box = layout_card(layout, place);
    draw_ring(layout, box, (enum colour)(COLOUR_SEAT + seat));
    /* With no room round the card, the ring lies on its edge, unless that would hide a face. */
    if (!layout_is_roomy(layout)) {
        if (box.height > 1 && !face_up)
            paint_frame(box, INK_SEAT(seat), GLYPH_DOUBLE);
        return;
    }
    if (!palette_has_colour())
        paint_centred(box.x, box.y + box.height, box.width, INK_PLAIN, glyph_of_seat(seat));
    /* A ring that shares its row with the columns' letters carries its own. */
    if (box.y - 1 == layout->letters_y)
        paint_centred(box.x, layout->letters_y, box.width, INK_SEAT(seat),
                      phrase_format(" %s ", grid_name(layout->grid, place).text + 1).text);
}

static void draw_labels(const struct layout *layout)
{
    struct grid grid = layout->grid;

    for (int column = 0; column < grid.columns; column++) {
        struct box box = layout_card(layout, column);
        paint_centred(box.x, layout->letters_y, box.width, INK_PLAIN,
                      grid_name(grid, column).text + 1);
    }
    for (int row = 0; row < grid.rows; row++) {
        struct box box = layout_card(layout, row * grid.columns);
        char digit[] = {grid_name(grid, row * grid.columns).text[0], '\0'};
        paint_text(layout->digits_x, box.y + (box.height - 1) / 2, 1, INK_PLAIN, digit);
    }
}

/* Edge on, a card shows the side that is going and then the side that is coming. */
static void draw_flip(struct box box, bool face)
{
    int width = box.width / 2 | 1;
    box = (struct box){box.x + (box.width - width) / 2, box.y, width, box.height};
    if (face)
        paint_fill(box, INK(COLOUR_DEFAULT, COLOUR_PAPER), " ");
    else
        face_draw_back(box);
}

static int between(int from, int to, int frame)
{
    return from + (to - from) * frame / (FLIGHT_FRAMES + 1);
}

/* With no pile to go to, it shrinks where it lies. */
static void draw_flight(struct box from, struct box to, int frame, const struct face *face)
{
    if (to.width == 0)
        to = (struct box){from.x + from.width / 2, from.y + from.height / 2, 1, 1};
    struct box box = {between(from.x, to.x, frame), between(from.y, to.y, frame),
                      between(from.width, to.width, frame), between(from.height, to.height, frame)};
    if (*face->image)
        paint_fill(box, INK(COLOUR_DEFAULT, COLOUR_MINT), " ");
    else
        face_draw(box, face, 0, COLOUR_MINT);
}

/* Among cards that are all face up, by a sign as well as by colour. */
static void draw_picked(const struct ui *ui, struct box box, const struct face *face, bool held)
{
    enum colour paper = held ? COLOUR_CREAM : COLOUR_ROSE;
    image_card_draw(ui, box, face, ui->scene->view->widest, paper);
    paint_text(box.x - 1, box.y + (box.height - 1) / 2, 1, INK_BOLD(COLOUR_BLACK, paper),
               held ? glyph(GLYPH_STAR) : "X");
}

void board_mark(const struct ui *ui, const struct layout *layout, int place, const char *word)
{
    struct box box = layout_card(layout, place);
    const struct face *face = &ui->scene->view->faces[place];
    /* A game may end with cards that were never turned. */
    if (*face->text)
        image_card_draw(ui, box, face, ui->scene->view->widest, COLOUR_ROSE);
    draw_ring(layout, box, COLOUR_PINK);
    if (layout_is_roomy(layout))
        paint_centred(box.x, box.y + box.height, box.width, INK(COLOUR_BLACK, COLOUR_PINK), word);
}

static void draw_back(const struct view *view, struct box box, int place)
{
    face_draw_back(box);
    if (nudge_points_at(view, place)) {
        struct ink ink = INK_BOLD(COLOUR_BLACK, COLOUR_YELLOW);
        paint_fill(box, ink, " ");
        if (box.height > 2)
            paint_frame(box, ink, GLYPH_TOP_LEFT);
        for (int y = (box.height - 1) / 2; y <= box.height / 2; y++)
            paint_centred(box.x, y + box.y, box.width, ink,
                          phrase_format(box.width >= 7 ? "%s %s %s" : "%s", glyph(GLYPH_STAR),
                                        glyph(GLYPH_STAR), glyph(GLYPH_STAR))
                              .text);
    }
    if (view_is_last_chance(view) && view->game.memory.seen_at[place] == 0)
        paint_centred(box.x, box.y + (box.height - 1) / 2, box.width,
                      INK_BOLD(COLOUR_BLACK, COLOUR_CREAM), " ? ");
}

static void draw_place(const struct ui *ui, const struct layout *layout, const struct view *view,
                       const struct motion *motion, int place)
{
    struct box box = layout_card(layout, place);
    if (motion->flips[place].frame)
        draw_flip(box, motion->up[place] == (motion->flips[place].frame == FLIP_FRAMES));
    else if (view_face(view, place))
        image_card_draw(ui, box, view_face(view, place), ui->scene->view->widest, COLOUR_PAPER);
    else if (view->game.places[place] != PLACE_EMPTY)
        draw_back(view, box, place);
    else if (motion->matches[place].frame == 1)
        image_card_draw(ui, box, &view->faces[place], ui->scene->view->widest, COLOUR_MINT);
    else
        paint_centred(box.x, box.y + (box.height - 1) / 2, box.width, INK_QUIET, glyph(GLYPH_DOT));
}

/* It stays until the next pick, and covers no card. */
static void draw_close_up(struct ui *ui, struct box box, const struct view *view)
{
    const struct face *face =
        view->pick_count > 0 ? &view->faces[view->picks[view->pick_count - 1].place] : NULL;
    int height = smaller(box.height, box.width / 3);
    int width = smaller(box.width - 2, 3 * height);
    struct box card = {box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width,
                       height};

    image_card_order_large(ui, box);
    if (!face) {
        paint_frame(card, INK_QUIET, GLYPH_TOP_LEFT);
        paint_centred(card.x + 1, card.y + (height - 1) / 2, width - 2, INK_QUIET,
                      _("Turn a card"));
    } else if (!image_card_draw_large(ui, box, face)) {
        face_draw(card, face, 0, COLOUR_PAPER);
    }
}

/* The sets that a seat has won, but for those still on their way. Returns where the next will land.
 */
static struct box draw_pile(struct box box, const struct view *view, const struct motion *motion,
                            int seat)
{
    const struct face *won[MAX_SETS];
    int count = 0;
    if (box.width == 0)
        return box;
    for (const struct pick *pick = view->picks; pick < view->picks + view->pick_count; pick++)
        if (pick->outcome == OUTCOME_MATCHED && pick->seat == seat &&
            !motion->matches[pick->place].frame)
            won[count++] = &view->faces[pick->place];

    /* Each card covers all but the top row of the one before. */
    int height = box.height < 12 || box.width < 14
                     ? (box.height >= 8 && box.width >= ROOMY_PILE ? 4 : 1)
                     : 7;
    int width = smaller(box.width, view->setup.rules.kind == FACE_TEXT ? box.width
                                   : height == 7                       ? 16
                                                                       : 12);
    struct box card = {box.x + (box.width - width) / 2, box.y, width, 1};
    for (int i = larger(count - (box.height - height + 1), 0); i < count; i++, card.y++) {
        card.height = i + 1 == count ? height : 1;
        face_draw(card, won[i], view->widest, (count - i) % 2 ? COLOUR_PAPER : COLOUR_SHADE);
    }
    card.height = 1;
    return card;
}

void board_draw(struct ui *ui, const struct layout *layout, const struct view *view,
                const struct motion *motion, int selected, int seat)
{
    struct box landings[MAX_SEATS];
    image_card_order(ui, layout->first_card);
    if (layout->close_up.width > 0)
        draw_close_up(ui, layout->close_up, view);
    for (int owner = 0; owner < view->setup.seats; owner++)
        landings[owner] = draw_pile(layout->piles[owner], view, motion, owner);
    for (int place = 0; place < view->grid.cards; place++)
        draw_place(ui, layout, view, motion, place);
    draw_labels(layout);
    if (selected != NO_PLACE)
        draw_selection(layout, selected, seat, view_face(view, selected));
    for (int place = 0; way_of(&view->setup)->face_up && place < view->grid.cards; place++)
        if (view_is_picked(view, place))
            draw_picked(ui, layout_card(layout, place), &view->faces[place], view->game.held > 0);
    for (int place = 0; place < view->grid.cards; place++)
        if (motion->matches[place].frame > 1)
            draw_flight(layout_card(layout, place),
                        landings[view->picks[view->game.memory.seen_at[place] - 1].seat],
                        motion->matches[place].frame - 1, &view->faces[place]);
}
