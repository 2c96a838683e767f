/* One visitor's SSH connection, in a process of its own. */
#ifndef CONCENTRATION_SERVER_SSH_CONNECTION_H
#define CONCENTRATION_SERVER_SSH_CONNECTION_H

#include "server/channel.h"
#include "server/ssh/library.h"

struct connection {
    ssh_session session;
    int hub;
    bool is_public;
    char name[NOTE_SIZE]; /* that it first gave; it may not change */
    bool named, has_guessed, admitted;
    bool started; /* a shell or command has been asked for; until then, an end is immediate */
    int attempts;
    char goodbye[NOTE_SIZE]; /* why it must end; empty while it goes on */
};

/* Sends the hub a line, and waits for the ruling. `fd` may be NULL. */
enum ruling connection_ask(struct connection *connection, const char *line, int *fd);
/* Has it end for a reason of its own, which is logged. */
void connection_refuse(struct connection *connection, const char *reason);
void connection_take_ruling(struct connection *connection, struct hub_ruling *ruling, int *fd);

#endif
