/* The cards as they lie. A card has a face, which is shown, and a key, which it matches on. */
#ifndef CONCENTRATION_CARDS_DEAL_H
#define CONCENTRATION_CARDS_DEAL_H

#include "concentration/cards/rng.h"
#include "concentration/cards/rules.h"

enum { MAX_KEYS = MAX_SETS, NO_ENTRY = -1 };

struct face {
    enum face_kind kind;
    int number;           /* of a playing card in the pack, or of a picture */
    char text[FACE_SIZE]; /* as files and the wire have it: "queen of hearts", "fish", "3+4" */
};

struct card {
    int key;   /* below MAX_KEYS */
    int entry; /* the deck's set that it came from; NO_ENTRY if it came from a saved game */
    int side;  /* which of that set's faces it has */
};

/* By place. Only the dealer sees this. */
struct deal {
    struct card cards[MAX_CARDS];
    struct face faces[MAX_CARDS];
};

/* Shuffles one more card in among the `count` dealt so far. */
void deal_add(struct card cards[], int count, struct rng *rng, struct card card);

/* Lays the same cards out anew. */
void deal_shuffle(struct deal *deal, int cards, uint64_t seed);

#endif
