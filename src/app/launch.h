/* Starting a run that plays: its first game, its front end and the loop. */
#ifndef CONCENTRATION_APP_LAUNCH_H
#define CONCENTRATION_APP_LAUNCH_H

#include "app/options.h"
#include "concentration/play/deck_source.h"

/* `deck` and `setup` describe the first game, unless it is resumed or joined. */
bool launch(const struct options *options, struct deck_source *decks, const struct deck *deck,
            const struct setup *setup, struct fault *fault);

#endif
