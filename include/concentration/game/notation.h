/* Rules, seats and cards as lines of text. Saves, records and the table protocol share these. */
#ifndef CONCENTRATION_GAME_NOTATION_H
#define CONCENTRATION_GAME_NOTATION_H

#include "concentration/base/buffer.h"
#include "concentration/cards/deal.h"
#include "concentration/game/grid.h"
#include "concentration/game/setup.h"

/* "rules 12 2 card cards cards" */
void notation_write_rules(struct buffer *out, const struct rules *rules);
bool notation_read_rules(const char *line, struct rules *rules);

/* The rules, a line for each seat, the nudges if there are any, and last the opener. */
void notation_write_setup(struct buffer *out, const struct setup *setup);

enum setup_status { SETUP_BAD, SETUP_MORE, SETUP_DONE };

/* Reads the lines of notation_write_setup one at a time, into a setup that starts as zeros. */
enum setup_status notation_read_setup(const char *line, struct setup *setup);

/* "series 3 2 1": the games, and each seat's wins. It is read from after the first word. */
void notation_write_series(struct buffer *out, const struct setup *setup);
bool notation_read_series(const char **line, struct setup *setup);

/* "3b 46 queen of hearts", to the end of a line. */
void notation_write_card(struct buffer *out, struct grid grid, int place, int key,
                         const struct face *face);
/* The face's text is kept in `texts`, by its place. */
bool notation_read_card(const char *line, const struct rules *rules, int *place, int *key,
                        struct face *face, char texts[MAX_CARDS][FACE_SIZE]);

#endif
