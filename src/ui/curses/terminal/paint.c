#include "ui/curses/terminal/paint.h"

#include "ui/curses/terminal/canvas.h"

bool box_contains(struct box box, int x, int y)
{
    return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
}

struct phrase paint_shorten(const char *text, int width)
{
    bool cut = width > 0 && text[text_fit(text, width)] != '\0';

    return phrase_format("%.*s%s", (int)text_fit(text, width - cut), text,
                         cut ? glyph(GLYPH_ELLIPSIS) : "");
}

int paint_text(int x, int y, int width, struct ink ink, const char *text)
{
    struct phrase shown = paint_shorten(text, x < 0 ? 0 : smaller(width, canvas_columns() - x));
    int used = 0;
    for (const char *next = shown.text; *next;) {
        struct cell cell = {.ink = ink};
        text_next_cell(&next, cell.text);
        int columns = text_cell_width(cell.text);
        if (wcwidth(cell.text[0]) < 0)
            cell = (struct cell){.text = L"?", .ink = ink};
        for (int half = 0; half < columns; half++)
            canvas_put(x + used++, y, half == 0 ? &cell : &(struct cell){.ink = ink});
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
    struct cell cell = {.text = {text_next(&character)}, .ink = ink};
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++)
            canvas_put(x, y, &cell);
}

void paint_frame(struct box box, struct ink ink, enum glyph lines)
{
    const char *across = glyph(lines + GLYPH_ACROSS - GLYPH_TOP_LEFT);
    const char *upright = glyph(lines + GLYPH_UPRIGHT - GLYPH_TOP_LEFT);
    int xs[] = {box.x, box.x + box.width - 1};
    int ys[] = {box.y, box.y + box.height - 1};
    for (int side = 0; side < 2; side++) {
        paint_fill((struct box){box.x, ys[side], box.width, 1}, ink, across);
        paint_fill((struct box){xs[side], box.y, 1, box.height}, ink, upright);
    }
    for (unsigned corner = 0; corner < 4; corner++)
        paint_fill((struct box){xs[corner % 2], ys[corner / 2], 1, 1}, ink, glyph(lines + corner));
}
