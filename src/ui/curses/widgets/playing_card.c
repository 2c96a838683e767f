#include "ui/curses/widgets/playing_card.h"

#include "ui/curses/widgets/dots.h"

#include <string.h>

enum { PIPS_WIDTH = 9, PIPS_HEIGHT = 4, RANK_WIDTH = 6, SUIT_SIZE = 7, INDEX_WIDTH = 2 };

static const char *const rank_signs[RANKS] = {
    /* Translators: A, J, Q and K are the letters in a card's corner. */ N_("A"),
    "2",
    "3",
    "4",
    "5",
    "6",
    "7",
    "8",
    "9",
    "10",
    N_("J"),
    N_("Q"),
    N_("K")};

/* The pips in each row from ace to ten, by the rows that there is room for. */
static const char *const pip_rows[][TEN + 1] = {
    {"00100", "10001", "10101", "20002", "20102", "20202", "21202", "21212", "22122", "22222"},
    {"010", "101", "111", "202", "212", "222", "232", "323", "333", "343"},
    {"10", "11", "12", "22", "23", "33", "34", "44"},
};

static const char *rank_sign(int number)
{
    return _(rank_signs[number / SUITS]);
}

static const char *suit_sign(int number)
{
    return glyph((enum glyph)(GLYPH_SPADES + number % SUITS));
}

struct phrase playing_card_index(int number)
{
    return phrase_format("%s%s ", rank_sign(number), suit_sign(number));
}

static enum colour playing_card_colour(int number)
{
    return number % SUITS >= HEARTS ? COLOUR_RED : COLOUR_BLACK;
}

static void draw_pips(struct box box, int number, struct ink ink)
{
    int size = 0;
    while ((int)strlen(pip_rows[size][0]) > box.height)
        size++;
    const char *rows = pip_rows[size][number / SUITS];
    for (int y = box.y + (box.height - (int)strlen(rows)) / 2; *rows; rows++, y++) {
        int count = *rows - '0';
        int step = count == 2 && box.height > 2 ? 4 : 2;
        for (int i = 0; i < count; i++)
            paint_text(box.x + box.width / 2 - step * (count - 1) / 2 + step * i, y, 1, ink,
                       suit_sign(number));
    }
}

static void draw_in_text(struct box box, int number, enum colour paper)
{
    static const char *const courts[] = {N_("jack"), N_("queen"), N_("king")};
    struct ink ink = INK_BOLD(playing_card_colour(number), paper);
    int rank = number / SUITS;
    bool has_pips = box.width >= PIPS_WIDTH && box.height >= PIPS_HEIGHT;
    /* On the lowest cards, nine and ten pips need the bottom row too. */
    bool crowded = has_pips && box.height == PIPS_HEIGHT && (rank == NINE || rank == TEN);
    struct box middle = {box.x, box.y + 1, box.width, box.height - 2 + crowded};
    struct phrase index = playing_card_index(number);

    paint_fill(box, ink, " ");
    if (box.height == 1) {
        int indent = (box.width - text_width(index.text) + 1) / 2;
        paint_text(box.x + indent, box.y, box.width - indent, ink, index.text);
        return;
    }
    paint_text(box.x + has_pips, box.y, box.width, ink, index.text);
    if (!crowded)
        paint_text(box.x + box.width - text_width(index.text), box.y + box.height - 1, box.width,
                   ink, index.text);
    if (has_pips && rank > TEN)
        paint_centred(box.x, box.y + (box.height - 1) / 2, box.width, ink, _(courts[rank - JACK]));
    else if (has_pips)
        draw_pips(middle, number, ink);
    else if (box.height > PIPS_HEIGHT)
        paint_centred(box.x, box.y + box.height / 2, box.width, ink, suit_sign(number));
}

/* Each suit has a robe of its own, so that two kings differ at a glance. */
static enum colour robe(int number)
{
    return (enum colour[]){COLOUR_NAVY, COLOUR_FOREST, COLOUR_RED, COLOUR_PURPLE}[number % SUITS];
}

/* The rank in large type, over a large suit or figure. */
static bool draw_large(struct dots *dots, int number)
{
    int rank = number / SUITS;
    enum colour colour = playing_card_colour(number);
    const struct sprite *const *suits = art_suits[number % SUITS];
    const struct sprite *figure =
        rank > TEN ? art_courts[rank - JACK][ART_LARGE] : suits[ART_LARGE];
    int spare = dots->height - SUIT_SIZE - 1 - figure->height;

    if (spare < 0 || dots->width < larger(figure->width, RANK_WIDTH + SUIT_SIZE + 2))
        return false;
    dots_sprite(dots, (dots->width - figure->width) / 2,
                SUIT_SIZE + 1 + (rank > TEN ? spare : spare / 2), figure,
                rank > TEN ? robe(number) : colour);
    if (rank > TEN)
        dots_sprite(dots, dots->width - suits[ART_MEDIUM]->width - 1, 1, suits[ART_MEDIUM], colour);
    dots_text(dots, 1, 1, &art_fonts[0], rank_sign(number), colour);
    dots_paint(dots);
    return true;
}

/* A figure that fills the card, with its rank and suit in the corner. */
static bool draw_portrait(struct dots *dots, int number, enum colour paper)
{
    struct ink ink = INK_BOLD(playing_card_colour(number), paper);
    struct box box = dots->box;

    for (int size = ART_MEDIUM; number / SUITS > TEN && palette_has_colour() && size < ART_SIZES;
         size++) {
        const struct sprite *figure = art_courts[number / SUITS - JACK][size];
        int left = larger((dots->width - figure->width) / 2, INDEX_WIDTH);
        int indent = size == ART_MEDIUM;
        if (left + figure->width > dots->width || figure->height > dots->height)
            continue;
        dots_sprite(dots, left, dots->height - figure->height, figure, robe(number));
        dots_paint(dots);
        paint_text(box.x + indent, box.y, INDEX_WIDTH, ink, rank_sign(number));
        paint_text(box.x + indent, box.y + 1, 1, ink, suit_sign(number));
        return true;
    }
    return false;
}

/* The rank in large type, and the suit in the opposite corner. */
static bool draw_corners(struct dots *dots, int number)
{
    enum colour colour = playing_card_colour(number);
    const struct sprite *suit = art_suits[number % SUITS][ART_MEDIUM];
    int right = dots->width - SUIT_SIZE - 1;
    int below = dots->height - SUIT_SIZE - 1;

    if (below < (right > RANK_WIDTH ? 2 : SUIT_SIZE) || right < RANK_WIDTH - 1)
        return false;
    /* A club needs more dots than the others to have round leaves. */
    if (number % SUITS == CLUBS && right > RANK_WIDTH && below >= RANK_WIDTH)
        suit = art_round_club;
    dots_sprite(dots, dots->width - suit->width - 1, dots->height - suit->height - 1, suit, colour);
    if (number / SUITS == TEN)
        dots_sprite(dots, 1, 1, art_narrow_ten, colour);
    else
        dots_text(dots, 1, 1, &art_fonts[0], rank_sign(number), colour);
    dots_paint(dots);
    return true;
}

void playing_card_draw(struct box box, int number, enum colour paper)
{
    struct dots dots;
    dots_start(&dots, box, paper);
    if (!draw_large(&dots, number) && !draw_portrait(&dots, number, paper) &&
        !draw_corners(&dots, number))
        draw_in_text(box, number, paper);
}
