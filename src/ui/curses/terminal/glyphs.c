#include "ui/curses/terminal/glyphs.h"

static const char *const glyphs[GLYPH_COUNT][REPERTOIRES] = {
    [GLYPH_SPADES] = {"♠", "S", "S"},
    [GLYPH_CLUBS] = {"♣", "C", "C"},
    [GLYPH_HEARTS] = {"♥", "H", "H"},
    [GLYPH_DIAMONDS] = {"♦", "D", "D"},
    [GLYPH_TOP_LEFT] = {"╭", "┌", "+"},
    [GLYPH_TOP_RIGHT] = {"╮", "┐", "+"},
    [GLYPH_BOTTOM_LEFT] = {"╰", "└", "+"},
    [GLYPH_BOTTOM_RIGHT] = {"╯", "┘", "+"},
    [GLYPH_ACROSS] = {"─", "─", "-"},
    [GLYPH_UPRIGHT] = {"│", "│", "|"},
    [GLYPH_DOUBLE] = {"╔", "╔", "#"},
    {"╗", "╗", "#"},
    {"╚", "╚", "#"},
    {"╝", "╝", "#"},
    {"═", "═", "="},
    {"║", "║", "#"},
    [GLYPH_SHADE] = {"░", "░", "#"},
    [GLYPH_ORNAMENT] = {"◆", "+", "+"},
    [GLYPH_BEFORE] = {"▐", "█", ">"},
    [GLYPH_AFTER] = {"▌", "█", "<"},
    [GLYPH_POINTER] = {"▸", ">", ">"},
    [GLYPH_LESS] = {"◂", "<", "<"},
    [GLYPH_MORE] = {"▸", ">", ">"},
    [GLYPH_DOT] = {"·", "·", "."},
    [GLYPH_STAR] = {"★", "*", "*"},
    [GLYPH_ELLIPSIS] = {"…", "~", "~"},
    [GLYPH_DASH] = {"–", "-", "-"},
    [GLYPH_SEAT] = {"●", "o", "o"},
    [GLYPH_SEAT + 1] = {"▲", "x", "x"},
    [GLYPH_SEAT + 2] = {"■", "=", "="},
    [GLYPH_SEAT + 3] = {"▼", "%", "%"},
};

static enum repertoire chosen;

void glyphs_choose(enum repertoire repertoire)
{
    chosen = repertoire;
}

enum repertoire glyphs_repertoire(void)
{
    return chosen;
}

const char *glyph(enum glyph glyph)
{
    return glyphs[glyph][chosen];
}

const char *glyph_of_seat(int seat)
{
    return glyphs[GLYPH_SEAT + seat][chosen];
}
