/* Finding out how a word list is written. */
#ifndef CONCENTRATION_DECKS_DIALECT_H
#define CONCENTRATION_DECKS_DIALECT_H

#include "decks/rows.h"

enum { SAMPLE_ROWS = 200 };

/* Steps `rows` past a line that declares the separator. `asked` is the user's separator, or "".
 * `rival` may get another that fits as well. Returns the number of cells that most rows have. */
int dialect_find(struct dialect *dialect, struct rows *rows, const char *asked,
                 char rival[SEPARATOR_SIZE]);
/* The rows after the properties that Markdown notes keep at their top, between two "---". */
struct rows dialect_skip_front_matter(const char *text);
/* Quizlet can put a whole list on one line: "dog,Hund;cat,Katze". For such a text, returns a copy
 * with a line for each row, to be freed; for any other, NULL. */
char *dialect_split_rows(const char *text);
/* Whether a comment is one of the lines with which Anki describes a file. */
bool dialect_is_declaration(const char *comment);

#endif
