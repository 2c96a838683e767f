#include "server/ssh/connection.h"

void connection_take_ruling(struct connection *connection, struct hub_ruling *ruling, int *fd)
{
    int fds[CHANNEL_FDS];
    if (channel_receive(connection->hub, ruling, sizeof *ruling, fds) != sizeof *ruling)
        *ruling =
            (struct hub_ruling){RULING_GOODBYE, "The server has stopped. Your games are kept."};
    if (ruling->ruling == RULING_GOODBYE && !*connection->goodbye)
        text_copy(connection->goodbye, NOTE_SIZE, ruling->note);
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
    if (*connection->goodbye)
        return;
    text_copy(connection->goodbye, NOTE_SIZE, reason);
    channel_say(connection->hub, "refused %s", reason);
}
