/* The runs that print something and end. */
#ifndef CONCENTRATION_APP_REPORTING_H
#define CONCENTRATION_APP_REPORTING_H

#include "app/options.h"
#include "concentration/cards/deck.h"
#include "concentration/play/deck_source.h"

void reporting_deck(const struct deck *deck);

/* Only the records that agree with those of the rules that the options give. */
bool reporting_scores(const struct options *options, const struct rules *rules, bool learnt,
                      struct fault *fault);

void reporting_study(const struct options *options, const struct setup *setup);

/* Nothing, if the deck has never been learnt. */
bool reporting_lesson(const struct deck_source *decks, const struct deck *deck, bool *printed,
                      struct fault *fault);

#endif
