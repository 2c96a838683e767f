/* A game as text: a header, then a line for each pick. See docs/formats.md. */
#ifndef CONCENTRATION_STORE_SAVE_FORMAT_H
#define CONCENTRATION_STORE_SAVE_FORMAT_H

#include "concentration/base/buffer.h"
#include "concentration/base/fault.h"
#include "concentration/game/dealer.h"

void save_format_header(struct buffer *out, const struct dealer *dealer);
/* The picks and nudges that follow the first so many of each. */
void save_format_picks(struct buffer *out, const struct view *view, int picks, int nudges);

/* The playing time at which the player left. */
void save_format_leaving(struct buffer *out, millis time);

/* Rewrites a whole save in place, at the same length, as that of a known deal. */
bool save_format_mark_known(struct buffer *text);

/* Replays a save, cutting `text` up as it goes. `whole` gets the length without a torn last line.
 * NULL on failure. */
struct dealer *save_format_read(char *text, const char *path, millis now, size_t *whole,
                                struct fault *fault);

#endif
