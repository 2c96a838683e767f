#include "ui/curses/terminal/paint.h"

#include "concentration/base/text.h"

#include <curses.h>
#include <string.h>

enum { DEFAULT = -1, MAX_RUN = 1024 };

/* The Linux console's usual fonts have lines and shades, but few other signs. */
enum repertoire { REPERTOIRE_UNICODE, REPERTOIRE_CONSOLE, REPERTOIRE_ASCII, REPERTOIRES };

/* Those used on the terminal's own background can be read on both dark and light ones. */
static const struct {
    short of_256;
    short of_8;
    bool light;
} colours[COLOUR_COUNT] = {
    [COLOUR_DEFAULT] = {DEFAULT, DEFAULT, false}, [COLOUR_BLACK] = {16, COLOR_BLACK, false},
    [COLOUR_WHITE] = {231, COLOR_WHITE, false},   [COLOUR_GREY] = {244, DEFAULT, false},
    [COLOUR_RED] = {160, COLOR_RED, false},       [COLOUR_ORANGE] = {202, COLOR_RED, false},
    [COLOUR_YELLOW] = {220, COLOR_YELLOW, false}, [COLOUR_GREEN] = {70, COLOR_GREEN, false},
    [COLOUR_FOREST] = {28, COLOR_GREEN, false},   [COLOUR_BLUE] = {32, DEFAULT, false},
    [COLOUR_SKY] = {117, COLOR_CYAN, false},      [COLOUR_PURPLE] = {92, COLOR_MAGENTA, false},
    [COLOUR_PINK] = {211, COLOR_MAGENTA, false},  [COLOUR_BROWN] = {94, COLOR_BLACK, false},
    [COLOUR_PAPER] = {254, COLOR_WHITE, true},    [COLOUR_MINT] = {194, COLOR_WHITE, true},
    [COLOUR_NAVY] = {25, COLOR_BLUE, false},      [COLOUR_AMBER] = {214, COLOR_YELLOW, true},
};

static const char *const glyphs[GLYPH_COUNT][REPERTOIRES] = {
    [GLYPH_SPADES] = {"♠", "S", "S"},      [GLYPH_CLUBS] = {"♣", "C", "C"},
    [GLYPH_HEARTS] = {"♥", "H", "H"},      [GLYPH_DIAMONDS] = {"♦", "D", "D"},
    [GLYPH_TOP_LEFT] = {"╭", "┌", "+"},    [GLYPH_TOP_RIGHT] = {"╮", "┐", "+"},
    [GLYPH_BOTTOM_LEFT] = {"╰", "└", "+"}, [GLYPH_BOTTOM_RIGHT] = {"╯", "┘", "+"},
    [GLYPH_ACROSS] = {"─", "─", "-"},      [GLYPH_UPRIGHT] = {"│", "│", "|"},
    [GLYPH_PATTERN] = {"░", "░", "#"},     [GLYPH_UNDER] = {"▀", "█", "^"},
    [GLYPH_OVER] = {"▄", "█", "v"},        [GLYPH_BEFORE] = {"▐", "█", ">"},
    [GLYPH_AFTER] = {"▌", "█", "<"},       [GLYPH_POINTER] = {"▸", ">", ">"},
    [GLYPH_LESS] = {"◂", "<", "<"},        [GLYPH_MORE] = {"▸", ">", ">"},
    [GLYPH_DOT] = {"·", "·", "."},         [GLYPH_STAR] = {"★", "*", "*"},
    [GLYPH_ELLIPSIS] = {"…", "~", "~"},
};

static struct {
    bool colour;
    enum repertoire repertoire;
    short pairs[COLOUR_COUNT][COLOUR_COUNT]; /* made when first used */
    short pair_count;
} paint;

void paint_init(const struct looks *looks)
{
    paint.repertoire =
        strncmp(termname(), "linux", 5) == 0 ? REPERTOIRE_CONSOLE : REPERTOIRE_UNICODE;
    if (looks->ascii)
        paint_keep_to_ascii();
    paint.colour = looks->colour && has_colors() && start_color() == OK && COLORS >= 8;
    if (paint.colour)
        use_default_colors();
}

void paint_keep_to_ascii(void)
{
    paint.repertoire = REPERTOIRE_ASCII;
}

const char *glyph(enum glyph glyph)
{
    return glyphs[glyph][paint.repertoire];
}

static bool has_256_colours(void)
{
    /* Past 256, the numbers are red, green and blue values, not places in the usual palette. */
    return paint.colour && COLORS == 256;
}

