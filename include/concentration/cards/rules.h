/* What is dealt, and what matches. */
#ifndef CONCENTRATION_CARDS_RULES_H
#define CONCENTRATION_CARDS_RULES_H

#include "concentration/base/text.h"

enum {
    MAX_CARDS = 104,
    MAX_SETS = MAX_CARDS / 2,
    MIN_SET_SIZE = 2,
    MAX_SET_SIZE = 4,
    DEFAULT_SETS = 12,
    MAX_FACE_LENGTH = 300,
    FACE_SIZE = TEXT_SIZE(MAX_FACE_LENGTH),
    DECK_NAME_SIZE = 1024,
};

enum match { MATCH_CARD, MATCH_VALUE, MATCH_COLOR, MATCH_COUNT };
extern const char *const match_names[MATCH_COUNT];

enum face_kind { FACE_CARD, FACE_PICTURE, FACE_TEXT, FACE_KINDS };
extern const char *const face_kind_names[FACE_KINDS];

struct rules {
    int sets;
    int set_size;
    enum match match; /* always MATCH_CARD unless the deck is playing cards */
    enum face_kind kind;
    char deck[DECK_NAME_SIZE]; /* a built-in deck's name, or a file's absolute path */
};

int rules_cards(const struct rules *rules);

/* How many different keys that a deal could have. */
int rules_keys(const struct rules *rules);

/* A deck's name without its folder, safe to print. */
struct phrase rules_deck_title(const char *deck);

#endif
