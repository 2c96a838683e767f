/* The runs that play: wiring a session to a front end and the loop. */
#ifndef CONCENTRATION_MAIN_LAUNCH_H
#define CONCENTRATION_MAIN_LAUNCH_H

#include "concentration/main/options.h"
#include "concentration/store/shelf.h"

/* `deck` and `setup` describe the first game, unless it is resumed or joined. */
bool launch(const struct options *options, struct shelf *shelf, const struct deck *deck,
            const struct setup *setup, bool utf8, struct fault *fault);

#endif
