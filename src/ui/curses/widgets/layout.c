#include "ui/curses/widgets/layout.h"

#include "concentration/decks/art.h"

#include <string.h>

enum {
    LABEL_WIDTH = 2,
    NARROWEST_CARD = 4,
    BOX_HEIGHT = 3,
    TALL_CARD = 5,
    TALLEST_CARD = 13,
    WIDEST_TEXT = 30,
    NARROWEST_PILE = 5,
    WIDEST_PILE = 24,
    NARROWEST_WINDOW = 30,
    ONE_LINE_HEADER = 60,
    HEADER = 100,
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

/* The width that suits each height. */
static struct size playing_card_size(struct size most)
{
    static const int widths[TALLEST_CARD + 1] = {0, 5, 5, 7, 9, 11, 15, 15, 15, 15, 15, 19, 19, 19};
    int tallest = most.width >= 17   ? TALLEST_CARD
                  : most.width >= 13 ? 9
                  : most.width >= 9  ? most.width - 4
                                     : most.width - 1;
    int height = smaller(most.height, tallest);
    int width = smaller(most.width, widths[height]);
    /* Odd widths give the pips a middle. */
    return (struct size){width > 5 && width % 2 == 0 ? width - 1 : width, height};
}

static struct size card_size(const struct view *view, struct size most)
{
    struct size size = playing_card_size(most);
    for (int art = 0; view->setup.rules.kind == FACE_PICTURE && art < ART_SIZES; art++) {
        const struct sprite *sprite = pictures[0].dots[art];
        /* The smallest can do without two of its columns. */
        if (sprite->width - 2 * (art == ART_SMALL) <= most.width &&
            sprite->height / 2 <= most.height)
            return (struct size){smaller(most.width & ~1, sprite->width + 2),
                                 smaller(most.height, sprite->height / 2 + 2)};
    }
    if (view->setup.rules.kind != FACE_TEXT)
        return size;
    /* As large as can be, and about the shape of a photograph. */
    if (view->has_images && most.height >= BOX_HEIGHT)
        return (struct size){
            smaller(most.width, larger(3 * most.height, smaller(view->widest, WIDEST_TEXT))),
            clamp(most.width / 2, BOX_HEIGHT, most.height)};
    /* Room for a sum in large type, or for the longest face in as few lines as will do. */
    int wanted = view->widest <= 4 && view->widest > 1 && most.height > BOX_HEIGHT
                     ? (most.height >= 6 ? 6 * view->widest + 1 : 19)
                     : view->widest + 2;
    if (wanted <= size.width)
        return size;
    int width = smaller(most.width, smaller(wanted, larger(larger(WIDEST_TEXT, view->longest_word),
                                                           2 * view->widest / most.height)));
    return (struct size){width, smaller(most.height, larger(smaller(TALLEST_CARD, width / 2 + 1),
                                                            2 * view->widest / width + 1))};
}

/* `cell` is the most that a card and the gaps after it may take. */
static void size_cards(struct layout *layout, const struct view *view, struct size cell)
{
    int height = cell.height > BOX_HEIGHT    ? cell.height - 1
                 : cell.height == BOX_HEIGHT ? BOX_HEIGHT
                                             : 1;
    struct size card = card_size(
        view, (struct size){cell.width - 1 - (view->has_images && height >= TALL_CARD), height});

    layout->first_card = (struct box){.width = card.width, .height = card.height};
    layout->step_x = smaller(cell.width, card.width + (card.height > 7 ? 3 : 2));
    layout->step_y = smaller(cell.height, card.height + 1);
}

/* Shares out the strips beside `middle`: the first half of the seats get the left one. */
static void share_piles(struct box piles[MAX_SEATS], int seats, struct box middle,
                        struct window window)
{
    int room = smaller(middle.x, window.columns - middle.x - middle.width);
    int gap = room > WIDEST_PILE ? 4 : 1;
    int width = smaller(room - gap - (room > 12), WIDEST_PILE);
    int half = divide_up(seats, 2);
    int height = middle.height / half;
    for (int seat = 0; seat < seats; seat++)
        piles[seat] =
            (struct box){seat >= half ? middle.x + middle.width + gap : middle.x - gap - width,
                         middle.y + seat % half * height,
                         width >= NARROWEST_PILE && height > BOX_HEIGHT ? width : 0, height - 1};
}

/* `kept` is the columns beside the cards, or the rows under them, that the close-up takes. */
static bool plan(struct layout *layout, const struct view *view, struct window window,
                 struct size kept)
{
    struct grid grid = view->grid;
    int header = window.columns < ONE_LINE_HEADER ? 2 : 1;
    int room = window.rows - kept.height - header - 2; /* less the column letters and the keys */
    int status = clamp(room - grid.rows, 1, status_rows(view, window.columns));
    int columns = window.columns - kept.width;
    struct size cell = {(columns - LABEL_WIDTH) / grid.columns, (room - status) / grid.rows};