bool paint_has_dots(void)
{
    return has_256_colours() && paint.repertoire == REPERTOIRE_UNICODE;
}

struct ink paint_mark_ink(void)
{
    return paint.repertoire == REPERTOIRE_ASCII ? INK_CHOSEN : INK_MARK;
}

static short number_of(enum colour colour)
{
    if (has_256_colours())
        return colours[colour].of_256;
    return colours[colour].of_8;
}

static void use(struct ink ink)
{
    attr_t attributes = ink.bold ? A_BOLD : A_NORMAL;
    short *pair = &paint.pairs[ink.fore][ink.back];

    if (!paint.colour) {
        attributes |= colours[ink.back].light ? A_REVERSE : A_NORMAL;
    } else if (*pair == 0 && (number_of(ink.fore) != DEFAULT || number_of(ink.back) != DEFAULT)) {
        *pair = ++paint.pair_count;
        init_pair(*pair, number_of(ink.fore), number_of(ink.back));
    }
    /* With eight colours, bold makes black grey. */
    if (paint.colour && !has_256_colours() && ink.back != COLOUR_DEFAULT)
        attributes = A_NORMAL;
    attr_set(attributes, *pair, NULL);
}

void paint_clear(void)
{
    erase();
}

void paint_shorten(char *out, size_t size, const char *text, int width)
{
    bool cut = text[text_fit(text, width)] != '\0';

    *out = '\0';
    if (width > 0)
        text_append(out, size, "%.*s%s", (int)text_fit(text, width - cut), text,
                    cut ? glyph(GLYPH_ELLIPSIS) : "");
}

static cchar_t cell_of(const wchar_t characters[], struct ink ink)
{
    cchar_t cell;
    attr_t attributes = A_NORMAL;
    short pair = 0;
    use(ink);
    attr_get(&attributes, &pair, NULL);
    setcchar(&cell, wcwidth(characters[0]) > 0 ? characters : L"?", attributes, pair, NULL);
    return cell;
}

int paint_text(int x, int y, int width, struct ink ink, const char *text)
{
    char shown[MAX_RUN];
    int used = 0;
    if (x < 0 || y < 0 || y >= LINES)
        return 0;
    paint_shorten(shown, sizeof shown, text, smaller(width, COLS - x));
    /* A cell at a time: given a string, curses loses the accents of wide letters. */
    for (const char *next = shown; *next;) {
        wchar_t characters[TEXT_CELL_SIZE];
        text_next_cell(&next, characters);
        cchar_t cell = cell_of(characters, ink);
        if (text_cell_width(characters) > 0)
            mvadd_wch(y, x + used, &cell);
        used += text_cell_width(characters);
    }
    return used;
}

void paint_centred(int x, int y, int width, struct ink ink, const char *text)
{
    int margin = larger(width - text_width(text), 0) / 2;

    paint_text(x + margin, y, width - margin, ink, text);
}

void paint_fill(struct box box, struct ink ink, const char *character)
{
    cchar_t cell = cell_of((wchar_t[]){text_next(&character), 0}, ink);
    for (int y = box.y; y < box.y + box.height && box.width > 0; y++)
        mvhline_set(y, box.x, &cell, box.width);
}

void paint_frame(struct box box, struct ink ink)
{
    int right = box.x + box.width - 1;
    int bottom = box.y + box.height - 1;

    paint_fill((struct box){box.x, box.y, box.width, 1}, ink, glyph(GLYPH_ACROSS));
    paint_fill((struct box){box.x, bottom, box.width, 1}, ink, glyph(GLYPH_ACROSS));
    paint_fill((struct box){box.x, box.y, 1, box.height}, ink, glyph(GLYPH_UPRIGHT));
    paint_fill((struct box){right, box.y, 1, box.height}, ink, glyph(GLYPH_UPRIGHT));
    paint_fill((struct box){box.x, box.y, 1, 1}, ink, glyph(GLYPH_TOP_LEFT));
    paint_fill((struct box){right, box.y, 1, 1}, ink, glyph(GLYPH_TOP_RIGHT));
    paint_fill((struct box){box.x, bottom, 1, 1}, ink, glyph(GLYPH_BOTTOM_LEFT));
    paint_fill((struct box){right, bottom, 1, 1}, ink, glyph(GLYPH_BOTTOM_RIGHT));
}

void paint_dots(int x, int y, enum colour upper, enum colour lower)
{
    paint_fill((struct box){x, y, 1, 1}, (struct ink){lower, upper, false},
               upper == lower ? " " : "▄");
}
