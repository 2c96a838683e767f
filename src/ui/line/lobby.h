/* A server's lobby, in line mode. */
#ifndef CONCENTRATION_UI_LINE_LOBBY_H
#define CONCENTRATION_UI_LINE_LOBBY_H

#include "concentration/ui/lobby.h"

void lobby_tell(const struct lobby *lobby);

#endif
