/* Carrying out what a front end asks for. */
#ifndef CONCENTRATION_APP_COMMANDS_H
#define CONCENTRATION_APP_COMMANDS_H

#include "app/session.h"

/* Any but COMMAND_QUIT. The front end is told what came of it. */
void command_obey(struct session *session, struct command command);

#endif
