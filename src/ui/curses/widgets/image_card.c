#include "ui/curses/widgets/image_card.h"

#include "ui/curses/terminal/overlay.h"

enum { LOWEST_CARD = 3, CLEAR_BLOCKS_WIDTH = 22, CLEAR_BLOCKS_HEIGHT = 10 };

bool image_card_is_coarse(struct box card)
{
    return card.height < LOWEST_CARD ||
           (!overlay_has_pixels() &&
            (card.width < CLEAR_BLOCKS_WIDTH || card.height < CLEAR_BLOCKS_HEIGHT));
}

void image_card_order(struct ui *ui, struct box card)
{
    bool captions = image_card_is_coarse(card) || ui->scene->view->has_captions;
    ui->rendering_order = overlay_order((struct window){card.width, card.height - captions});
    if (card.height < LOWEST_CARD)
        ui->rendering_order.medium = MEDIUM_NONE;
}

/* Cameras number their files at the end, so that is the part of a file's name to keep. */
static struct phrase caption(const struct face *face, int width)
{
    const char *end = face->text;
    if (face_has_caption(face) || text_width(end) <= width)
        return phrase_format("%s", end);
    while (text_width(end) >= width)
        text_next(&end);
    return phrase_format("%s%s", glyph(GLYPH_ELLIPSIS), end);
}

bool image_card_draw(const struct ui *ui, struct box card, const struct face *face,
                     enum colour paper)
{
    const struct rendering *rendering =
        renderings_find(&ui->scene->renderings, &ui->rendering_order, face->image);
    struct ink ink = INK_BOLD(COLOUR_BLACK, paper);
    int rows = ui->rendering_order.room.rows;
    if (!rendering)
        return false;
    paint_fill(card, ink, " ");
    overlay_put((struct box){card.x, card.y, card.width, rows}, paper, rendering);
    if (rows < card.height && (image_card_is_coarse(card) || face_has_caption(face)))
        paint_centred(card.x, card.y + rows, card.width, ink, caption(face, card.width).text);
    return true;
}
