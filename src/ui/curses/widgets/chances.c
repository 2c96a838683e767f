#include "ui/curses/widgets/chances.h"

static void draw_column(struct box box, double chance)
{
    static const char *const eighths[] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇"};
    bool fine = glyphs_repertoire() == REPERTOIRE_UNICODE;
    bool colour = palette_has_colour();
    int height = (int)(chance * box.height * 8 + 0.5);
    for (int row = 0; row < box.height; row++, height -= 8) {
        struct box cell = {box.x, box.y + box.height - 1 - row, 1, 1};
        int filled = fine ? clamp(height, 0, 8) : height >= 4 ? 8 : 0;
        if (filled == 8)
            paint_fill(cell, INK_SEAT(0), " ");
        else
            paint_fill(cell, colour ? INK(COLOUR_SEAT, COLOUR_SEAT + 1) : INK_PLAIN,
                       filled == 0 && !colour ? glyph(GLYPH_DOT) : eighths[filled]);
    }
}

void chances_draw(struct ui *ui, struct box box, int step)
{
    const struct verdict *verdicts = ui->scene->coach.verdicts;
    int picks = ui->scene->view->pick_count;
    for (int x = 0; x < box.width; x++) {
        int pick = (int)((int64_t)(x + 1) * picks - 1) / box.width;
        draw_column((struct box){box.x + x, box.y, 1, box.height - 1}, verdicts[pick].after);
        ui_add_hotspot(ui, (struct box){box.x + x, box.y, 1, box.height}, ACTION_FOCUS, pick + 1);
    }
    paint_text(box.x + (2 * step - 1) * box.width / (2 * picks), box.y + box.height - 1, 1,
               INK_STRONG, "^");
}
