#include "server/ssh/connection.h"

#include <stdlib.h>
#include <unistd.h>

/* With no channel to print on, the reason must be the very next packet, or the client would report
 * only a failed login. */
static void end(struct connection *connection, const char *reason)
{
    if (!*connection->goodbye)
        text_copy(connection->goodbye, NOTE_SIZE, reason);
    if (connection->started)
        return;
    ssh_session_set_disconnect_message(connection->session, reason);
    ssh_set_fd_towrite(connection->session);
    ssh_disconnect(connection->session);
    _exit(EXIT_SUCCESS);
}

void connection_take_ruling(struct connection *connection, struct hub_ruling *ruling, int *fd)
{
    int fds[CHANNEL_FDS];
    if (channel_receive(connection->hub, ruling, sizeof *ruling, fds) != sizeof *ruling)
        *ruling = (struct hub_ruling){RULING_GOODBYE, "The server has stopped."};
    if (ruling->ruling == RULING_GOODBYE)
        end(connection, ruling->note);
    if (fd)
        *fd = fds[0];
}

enum ruling connection_ask(struct connection *connection, const char *line, int *fd)
{
    struct hub_ruling ruling;
    channel_say(connection->hub, "%s", line);
    connection_take_ruling(connection, &ruling, fd);
    return ruling.ruling;
}

void connection_refuse(struct connection *connection, const char *reason)
{
    if (!*connection->goodbye)
        channel_say(connection->hub, "refused %s", reason);
    end(connection, reason);
}
