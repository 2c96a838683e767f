/* The hub's answers to a connection: who comes in, under which name, and the start of their game.
 */
#ifndef CONCENTRATION_SERVER_DOOR_H
#define CONCENTRATION_SERVER_DOOR_H

#include "server/hub.h"

void door_obey(struct hub *hub, struct caller *caller, const char *line);
/* Ends the visit. The visitor is given `reason`, unless it is NULL. */
void door_dismiss(struct hub *hub, struct caller *caller, const char *reason);
/* Deletes what passing visitors left when the server was last killed. */
void door_clear_up(void);

#endif
