/* From a cell to the text of a face: without quoting, Markdown's emphasis or Anki's markup. */
#ifndef CONCENTRATION_DECKS_MARKUP_H
#define CONCENTRATION_DECKS_MARKUP_H

#include "concentration/base/buffer.h"
#include "decks/rows.h"

enum cloze_side { CLOZE_QUESTION, CLOZE_ANSWER };

bool markup_has_cloze(const struct dialect *dialect, struct cell cell);
/* Adds the cell's text to `out`. `side` matters only if it has a cloze. */
void markup_strip(const struct dialect *dialect, struct cell cell, enum cloze_side side,
                  struct buffer *out);

#endif
