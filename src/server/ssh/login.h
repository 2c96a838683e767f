/* SSH's ways of logging in. Each asks the hub, which alone knows the passphrase and the keys. */
#ifndef CONCENTRATION_SERVER_SSH_LOGIN_H
#define CONCENTRATION_SERVER_SSH_LOGIN_H

#include "server/ssh/connection.h"

/* Fills in the callbacks for logging in, whose data is the connection. */
void login_prepare(struct connection *connection, struct ssh_server_callbacks_struct *callbacks);

#endif
