/* Who did best at today's deal. */
#ifndef CONCENTRATION_SERVER_RESULTS_H
#define CONCENTRATION_SERVER_RESULTS_H

#include "concentration/ui/lobby.h"

void results_load(void);
/* Only a visitor's first result of a day is kept, and only if it is among the best. */
void results_add(const struct lobby_result *result, int day);
void results_list(struct lobby *lobby, int day);

#endif
