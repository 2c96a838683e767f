#include "ui/curses/widgets/board.h"

#include "ui/curses/widgets/face.h"
#include "ui/curses/widgets/status.h"

enum { TALL_CARD = 5 };

static void draw_back(const struct layout *layout, struct box box, bool selected)
{
    /* Solid cards need a gap between rows, or they would run together. */
    bool solid = layout->step_y > box.height;
    struct ink ink = solid ? (struct ink){COLOUR_SKY, COLOUR_NAVY, false} : INK_LINE;

    if (selected && !layout_is_roomy(layout))
        ink = INK_CHOSEN;
    paint_fill(box, ink, glyph(GLYPH_PATTERN));
    if (box.height > 1) {
        paint_frame(box, ink);
    } else {
        paint_text(box.x, box.y, 1, ink, "[");
        paint_text(box.x + box.width - 1, box.y, 1, ink, "]");
    }
}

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

static void draw_sides(struct box box, struct ink ink)
{
    paint_fill((struct box){box.x - 1, box.y, 1, box.height}, ink, glyph(GLYPH_BEFORE));
    paint_fill((struct box){box.x + box.width, box.y, 1, box.height}, ink, glyph(GLYPH_AFTER));
}

static void draw_selection(const struct layout *layout, int place)
{
    struct ink ink = paint_mark_ink();
    struct box box = layout_card(layout, place);

    /* A bar is the cheapest mark that is plain to see, but it is lost beside a tall card. */
    if (layout_is_roomy(layout))
        paint_fill((struct box){box.x, box.y + box.height, box.width, 1}, ink, glyph(GLYPH_UNDER));
    if (box.height >= TALL_CARD)
        paint_fill((struct box){box.x, box.y - 1, box.width, 1}, ink, glyph(GLYPH_OVER));
    if (box.height >= TALL_CARD || !layout_is_roomy(layout))
        draw_sides(box, ink);
}

void board_mark(const struct layout *layout, int place, struct ink ink, const char *word)
{
    struct box box = layout_card(layout, place);

    draw_sides(box, ink);
    if (layout->step_y > box.height)
        paint_centred(box.x, box.y + box.height, box.width, ink, word);
}

static void draw_labels(const struct layout *layout)
{
    struct grid grid = layout->grid;

    for (int column = 0; column < grid.columns; column++) {
        struct box box = layout_card(layout, column);
        paint_centred(box.x, box.y - 1, box.width, INK_PLAIN, grid_name(grid, column).text + 1);
    }
    for (int row = 0; row < grid.rows; row++) {
        struct box box = layout_card(layout, row * grid.columns);
        char digit[] = {grid_name(grid, row * grid.columns).text[0], '\0'};
        paint_text(box.x - 2, box.y + (box.height - 1) / 2, 1, INK_PLAIN, digit);
    }
}

void board_draw(const struct layout *layout, const struct view *view, const struct motion *motion,
                int selected)
{

    for (int place = 0; place < view->grid.cards; place++) {
        struct box box = layout_card(layout, place);
        const struct face *face = view_face(view, place);

        if (face)
            face_draw(box, face, COLOUR_PAPER);
        else if (view->game.places[place] != PLACE_EMPTY)
            draw_back(layout, box, place == selected);
        else if (motion->taken_at[place])
            face_draw(box, &view->faces[place], COLOUR_MINT);
        else
            paint_centred(box.x, box.y + (box.height - 1) / 2, box.width, INK_QUIET,
                          glyph(GLYPH_DOT));
    }
    if (selected != NO_PLACE)
        draw_selection(layout, selected);
    draw_labels(layout);
}
