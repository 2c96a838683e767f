#include "concentration/base/system.h"

#include "concentration/base/rescue.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#include <sys/random.h>
#include <sys/select.h>
#define st_mtim st_mtimespec
#endif

millis system_now(void)
{
    struct timespec now;

    clock_gettime(CLOCK_MONOTONIC, &now);
    return (millis)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

int system_day_of(int64_t seconds)
{
    struct tm parts = {0};
    tzset();
    localtime_r(&(time_t){(time_t)seconds}, &parts);
    return clamp((int)((seconds + parts.tm_gmtoff) / SECONDS_A_DAY), 1, LAST_DAY - 1);
}

int system_today(void)
{
    return system_day_of(time(NULL));
}

uint64_t system_entropy(void)
{
    uint64_t bits = 0;

    if (getentropy(&bits, sizeof bits) != 0)
        rescue_and_fail("the system gave no random seed");
    return bits;
}

bool system_window(int fd, struct window *window)
{
    struct winsize size;

    if (ioctl(fd, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0)
        return false;
    *window = (struct window){size.ws_col, size.ws_row};
    return true;
}

bool system_cell_size(int fd, struct window *cell)
{
    struct winsize size;

    if (ioctl(fd, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0 ||
        size.ws_xpixel < size.ws_col || size.ws_ypixel < size.ws_row)
        return false;
    *cell = (struct window){size.ws_xpixel / size.ws_col, size.ws_ypixel / size.ws_row};
    return true;
}

int system_false_terminal(struct window window, struct window cell)
{
    struct winsize size = {.ws_row = (unsigned short)window.rows,
                           .ws_col = (unsigned short)window.columns,
                           .ws_xpixel = (unsigned short)(window.columns * cell.columns),
                           .ws_ypixel = (unsigned short)(window.rows * cell.rows)};
    int master = posix_openpt(O_RDWR | O_NOCTTY);
    const char *name =
        master >= 0 && grantpt(master) == 0 && unlockpt(master) == 0 ? ptsname(master) : NULL;
    int fd = name ? open(name, O_RDWR | O_NOCTTY | O_NONBLOCK) : -1;
    return ioctl(fd, TIOCSWINSZ, &size) == 0 ? fd : -1;
}

bool system_peer(int socket, uid_t *user)
{
#ifdef __linux__
    struct ucred peer;
    socklen_t size = sizeof peer;

    if (getsockopt(socket, SOL_SOCKET, SO_PEERCRED, &peer, &size) != 0)
        return false;
    *user = peer.uid;
    return true;
#else
    gid_t group;

    return getpeereid(socket, user, &group) == 0;
#endif
}

int64_t system_modified(const struct stat *status)
{
    return (int64_t)status->st_mtim.tv_sec * 1000000000 + status->st_mtim.tv_nsec;
}

static int select_instead(struct pollfd watches[], int count, int wait)
{
    fd_set reads, writes;
    int end = 0;
    FD_ZERO(&reads);
    FD_ZERO(&writes);
    for (const struct pollfd *watch = watches; watch < watches + count; watch++) {
        if (watch->fd >= 0 && watch->events & POLLIN)
            FD_SET(watch->fd, &reads);
        if (watch->fd >= 0 && watch->events & POLLOUT)
            FD_SET(watch->fd, &writes);
        end = larger(end, watch->fd + 1);
    }
    struct timeval time = {.tv_sec = wait / 1000, .tv_usec = (suseconds_t)(wait % 1000) * 1000};
    int ready = select(end, &reads, &writes, NULL, wait < 0 ? NULL : &time);
    for (struct pollfd *watch = watches; watch < watches + count; watch++)
        watch->revents =
            (short)(ready <= 0 || watch->fd < 0 ? 0
                                                : (FD_ISSET(watch->fd, &reads) ? POLLIN : 0) |
                                                      (FD_ISSET(watch->fd, &writes) ? POLLOUT : 0));
    return ready;
}

int system_poll(struct pollfd watches[], int count, int wait)
{
    int ready = poll(watches, (nfds_t)count, wait);
    for (int i = 0; ready > 0 && i < count; i++)
        if (watches[i].revents & POLLNVAL && fcntl(watches[i].fd, F_GETFD) >= 0)
            return select_instead(watches, count, wait);
    return ready;
}

bool system_set_nonblocking(int fd)
{
    return fcntl(fd, F_SETFL, O_NONBLOCK) == 0;
}
