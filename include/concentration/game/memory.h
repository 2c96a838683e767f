/* Everything that has been shown, and when. It is built from public events alone, so one memory
 * serves all the computers and the review; a forgetful player recalls only part of it. */
#ifndef CONCENTRATION_GAME_MEMORY_H
#define CONCENTRATION_GAME_MEMORY_H

#include "concentration/cards/deal.h"

/* All zeros at the start of a game. */
struct memory {
    int picks;
    uint64_t whole;         /* a bit for each key of which a whole set is known */
    uint64_t seen[2];       /* and one for each place that has been shown */
    int seen_at[MAX_CARDS]; /* the pick that last showed each place; 0 if none has */

    uint8_t shown[MAX_KEYS];  /* cards of each key that have been shown ... */
    uint8_t known[MAX_KEYS];  /* ... and those of them that have not been taken */
    uint8_t newest[MAX_KEYS]; /* the place where each key was last found, plus 1; 0 for none */
    uint8_t older[MAX_CARDS]; /* for each place, where its key was found before, in the same form */
};

void memory_note_card(struct memory *memory, int place, int key, int set_size);
void memory_note_taken(struct memory *memory, int key, int set_size);

#endif
