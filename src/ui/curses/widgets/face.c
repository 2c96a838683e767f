#include "ui/curses/widgets/face.h"

#include "concentration/cards/pack.h"
#include "concentration/decks/pictures.h"

#include <string.h>

enum { PIPS_WIDTH = 9, PIPS_HEIGHT = 4 };

static const char *const rank_signs[RANKS] = {"A", "2", "3",  "4", "5", "6", "7",
                                              "8", "9", "10", "J", "Q", "K"};

/* The pips in each row from ace to ten, by the rows that there is room for. */
static const char *const pip_rows[][TEN + 1] = {
    {"0001000", "1000001", "1001001", "2000002", "2001002", "2002002", "2012002", "2102012",
     "2021202", "2120212"},
    {"00100", "10001", "10101", "20002", "20102", "20202", "21202", "21212", "22122", "22222"},
    {"010", "101", "111", "202", "212", "222", "232", "323", "333", "343"},
    {"10", "11", "12", "22", "23", "33", "34", "44"},
};

/* As many rows as fit are drawn, from the top. '@' stands for the suit. */
static const char *const courts[][5] = {
    {"_/~\\_", "(o.-)", "/ @ \\", "|===|", "_| |_"},
    {".oOo.", "(^.^)", "/ @ \\", "/ * * \\", "~~~~~~~"},
    {"\\VVV/", "(o.o)", "/ @ \\", "| ### |", "|_____|"},
};

struct playing_card {
    enum rank rank;
    enum suit suit;
};

static struct playing_card card_of(const struct face *face)
{
    return (struct playing_card){(enum rank)(face->number / SUITS),
                                 (enum suit)(face->number % SUITS)};
}

static const char *suit_sign(struct playing_card card)
{
    return glyph((enum glyph)(GLYPH_SPADES + card.suit));
}

struct phrase face_write(const struct face *face)
{
    if (face->kind != FACE_CARD)
        return phrase_format("%s", face->text);
    return phrase_format("%s%s ", rank_signs[card_of(face).rank], suit_sign(card_of(face)));
}

static void draw_pips(struct box box, struct playing_card card, struct ink ink)
{
    int size = 0;

    while ((int)strlen(pip_rows[size][0]) > box.height)
        size++;

    const char *rows = pip_rows[size][card.rank];
    int y = box.y + (box.height - (int)strlen(rows)) / 2;
    for (; *rows; rows++, y++) {
        int count = *rows - '0';
        int step = count == 2 && box.height > 2 ? (box.width > 13 ? 6 : 4) : 2;
        for (int i = 0; i < count; i++)
            paint_text(box.x + box.width / 2 - step * (count - 1) / 2 + step * i, y, 1, ink,
                       suit_sign(card));
    }
}

static void draw_court(struct box box, struct playing_card card, struct ink ink)
{
    int rows = smaller(box.height, LENGTH(courts[0]));
    int y = box.y + (box.height - rows) / 2;

    for (int i = 0; i < rows; i++) {
        const char *row = courts[card.rank - JACK][i];
        paint_centred(box.x, y + i, box.width, ink, row);
        if (strchr(row, '@'))
            paint_text(box.x + box.width / 2, y + i, 1, ink, suit_sign(card));
    }
}

static void draw_playing_card(struct box box, const struct face *face, enum colour paper)
{
    struct playing_card card = card_of(face);
    struct ink ink = {card.suit >= HEARTS ? COLOUR_RED : COLOUR_BLACK, paper, true};
    bool has_pips = box.width >= PIPS_WIDTH && box.height >= PIPS_HEIGHT;
    /* On the lowest cards, nine and ten pips need the bottom row too. */
    bool crowded = has_pips && box.height == PIPS_HEIGHT && (card.rank == NINE || card.rank == TEN);
    struct box middle = {box.x, box.y + 1, box.width, box.height - 2 + crowded};
    char index[16];

    paint_fill(box, ink, " ");
    text_copy(index, sizeof index, face_write(face).text);
    if (box.height == 1) {
        int indent = (box.width - text_width(index) + 1) / 2;
        paint_text(box.x + indent, box.y, box.width - indent, ink, index);
        return;
    }
    paint_text(box.x + has_pips, box.y, box.width, ink, index);
    if (!crowded)
        paint_text(box.x + box.width - text_width(index), box.y + box.height - 1, box.width, ink,
                   index);
    if (has_pips && card.rank > TEN)
        draw_court(middle, card, ink);
    else if (has_pips)
        draw_pips(middle, card, ink);
    else if (box.height > PIPS_HEIGHT)
        paint_centred(box.x, box.y + box.height / 2, box.width, ink, suit_sign(card));
}

