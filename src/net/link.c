#include "net/link.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

const char *const refusal_words[REFUSAL_COUNT] = {"none",  "over",  "waiting", "turn",
                                                  "place", "empty", "up",      "nudged"};
const char *const presence_words[PRESENCE_COUNT] = {"here", "away", "vacant", "ready"};

static bool must_wait(void)
{
    return errno == EAGAIN || errno == EINTR;
}

void link_receive(struct link *link)
{
    char block[4096];
    ssize_t count = read(link->fd, block, sizeof block);

    buffer_drop(&link->in, link->taken);
    link->taken = 0;
    if (count > 0)
        buffer_add(&link->in, block, (size_t)count);
    else if (count == 0 || !must_wait())
        link->ended = true;
}

const char *link_line(struct link *link)
{
    size_t left = link->in.length - link->taken;

    if (left == 0 || link->garbled)
        return NULL;

    char *line = link->in.bytes + link->taken;
    size_t length = strcspn(line, "\n");
    link->garbled = length >= MAX_LINE_BYTES || (length < left && line[length] != '\n');
    if (link->garbled || length == left)
        return NULL;
    line[length] = '\0';
    link->taken += length + 1;
    return line;
}

bool link_send(struct link *link)
{
    ssize_t count = link->out.length > 0 ? write(link->fd, link->out.bytes, link->out.length) : 0;

    /* If the other end has gone, what it said last is still to be read, and then its end. */
    if (count < 0 && !must_wait())
        count = (ssize_t)link->out.length;
    if (count > 0)
        buffer_drop(&link->out, (size_t)count);
    return count > 0;
}

bool link_is_abandoned(const struct link *link)
{
    struct pollfd watch = {.fd = link->fd, .events = POLLIN};
    return poll(&watch, 1, 0) > 0 && (watch.revents & POLLHUP);
}

struct pollfd link_watch(const struct link *link)
{
    return (struct pollfd){.fd = link->fd,
                           .events = link->out.length > 0 ? POLLIN | POLLOUT : POLLIN};
}

void link_close(struct link *link)
{
    if (link->fd >= 0)
        close(link->fd);
    buffer_free(&link->in);
    buffer_free(&link->out);
    *link = (struct link){.fd = -1};
}
