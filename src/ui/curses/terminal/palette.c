#include "ui/curses/terminal/palette.h"

#include <curses.h>

enum { DEFAULT = -1 };

static const struct {
    short of_256;
    short of_8;
    bool light;
} colours[COLOUR_COUNT] = {
    [COLOUR_DEFAULT] = {DEFAULT, DEFAULT, false},   [COLOUR_BLACK] = {16, COLOR_BLACK, false},
    [COLOUR_WHITE] = {231, COLOR_WHITE, true},      [COLOUR_GREY] = {248, COLOR_CYAN, true},
    [COLOUR_SLATE] = {240, COLOR_BLACK, false},     [COLOUR_RED] = {160, COLOR_RED, false},
    [COLOUR_MAROON] = {88, COLOR_RED, false},       [COLOUR_ORANGE] = {208, COLOR_YELLOW, true},
    [COLOUR_YELLOW] = {220, COLOR_YELLOW, true},    [COLOUR_TAN] = {179, COLOR_YELLOW, true},
    [COLOUR_BROWN] = {94, COLOR_RED, false},        [COLOUR_SKIN] = {223, COLOR_WHITE, true},
    [COLOUR_GREEN] = {70, COLOR_GREEN, true},       [COLOUR_FOREST] = {28, COLOR_GREEN, false},
    [COLOUR_SKY] = {117, COLOR_CYAN, true},         [COLOUR_BLUE] = {32, COLOR_BLUE, true},
    [COLOUR_NAVY] = {25, COLOR_BLUE, false},        [COLOUR_PURPLE] = {92, COLOR_MAGENTA, false},
    [COLOUR_PINK] = {211, COLOR_MAGENTA, true},     [COLOUR_PAPER] = {254, COLOR_WHITE, true},
    [COLOUR_SHADE] = {251, COLOR_WHITE, true},      [COLOUR_MINT] = {194, COLOR_WHITE, true},
    [COLOUR_ROSE] = {217, COLOR_MAGENTA, true},     [COLOUR_CREAM] = {222, COLOR_YELLOW, true},
    [COLOUR_BACK] = {26, COLOR_BLUE, false},        [COLOUR_QUIET] = {244, DEFAULT, false},
    [COLOUR_ACCENT] = {32, DEFAULT, false},         [COLOUR_SEAT] = {214, COLOR_YELLOW, true},
    [COLOUR_SEAT + 1] = {42, COLOR_GREEN, true},    [COLOUR_SEAT + 2] = {205, COLOR_MAGENTA, true},
    [COLOUR_SEAT + 3] = {141, COLOR_CYAN, true},    [COLOUR_ICE] = {153, COLOR_WHITE, true},
    [COLOUR_SEAT_TEXT] = {172, DEFAULT, false},     [COLOUR_SEAT_TEXT + 1] = {35, DEFAULT, false},
    [COLOUR_SEAT_TEXT + 2] = {169, DEFAULT, false}, [COLOUR_SEAT_TEXT + 3] = {98, DEFAULT, false},
};

static struct {
    bool colour;
    short pairs[COLOUR_COUNT][COLOUR_COUNT]; /* made when first used */
    short pair_count;
} palette;

void palette_init(bool colour)
{
    palette.colour = colour && has_colors() && start_color() == OK && COLORS >= 8;
    if (palette.colour)
        use_default_colors();
}

bool palette_has_colour(void)
{
    return palette.colour;
}

bool palette_is_light(enum colour colour)
{
    return colours[colour].light;
}

static short number_of(int colour)
{
    if (COLORS == 256)
        return colours[colour].of_256;
    return colours[colour].of_8;
}

/* Colours that this terminal shows alike share their pairs, of which it may have only 64. */
static int first_like(int colour)
{
    int first = 0;
    while (number_of(first) != number_of(colour))
        first++;
    return first;
}

static short pair_of(int fore, int back)
{
    short *pair = &palette.pairs[first_like(fore)][first_like(back)];
    if (*pair == 0 && pair != palette.pairs[0] && palette.pair_count + 1 < COLOR_PAIRS) {
        *pair = ++palette.pair_count;
        init_pair(*pair, number_of(fore), number_of(back));
    }
    return *pair;
}

void palette_use(struct ink ink)
{
    attr_t weight = ink.bold ? A_BOLD : A_NORMAL;
    if (!palette.colour)
        attr_set(weight | (colours[ink.back].light ? A_REVERSE : A_NORMAL), 0, NULL);
    else /* With eight colours, bold makes black grey. */
        attr_set(COLORS == 256 || ink.back == COLOUR_DEFAULT ? weight : A_NORMAL,
                 pair_of(ink.fore, ink.back), NULL);
}
