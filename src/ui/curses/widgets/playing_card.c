#include "ui/curses/widgets/playing_card.h"

#include "ui/curses/widgets/dots.h"

#include <string.h>

enum { PIPS_WIDTH = 9, PIPS_HEIGHT = 4, RANK_WIDTH = 6 };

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

/* As many rows as fit are drawn, from the top. */
static const char *const courts[][4] = {
    {"_/~\\_", "(o.-)", "/===\\", "_| |_"},
    {".oOo.", "(^.^)", "/ * \\", "~~~~~~~"},
    {"\\VVV/", "(o.o)", "/###\\", "|_____|"},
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

enum colour playing_card_colour(int number)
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

static void draw_court(struct box box, int rank, enum colour paper)
{
    static const enum colour colours[] = {COLOUR_FOREST, COLOUR_PURPLE, COLOUR_NAVY};
    int rows = smaller(box.height, LENGTH(courts[0]));
    for (int i = 0; i < rows; i++)
        paint_centred(box.x, box.y + (box.height - rows) / 2 + i, box.width,
                      INK_BOLD(colours[rank - JACK], paper), courts[rank - JACK][i]);
}

static void draw_in_text(struct box box, int number, enum colour paper)
{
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
        draw_court(middle, rank, paper);
    else if (has_pips)
        draw_pips(middle, number, ink);
    else if (box.height > PIPS_HEIGHT)
        paint_centred(box.x, box.y + box.height / 2, box.width, ink, suit_sign(number));
}

/* The rank is always top left. What else there is room for decides where the suit goes. */
static bool draw_in_dots(struct dots *dots, int number)
{
    int rank = number / SUITS;
    bool court = rank > TEN;
    enum colour colour = playing_card_colour(number);
    const struct sprite *suit = art_suits[number % SUITS][1];
    const struct sprite *const *figures =
        court ? art_courts[rank - JACK] : art_suits[number % SUITS];
    int right = dots->width - suit->width - 1;
    int below = dots->height - suit->height - 1; /* the room under the rank */
    bool abreast = right >= RANK_WIDTH + 1;

    if (below < (abreast ? 2 : suit->height) || right < RANK_WIDTH - 1)
        return false;
    const struct sprite *figure =
        figures[below < figures[0]->height || dots->width < figures[0]->width];
    if (abreast &&
        (figure == figures[0] || (court && palette_has_colour() && below >= figure->height - 1))) {
        int top = dots->height - figure->height - (court ? 0 : (below - figure->height + 1) / 2);
        dots_sprite(dots, (dots->width - figure->width) / 2, larger(top, suit->height + 1), figure,
                    court && colour == COLOUR_BLACK ? COLOUR_NAVY : colour);
        dots_sprite(dots, right, 1, suit, colour);
    } else {
        dots_sprite(dots, right, below, suit, colour);
    }
    dots_text(dots, 1, 1, &art_fonts[0], rank_sign(number), colour);
    return true;
}

void playing_card_draw(struct box box, int number, enum colour paper)
{
    struct dots dots;
    dots_start(&dots, box, paper);
    if (draw_in_dots(&dots, number))
        dots_paint(&dots);
    else
        draw_in_text(box, number, paper);
}
