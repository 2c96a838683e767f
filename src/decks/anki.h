/* What the header of an Anki export says about its rows. */
#ifndef CONCENTRATION_DECKS_ANKI_H
#define CONCENTRATION_DECKS_ANKI_H

#include "concentration/base/common.h"

/* All zeros for any other file. */
struct anki {
    uint64_t other_columns; /* a bit for each column that holds tags or the like, not a face */
    bool html;
};

/* Takes in a comment line, from after its '#'. */
void anki_read_header(struct anki *anki, const char *comment);

bool anki_is_face_column(const struct anki *anki, int column);

/* Leaves only the text of a field, in place. */
void anki_strip_markup(char *field);

#endif
