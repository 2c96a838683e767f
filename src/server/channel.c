#include "server/channel.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>

const char *const channel_variables[VARIABLES] = {"TERM",   "LANG",     "LANGUAGE",
                                                  "LC_ALL", "LC_CTYPE", "LC_MESSAGES"};

union room_for_fds {
    struct cmsghdr header;
    char bytes[CMSG_SPACE(CHANNEL_FDS * sizeof(int))];
};

bool channel_open(int ends[2])
{
    return socketpair(AF_UNIX, SOCK_SEQPACKET, 0, ends) == 0;
}

bool channel_send(int channel, const void *message, size_t size, const int fds[])
{
    union room_for_fds room = {0};
    struct msghdr letter = {.msg_iov = &(struct iovec){(void *)message, size}, .msg_iovlen = 1};
    size_t count = 0;
    while (fds && fds[count] >= 0)
        count++;
    if (count > 0) {
        letter.msg_control = &room;
        letter.msg_controllen = (socklen_t)CMSG_SPACE(count * sizeof(int));
        room.header = (struct cmsghdr){.cmsg_len = (socklen_t)CMSG_LEN(count * sizeof(int)),
                                       .cmsg_level = SOL_SOCKET,
                                       .cmsg_type = SCM_RIGHTS};
        memcpy(CMSG_DATA(&room.header), fds, count * sizeof(int));
    }
    return sendmsg(channel, &letter, MSG_NOSIGNAL) == (ssize_t)size;
}

bool channel_say(int channel, const char *format, ...)
{
    char line[LONGEST_LINE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    return channel_send(channel, line, strlen(line), NULL);
}

ssize_t channel_receive(int channel, void *message, size_t size, int fds[CHANNEL_FDS])
{
    union room_for_fds room = {0};
    struct msghdr letter = {.msg_iov = &(struct iovec){message, size},
                            .msg_iovlen = 1,
                            .msg_control = fds ? &room : NULL,
                            .msg_controllen = fds ? sizeof room : 0};
    ssize_t count = recvmsg(channel, &letter, 0);
    for (int i = 0; fds && i < CHANNEL_FDS; i++)
        fds[i] = -1;
    if (fds && count > 0 && letter.msg_controllen > 0)
        memcpy(fds, CMSG_DATA(&room.header), room.header.cmsg_len - CMSG_LEN(0));
    return count;
}
