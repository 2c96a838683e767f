/* From a cell to the text of a face: without quoting, Markdown's emphasis or Anki's markup. */
#ifndef CONCENTRATION_DECKS_MARKUP_H
#define CONCENTRATION_DECKS_MARKUP_H

#include "concentration/base/buffer.h"
#include "decks/rows.h"

enum cloze_side { CLOZE_QUESTION, CLOZE_ANSWER, CLOZE_SHOWN };

bool markup_has_cloze(const struct dialect *dialect, struct list_cell cell);
/* In Anki's export of cards, the back repeats the front above <hr id=answer>. This is the rest. */
struct list_cell markup_drop_front(const struct dialect *dialect, struct list_cell cell);
/* Puts the name of the cell's first <img> in `out`. False if it has none. */
bool markup_image(const struct dialect *dialect, struct list_cell cell, struct buffer *out);
/* Turns each "%20" and the like into its byte. Returns whether there was any. */
bool markup_decode_address(char *text);
/* Adds the cell's text to `out`. `side` matters only if it has a cloze. */
void markup_strip(const struct dialect *dialect, struct list_cell cell, enum cloze_side side,
                  struct buffer *out);

#endif
