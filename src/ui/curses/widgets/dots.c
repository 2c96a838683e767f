#include "ui/curses/widgets/dots.h"

#include <string.h>

enum { LARGEST_SCALE = 3, SPACE_WIDTH = 2, TAIL = 2 };

int dots_per_row(void)
{
    return glyphs_repertoire() == REPERTOIRE_UNICODE ? 2 : 1;
}

void dots_start(struct dots *dots, struct box box, enum colour paper)
{
    dots->box = box;
    dots->width = clamp(box.width, 0, MAX_DOTS_WIDTH);
    dots->height = clamp(box.height * dots_per_row(), 0, MAX_DOTS_HEIGHT);
    dots->scale_x = dots->scale_y = 1;

    for (int y = 0; y < dots->height; y++)
        memset(dots->colours[y], (int)paper, (size_t)dots->width);
}

static void put(struct dots *dots, int x, int y, enum colour colour)
{
    for (int down = larger(y, 0); down < smaller(y + dots->scale_y, dots->height); down++)
        for (int across = larger(x, 0); across < smaller(x + dots->scale_x, dots->width); across++)
            dots->colours[down][across] = (uint8_t)colour;
}

static void put_letter(struct dots *dots, int x, int y, char letter, enum colour chosen)
{
    static const char letters[] = "kwedruoytnsgfcbvpm";
    const char *found = strchr(letters, letter);
    if (found || letter == 'x')
        put(dots, x, y, found ? (enum colour)(COLOUR_BLACK + (found - letters)) : chosen);
}

void dots_sprite(struct dots *dots, int x, int y, const struct sprite *sprite, enum colour chosen)
{
    for (int row = 0; row < sprite->height; row++)
        for (int column = 0; column < sprite->width; column++)
            put_letter(dots, x + column * dots->scale_x, y + row * dots->scale_y,
                       sprite_row(sprite, row)[column], chosen);
}

/* A dot is missed if no neighbour repeats it, and most of all a black one, which may be an eye. */
static int loss_of(const struct sprite *sprite, int row, int column)
{
    const char *dot = sprite_row(sprite, row) + column;
    if (*dot == (column > 0 ? dot[-1] : '.') || *dot == (dot[1] ? dot[1] : '.'))
        return 0;
    return *dot == 'k' ? 4 : 1;
}

/* Without this column and its mirror image. */
static int loss_without(const struct sprite *sprite, int column)
{
    int loss = 0;
    for (int row = 0; row < sprite->height; row++)
        loss += loss_of(sprite, row, column) + loss_of(sprite, row, sprite->width - 1 - column);
    return loss;
}

void dots_narrow_sprite(struct dots *dots, int y, const struct sprite *sprite)
{
    int dropped = 0;
    for (int column = 1; column < sprite->width / 2 - 1; column++)
        if (loss_without(sprite, column) < loss_without(sprite, dropped))
            dropped = column;
    for (int column = 0, x = 0; column < sprite->width; column++) {
        if (column == dropped || column == sprite->width - 1 - dropped)
            continue;
        for (int row = 0; row < sprite->height; row++)
            put_letter(dots, x, y + row, sprite_row(sprite, row)[column], COLOUR_BLACK);
        x++;
    }
}

struct letter {
    const struct sprite *strip; /* NULL for a space */
    int left;
    int width; /* 0 if the font lacks it */
};

static struct letter find_letter(const struct font *font, char name)
{
    const char *found = strchr(font->letters, name);
    if (!found)
        return (struct letter){.width = name == ' ' ? SPACE_WIDTH : 0};
    int index = (int)(found - font->letters);
    struct letter letter = {font->strips[index / STRIP_LETTERS],
                            index % STRIP_LETTERS * (font->width + 1), 0};
    for (int row = 0; row < letter.strip->height; row++)
        for (int column = letter.width; column < font->width; column++)
            if (sprite_row(letter.strip, row)[letter.left + column] == 'x')
                letter.width = column + 1;
    return letter;
}

int dots_text_width(const struct font *font, const char *text)
{
    int width = 0;
    for (; *text; text++) {
        int letter = find_letter(font, *text).width;
        if (letter == 0)
            return 0;
        width += letter + (width > 0);
    }
    return width;
}

void dots_text(struct dots *dots, int x, int y, const struct font *font, const char *text,
               enum colour colour)
{
    for (; *text; text++) {
        struct letter letter = find_letter(font, *text);
        for (int row = 0; letter.strip && row < letter.strip->height; row++)
            for (int column = 0; column < letter.width; column++)
                if (sprite_row(letter.strip, row)[letter.left + column] == 'x')
                    put(dots, x + column * dots->scale_x, y + row * dots->scale_y, colour);
        x += (letter.width + 1) * dots->scale_x;
    }
}

bool dots_headline(struct dots *dots, const char *text, int letters, enum colour colour)
{
    /* From the largest type down, and last the small font. */
    for (int size = LARGEST_SCALE; size >= 0; size--) {
        const struct font *font = &art_fonts[size == 0];
        int scale = larger(size, 1);
        int width = dots_text_width(font, text);
        int widest = larger(width, letters * (font->width + 1) - 1);
        if (width == 0 || widest * scale + smaller(size, 2) > dots->width ||
            font->height * scale + (scale > 1 ? TAIL * scale : 1) > dots->height)
            continue;
        /* A dot that is a whole cell is tall, so there the type is widened if it can be. */
        dots->scale_y = scale;
        dots->scale_x =
            dots_per_row() == 1 && 2 * widest * scale + 2 <= dots->width ? 2 * scale : scale;
        int top = (dots->height - font->height * scale + 1) / 2;
        if (strpbrk(text, "gjpqy"))
            top = smaller(top,
                          dots->height - (font->height + TAIL) * scale - (text[1] ? 0 : scale - 1));
        /* On whole rows of cells, double type needs no half blocks, whose seams show in some fonts.
         */
        top -= scale == 2 ? top % 2 : 0;
        dots_text(dots, (dots->width - width * dots->scale_x + 1) / 2, top, font, text, colour);
        return true;
    }
    return false;
}

/* Without colour a dot is either lit or not. */
static enum colour as_shown(enum colour colour)
{
    if (palette_has_colour())
        return colour;
    return palette_is_light(colour) ? COLOUR_PAPER : COLOUR_DEFAULT;
}

void dots_paint(const struct dots *dots)
{
    int per_row = dots_per_row();
    for (int y = 0; y < dots->height; y += per_row) {
        for (int x = 0; x < dots->width; x++) {
            struct box cell = {dots->box.x + x, dots->box.y + y / per_row, 1, 1};
            enum colour upper = as_shown(dots->colours[y][x]);
            enum colour lower = as_shown(dots->colours[y + per_row - 1][x]);
            if (upper == lower)
                paint_fill(cell, INK(COLOUR_DEFAULT, upper), " ");
            else if (lower == COLOUR_DEFAULT)
                paint_fill(cell, INK(upper, lower), "▀");
            else
                paint_fill(cell, INK(lower, upper), "▄");
        }
    }
}
