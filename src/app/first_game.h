/* From the options to a deck, rules and seats. */
#ifndef CONCENTRATION_APP_FIRST_GAME_H
#define CONCENTRATION_APP_FIRST_GAME_H

#include "app/options.h"
#include "concentration/play/deck_source.h"

enum status { STATUS_OK, STATUS_FAILED, STATUS_WRONG_CALL };

enum status first_game_plan(const struct options *options, struct deck_source *decks,
                            const struct deck **deck, struct setup *setup, struct fault *fault);

/* The name that the first person goes by at a shared table: the one given, or else the login. */
void first_game_own_name(const struct options *options, char name[NAME_SIZE]);

#endif
