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

/* The progress with the deck that the options name, or with every deck that is being learnt. */
bool reporting_lessons(const struct options *options, const struct deck *deck, bool *printed,
                       struct fault *fault);

#endif
