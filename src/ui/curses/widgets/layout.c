#include "ui/curses/widgets/layout.h"

#include "concentration/decks/pictures.h"

enum {
    LABEL_WIDTH = 2,
    NARROWEST_CARD = 4,
    BOX_HEIGHT = 3,
    TALLEST_CARD = 11,
    NARROWEST_WINDOW = 30,
    ONE_LINE_HEADER = 60,
    HEADER = 78,
    WIDE_HEADER = 98,
    EARLIER_FACE_WIDTH = 20, /* the room that the status keeps for each card before the latest */
};

struct size {
    int width, height;
};

/* Enough for the last turn and this one, so that the board never moves to make way for them. */
static int status_rows(const struct view *view, int columns)
{
    const int wording = 36;
    const int place_name = 5;
    int face = view->setup.rules.kind == FACE_TEXT ? view->widest : 5;
    int earlier = 2 * view->game.set_size - 2;

    return divide_up(wording + face + place_name +
                         earlier * (smaller(face, EARLIER_FACE_WIDTH) + place_name),
                     columns);
}

static struct size playing_card_size(struct size most)
{
    int height = smaller(smaller(most.height, TALLEST_CARD),
                         most.width < 9 ? most.width - 1 : most.width - 4);

    /* Odd sizes give the pips a middle. */
    if (height > 5 && height % 2 == 0)
        height--;

    int width = smaller(most.width, (height + 4) | 1);
    return (struct size){width > 5 && width % 2 == 0 ? width - 1 : width, height};
}

static struct size card_size(const struct view *view, struct size most)
{
    struct size size = playing_card_size(most);
    int scale = smaller(smaller(most.width / PICTURE_WIDTH, most.height / PICTURE_HEIGHT), 3);

    if (view->setup.rules.kind == FACE_PICTURE && scale > 0)
        return (struct size){smaller(most.width & ~1, scale * (PICTURE_WIDTH + 2)),
                             smaller(most.height, scale * PICTURE_HEIGHT + 3)};
    if (view->widest + 2 > size.width)
        size = (struct size){smaller(most.width, view->widest + 2),
                             smaller(most.height, TALLEST_CARD)};
    return size;
}

/* `cell` is the most that a card and the gaps after it may take. */
static void size_cards(struct layout *layout, const struct view *view, struct size cell)
{
    int height = cell.height > BOX_HEIGHT    ? cell.height - 1
                 : cell.height == BOX_HEIGHT ? BOX_HEIGHT
                                             : 1;
    struct size card = card_size(view, (struct size){cell.width - 1, height});

    layout->first_card = (struct box){.width = card.width, .height = card.height};
    layout->step_x = smaller(cell.width, card.width + (card.height > 7 ? 3 : 2));
    layout->step_y = smaller(cell.height, card.height + 1);
}

bool layout_plan(struct layout *layout, const struct view *view, struct window window)
{
    struct grid grid = view->grid;
    int header = window.columns < ONE_LINE_HEADER ? 2 : 1;
    int room = window.rows - header - 2; /* less the column letters and the keys */
    int status = clamp(room - grid.rows, 1, status_rows(view, window.columns));
    struct size cell = {(window.columns - LABEL_WIDTH) / grid.columns, (room - status) / grid.rows};

    if (window.columns < NARROWEST_WINDOW || cell.width <= NARROWEST_CARD || cell.height < 1)
        return false;
    layout->grid = grid;
    size_cards(layout, view, cell);

    int width = (grid.columns - 1) * layout->step_x + layout->first_card.width;
    int height = grid.rows * layout->step_y;
    int spare = room - status - height;
    /* Spare rows go first to the status, then between the parts, and the rest above and below. */
    int more_status = spare >= 1;
    int gap = spare >= 2;
    int top = (spare - more_status - gap + 1) / 2;
    int header_width =
        clamp(width, smaller(window.columns, view->setup.seats > 2 ? WIDE_HEADER : HEADER),
              window.columns);

    layout->header = (struct box){(window.columns - header_width) / 2, top, header_width, header};
    layout->first_card.x = larger((window.columns - width) / 2, LABEL_WIDTH);
    layout->first_card.y = top + header + gap + 1;
    layout->status =
        (struct box){0, layout->first_card.y + height, window.columns, status + more_status};
    return true;
}

struct window layout_needs(const struct view *view)
{
    struct window window = {
        larger(NARROWEST_WINDOW, LABEL_WIDTH + view->grid.columns * (NARROWEST_CARD + 1)), 1};
    struct layout layout;

    while (!layout_plan(&layout, view, window))
        window.rows++;
    return window;
}

struct box layout_card(const struct layout *layout, int place)
{
    struct box card = layout->first_card;

    card.x += place % layout->grid.columns * layout->step_x;
    card.y += place / layout->grid.columns * layout->step_y;
    return card;
}

bool layout_is_roomy(const struct layout *layout)
{
    return layout->first_card.height >= BOX_HEIGHT && layout->step_y > layout->first_card.height;
}
