/* The deck files in src/decks, compiled in. */
#ifndef CONCENTRATION_DECKS_TEXTS_H
#define CONCENTRATION_DECKS_TEXTS_H

extern const char letters_deck[];
extern const char sums_deck[];

#endif
