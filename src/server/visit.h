/* A visitor's game: the ordinary session, with a lobby to come back to. */
#ifndef CONCENTRATION_SERVER_VISIT_H
#define CONCENTRATION_SERVER_VISIT_H

#include "server/channel.h"

/* The standard streams are the visitor's terminal, and the state folder is theirs. */
void visit_run(const struct order *order, int hub);

#endif
