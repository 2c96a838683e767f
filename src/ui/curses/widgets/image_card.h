/* A card whose face is one of the player's own images. */
#ifndef CONCENTRATION_UI_CURSES_WIDGETS_IMAGE_CARD_H
#define CONCENTRATION_UI_CURSES_WIDGETS_IMAGE_CARD_H

#include "ui/curses/widgets/ui.h"

/* Orders the images, if the deal has any, at the size that suits such a card. */
void image_card_order(struct ui *ui, struct box card);
/* After that, orders a second size as well. */
void image_card_order_large(struct ui *ui, struct box box);
/* Whether images are hard to make out on such cards. */
bool image_card_is_coarse(struct box card);
/* As face_draw, unless the face has an image that is ready. */
void image_card_draw(const struct ui *ui, struct box card, const struct face *face, int widest,
                     enum colour paper);
/* False, with nothing drawn, if it has none. */
bool image_card_draw_large(const struct ui *ui, struct box box, const struct face *face);

#endif
