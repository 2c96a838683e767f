/* The faces of cards, at any size. */
#ifndef CONCENTRATION_SCREEN_FACE_H
#define CONCENTRATION_SCREEN_FACE_H

#include "concentration/cards/rules.h"
#include "concentration/screen/paint.h"

/* Whether a card of this size has room for a picture, and not only for its name. */
bool face_fits_picture(struct box box);

void face_draw(struct box box, enum deck_kind kind, const char *face, enum colour paper);

/* The face as it is written in a line of text: a playing card in short, with a blank after its
 * suit. */
void face_write(char *out, size_t size, enum deck_kind kind, const char *face);

#endif
