/* The faces and backs of cards, at any size. */
#ifndef CONCENTRATION_UI_CURSES_WIDGETS_FACE_H
#define CONCENTRATION_UI_CURSES_WIDGETS_FACE_H

#include "concentration/cards/deal.h"
#include "ui/curses/terminal/paint.h"

/* Whether a card of this size has room for a picture, and not only for its name. */
bool face_fits_picture(struct box box);
/* Whether a card of this size is too small for all of its text. */
bool face_is_cut(struct box box, const struct face *face);
/* In the size of type that suits every face of up to `widest` columns. */
void face_draw(struct box box, const struct face *face, int widest, enum colour paper);
void face_draw_back(struct box box);
/* The face as it is written in a line of text. */
struct phrase face_write(const struct face *face);

#endif
