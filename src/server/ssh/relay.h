/* Carrying one connection from its key exchange to its end, between SSH and a game's terminal. */
#ifndef CONCENTRATION_SERVER_SSH_RELAY_H
#define CONCENTRATION_SERVER_SSH_RELAY_H

#include "server/ssh/library.h"

#include <stdbool.h>

void relay_run(ssh_bind bind, int socket, int hub, bool is_public);

#endif
