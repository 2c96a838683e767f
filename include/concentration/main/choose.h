/* From the options to a deck, rules and seats. */
#ifndef CONCENTRATION_MAIN_CHOOSE_H
#define CONCENTRATION_MAIN_CHOOSE_H

#include "concentration/main/options.h"
#include "concentration/store/files.h"
#include "concentration/store/shelf.h"

enum status { STATUS_OK, STATUS_FAILED, STATUS_WRONG_CALL };

enum status choose_game(const struct options *options, struct shelf *shelf,
                        const struct deck **deck, struct setup *setup, struct fault *fault);

/* The name that the first person goes by at a shared table: the one given, or else the login. */
void choose_own_name(const struct options *options, char name[NAME_SIZE]);

/* Finds the latest unfinished game at the table to be hosted that the call asks for nothing
 * different from. `*passed_over` says whether that table has one with picks that does differ. */
bool choose_hosted_game(const struct options *options, const struct setup *setup, struct path *path,
                        bool *passed_over);

#endif
