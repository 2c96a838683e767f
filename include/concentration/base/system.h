/* What the game asks of the operating system. All that differs between systems is behind this. */
#ifndef CONCENTRATION_BASE_SYSTEM_H
#define CONCENTRATION_BASE_SYSTEM_H

#include "concentration/base/common.h"

#include <poll.h>
#include <sys/stat.h>
#include <sys/types.h>

struct window {
    int columns;
    int rows;
};

millis system_now(void);
/* The local date, in days since 1970: of a Unix time, and of today. */
int system_day_of(int64_t seconds);
int system_today(void);
uint64_t system_entropy(void);

/* False if `fd` is no terminal, or one that does not know its size. */
bool system_window(int fd, struct window *window);

/* The size of its cells in pixels. False if it does not know. */
bool system_cell_size(int fd, struct window *cell);
/* A new terminal that nobody reads, with so many cells of this size; or -1. */
int system_false_terminal(struct window window, struct window cell);

/* The user at the other end of a Unix socket, as the kernel reports it. */
bool system_peer(int socket, uid_t *user);

/* When a file was last written, in nanoseconds. */
int64_t system_modified(const struct stat *status);

/* poll, but also for the devices that it refuses on macOS, such as /dev/tty. */
int system_poll(struct pollfd watches[], int count, int wait);
bool system_set_nonblocking(int fd);

#endif
