/* The cards as they lie. A card has a face, which is shown, and a key, which it matches on. */
#ifndef CONCENTRATION_CARDS_DEAL_H
#define CONCENTRATION_CARDS_DEAL_H

#include "concentration/cards/rng.h"
#include "concentration/cards/rules.h"

enum { MAX_KEYS = MAX_SETS, NO_ENTRY = -1, IMAGE_NAME_SIZE = 256 };

/* Its strings belong to the deck, the dealer or a guest's mirror. */
struct face {
    enum face_kind kind;
    int number;        /* of a playing card in the pack, or of a picture */
    const char *text;  /* as saved and sent: "queen of hearts", "fish", "3+4" */
    const char *image; /* a file in the deck's folder that is drawn for it, or empty */
};

struct card {
    int key;   /* below MAX_KEYS */
    int entry; /* the deck's set that it came from; NO_ENTRY if it came from a saved game */
    int side;  /* which of that set's faces it has */
};

/* Both arrays are indexed by place. Only the dealer sees this. */
struct deal {
    struct card cards[MAX_CARDS];
    struct face faces[MAX_CARDS];
};

/* The face that an image has when it comes with no text: its file's name, without the ending. */
void face_name_image(const char *image, char text[FACE_SIZE]);
/* Whether it has an image, and text of its own to go with it. */
bool face_has_caption(const struct face *face);
/* The columns to allow for its text. All names of files get the same. */
int face_width(const struct face *face);
/* Whether it is an image with only the name that a camera gave it, such as IMG_0042. */
bool face_is_nameless(const struct face *face);

/* Shuffles one more card in among the `count` dealt so far. */
void deal_add(struct card cards[], int count, struct rng *rng, struct card card);

/* Moves the cards of a deal to new places. */
void deal_shuffle(struct deal *deal, int cards, uint64_t seed);

#endif
