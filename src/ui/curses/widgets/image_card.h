/* A card whose face is one of the player's own images. */
#ifndef CONCENTRATION_UI_CURSES_WIDGETS_IMAGE_CARD_H
#define CONCENTRATION_UI_CURSES_WIDGETS_IMAGE_CARD_H

#include "ui/curses/widgets/ui.h"

/* Orders the images at the size that suits such a card. */
void image_card_order(struct ui *ui, struct box card);
/* Whether such cards show names because images alone would be too coarse. */
bool image_card_is_coarse(struct box card);
/* False, with nothing drawn, if the face has no image that is ready. */
bool image_card_draw(const struct ui *ui, struct box card, const struct face *face,
                     enum colour paper);

#endif
