/* The runs that print something and end. */
#ifndef CONCENTRATION_MAIN_PRINT_H
#define CONCENTRATION_MAIN_PRINT_H

#include "concentration/cards/deck.h"
#include "concentration/main/options.h"

void print_deck(const struct deck *deck);

/* Only the records that agree with those of the rules that the options give. */
bool print_scores(const struct options *options, const struct rules *rules, bool utf8,
                  struct fault *fault);

void print_study(const struct options *options, const struct setup *setup, bool utf8);

#endif
