/* The hub's answers to a visitor's game: finding an opponent, a table or a game to watch. */
#ifndef CONCENTRATION_SERVER_DESK_H
#define CONCENTRATION_SERVER_DESK_H

#include "server/hub.h"

/* False if the line makes no sense. */
bool desk_obey(struct hub *hub, struct caller *caller, char *line);
/* Sends the lobby to all who are in it, if it has changed. */
void desk_publish(struct hub *hub);

#endif
