#include "decks/texts.h"

/* The Makefile turns each file into a list of its bytes. */
const char letters_deck[] = {
#include "letters.inc"
    0};

const char sums_deck[] = {
#include "sums.inc"
    0};
