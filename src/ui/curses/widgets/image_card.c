#include "ui/curses/widgets/image_card.h"

#include "ui/curses/terminal/overlay.h"
#include "ui/curses/widgets/face.h"

enum { LOWEST_CARD = 3, CLEAR_BLOCKS_WIDTH = 22, CLEAR_BLOCKS_HEIGHT = 10 };

bool image_card_is_coarse(struct box card)
{
    return card.height < LOWEST_CARD ||
           (!overlay_has_pixels() &&
            (card.width < CLEAR_BLOCKS_WIDTH || card.height < CLEAR_BLOCKS_HEIGHT));
}

/* The rows of a box that are kept for a caption. */
static int caption_rows(const struct ui *ui, struct box box)
{
    return ui->scene->view->has_captions && box.height >= LOWEST_CARD;
}

void image_card_order(struct ui *ui, struct box card)
{
    if (ui->scene->view->has_images)
        ui->rendering_order =
            overlay_order((struct window){card.width, card.height - caption_rows(ui, card)});
}

void image_card_order_large(struct ui *ui, struct box box)
{
    ui->rendering_order.large_room = (struct window){box.width, box.height - caption_rows(ui, box)};
}

static bool draw(const struct ui *ui, struct box box, const struct face *face, struct ink ink,
                 bool large)
{
    const struct rendering *rendering =
        renderings_find(&ui->scene->renderings, &ui->rendering_order, face->image, large);
    if (!rendering)
        return false;
    paint_fill(box, ink, " ");
    int captions = caption_rows(ui, box);
    box.height -= captions;
    overlay_put(box, ink.back, rendering);
    if (captions && face_has_caption(face))
        paint_centred(box.x, box.y + (box.height + rendering->size.rows) / 2, box.width, ink,
                      face->text);
    return true;
}

void image_card_draw(const struct ui *ui, struct box card, const struct face *face, int widest,
                     enum colour paper)
{
    if (!draw(ui, card, face, INK_BOLD(COLOUR_BLACK, paper), false))
        face_draw(card, face, widest, paper);
}

bool image_card_draw_large(const struct ui *ui, struct box box, const struct face *face)
{
    return draw(ui, box, face, INK_STRONG, true);
}
