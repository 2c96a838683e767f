/* Choosing which columns of a word list become cards. */
#ifndef CONCENTRATION_DECKS_COLUMNS_H
#define CONCENTRATION_DECKS_COLUMNS_H

#include "decks/header.h"

/* Fills in the reading's columns, judging by the sample's rows from `first` on. */
bool columns_choose(const struct sample *sample, int first, const struct deck_settings *settings,
                    struct reading *reading, struct fault *fault);

#endif
