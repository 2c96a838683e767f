/* A deck: the sets that a game draws from. */
#ifndef CONCENTRATION_CARDS_DECK_H
#define CONCENTRATION_CARDS_DECK_H

#include "concentration/cards/deal.h"

struct deck {
    char name[DECK_NAME_SIZE];
    enum face_kind kind;
    int sets;
    int width;           /* faces in a set; a single face is copied to fill a set of any size */
    const char **faces;  /* `width` for each set */
    bool has_images;     /* so each face's text is followed by the name of its image, if only "" */
    int *face_ids;       /* a number for each face, the same where faces look alike */
    int apart[MAX_SETS]; /* sets that share no face, as many as were found */
    int apart_count;
    char *storage; /* the text of the faces, where they are not constants */
};

/* Takes over `storage`, where each face and then its image end in a NUL. `sets` and `width` must be
 * set. */
void deck_adopt(struct deck *deck, char *storage);
/* Fills in `face_ids` and `apart` from the faces. */
void deck_index(struct deck *deck);
/* Whether two sets share a face. */
bool deck_sets_clash(const struct deck *deck, int one, int other);

/* The most sets of this size that one game can have. */
int deck_capacity(const struct deck *deck, int set_size);

/* Puts the deck's name and kind in the rules, and changes any rule that it cannot meet. */
void deck_fit(const struct deck *deck, struct rules *rules);

/* The rules must fit the deck. */
void deck_deal(const struct deck *deck, const struct rules *rules, uint64_t seed,
               struct deal *deal);

/* As deck_deal, but deals the sets in `entries` rather than random ones. */
void deck_deal_these(const struct deck *deck, const struct rules *rules, const int entries[],
                     uint64_t seed, struct deal *deal);

void deck_free(struct deck *deck);

#endif