    /* Rows are better spent on a card than on repeating what it had no room for. */
    if (view->widest > (cell.width - 1) * (cell.height - 1) / 2 &&
        (room - 1) / grid.rows > cell.height) {
        status = smaller(status, room - (room - 1) / grid.rows * grid.rows);
        cell.height = (room - 1) / grid.rows;
    }
    if (window.columns < NARROWEST_WINDOW || cell.width <= NARROWEST_CARD || cell.height < 1)
        return false;
    layout->grid = grid;
    size_cards(layout, view, cell);

    int width = (grid.columns - 1) * layout->step_x + layout->first_card.width;
    int height = grid.rows * layout->step_y;
    int spare = room - status - height;
    /* Spare rows go first to the status, then between the parts, and the rest above and below. */
    int more_status = spare >= 1;
    int gap = clamp(spare - 1, 0, 2);
    int top = (spare - more_status - gap + 1) / 2;
    int header_width =
        smaller(larger(width + kept.width + 2 * NARROWEST_PILE, HEADER), window.columns);

    layout->header = (struct box){(window.columns - header_width) / 2, top, header_width, header};
    layout->first_card.x = larger((columns - width) / 2, LABEL_WIDTH);
    layout->first_card.y = top + header + gap + 1;
    layout->letters_y = layout->first_card.y - 1 - (gap > 0 && layout_is_roomy(layout));
    layout->digits_x = larger(layout->first_card.x - (layout_is_roomy(layout) ? 3 : 2), 0);
    int margin = layout->first_card.x - layout->digits_x;
    /* A pile could show only the names of images; and two rows of scores do not say whose it is. */
    if (view->has_images || (header > 1 && view->setup.seats > 2))
        memset(layout->piles, 0, sizeof layout->piles);
    else
        share_piles(
            layout->piles, view->setup.seats,
            (struct box){layout->digits_x, layout->first_card.y, width + 2 * margin, height},
            window);
    int bottom = layout->first_card.y + height;
    layout->close_up = kept.height > 0
                           ? (struct box){0, bottom, columns, kept.height}
                           : (struct box){columns, layout->first_card.y, kept.width, height - 1};
    layout->status = (struct box){0, bottom + kept.height, window.columns, status + more_status};
    return true;
}

bool layout_plan(struct layout *layout, const struct view *view, struct window window)
{
    int half = divide_up(window.rows, 2);
    if (!plan(layout, view, window, (struct size){0}))
        return false;
    if (!view->has_images || way_of(&view->setup)->face_up || layout->first_card.height >= half)
        return true;
    /* A photograph of 3 by 2 is three columns wide for each row. */
    return (plan(layout, view, window, (struct size){3 * half, 0}) &&
            layout->close_up.height >= half) ||
           plan(layout, view, window, (struct size){0, half}) ||
           plan(layout, view, window, (struct size){0});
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