static enum colour colour_of(char letter, enum colour paper)
{
    static const char letters[] = "kweroygfbcpmn";
    const char *found = strchr(letters, letter);

    return found ? (enum colour)(COLOUR_BLACK + (found - letters)) : paper;
}

static void draw_picture(struct box box, const struct picture *picture, enum colour paper)
{
    int scale =
        paint_has_dots() ? smaller(box.width / PICTURE_WIDTH, box.height / PICTURE_HEIGHT) : 1;
    int spare = box.height - scale * PICTURE_HEIGHT;
    int left = box.x + (box.width - scale * PICTURE_WIDTH) / 2;
    int top = box.y + spare / 2;

    for (int y = 0; y < scale * PICTURE_HEIGHT; y++) {
        if (!paint_has_dots()) {
            struct ink ink = {colour_of(picture->line_colour, paper), paper, true};
            paint_text(left, top + y, PICTURE_WIDTH, ink, picture->lines[y]);
            continue;
        }
        for (int x = 0; x < scale * PICTURE_WIDTH; x++)
            paint_dots(left + x, top + y, colour_of(picture->dots[2 * y / scale][x / scale], paper),
                       colour_of(picture->dots[(2 * y + 1) / scale][x / scale], paper));
    }
    if (spare > 0)
        paint_centred(box.x, top + scale * PICTURE_HEIGHT, box.width,
                      (struct ink){COLOUR_BLACK, paper, true}, picture->name);
}

static int longest_word(const char *text)
{
    int longest = 0;

    for (int width = 0; *text;) {
        wchar_t cell[TEXT_CELL_SIZE];
        text_next_cell(&text, cell);
        width = cell[0] == L' ' ? 0 : width + text_cell_width(cell);
        longest = larger(longest, width);
    }
    return longest;
}

static void draw_words(struct box box, const char *text, struct ink ink)
{
    /* A margin is kept if it costs nothing. */
    bool margin =
        longest_word(text) <= box.width - 2 && text_count_lines(text, box.width - 2) <= box.height;
    int width = box.width - 2 * margin;
    int rows = smaller(text_count_lines(text, width), box.height);

    for (int row = 0; row < rows; row++) {
        char line[FACE_SIZE];

        /* The last row gets all the rest, so that it ends in an ellipsis if that is too much. */
        text_wrap_line(&text, row + 1 < rows ? width : FACE_SIZE, line, sizeof line);
        paint_centred(box.x + margin, box.y + (box.height - rows) / 2 + row, width, ink, line);
    }
}

bool face_fits_picture(struct box box)
{
    return box.width >= PICTURE_WIDTH && box.height >= PICTURE_HEIGHT;
}

void face_draw(struct box box, const struct face *face, enum colour paper)
{
    const struct picture *picture = face->kind == FACE_PICTURE ? &pictures[face->number] : NULL;
    struct ink ink = {picture ? colour_of(picture->line_colour, paper) : COLOUR_BLACK, paper, true};
    if (face->kind == FACE_CARD) {
        draw_playing_card(box, face, paper);
        return;
    }
    /* Blanks take the ink of what is written on them: each change of ink costs some 20 bytes. */
    bool drawn = picture && face_fits_picture(box);
    paint_fill(box, drawn && paint_has_dots() ? (struct ink){paper, paper, false} : ink, " ");
    if (drawn)
        draw_picture(box, picture, paper);
    else
        draw_words(box, face->text, ink);
}
