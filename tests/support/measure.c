#include "support/measure.h"

#include <poll.h>
#include <signal.h>
#include <sys/inotify.h>
#include <sys/wait.h>
#include <unistd.h>

enum { FIRST_BYTE_WAIT = 2000, START_QUIET = 40 };

static int saves = -1;

void samples_add(struct samples *samples, double value)
{
    assert_in_range(samples->count, 0, MAX_SAMPLES - 1);
    samples->values[samples->count++] = value;
}

static int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double samples_rank(struct samples *samples, double rank)
{
    qsort(samples->values, (size_t)samples->count, sizeof *samples->values, ascending);
    return samples->values[(int)(rank * (samples->count - 1))];
}

static struct burst listen_from(double start, const struct probe *probe, int quiet)
{
    struct pollfd watches[] = {{.fd = probe->fd, .events = POLLIN},
                               {.fd = saves, .events = POLLIN}};
    struct burst burst = {0};
    char block[1 << 16];

    while (poll(watches, 2, burst.bytes > 0 ? quiet : FIRST_BYTE_WAIT) > 0) {
        ssize_t count = read(watches[0].revents ? probe->fd : saves, block, sizeof block);
        assert_true(count > 0);
        burst.bytes += watches[0].revents ? (double)count : 0;
        burst.time = precise_now() - start;
    }
    return burst;
}

void probe_drain(const struct probe *probe)
{
    char unread[1 << 16];

    while (poll(&(struct pollfd){.fd = probe->fd, .events = POLLIN}, 1, 0) > 0)
        assert_true(read(probe->fd, unread, sizeof unread) > 0);
}

struct burst probe_send(const struct probe *from, const char *keys, const struct probe *to,
                        int quiet)
{
    double start = precise_now();
    assert_int_equal(write(from->fd, keys, strlen(keys)), strlen(keys));
    return listen_from(start, to, quiet);
}

struct burst probe_start(struct probe *probe, const struct launch *launch, const char *keys)
{
    double start = precise_now();

    probe->fd = process_start(launch, &probe->pid);
    struct burst burst = listen_from(start, probe, START_QUIET);
    if (*keys) {
        struct burst more = probe_send(probe, keys, probe, START_QUIET);
        burst = (struct burst){burst.bytes + more.bytes, burst.time + more.time};
    }
    return burst;
}

void probe_watch_saves(void)
{
    remove(home_write(STATE "games/placeholder", ""));
    saves = inotify_init1(IN_CLOEXEC);
    assert_true(inotify_add_watch(saves, home_path(STATE "games"), IN_MODIFY | IN_MOVED_TO) >= 0);
}

void probe_stop(struct probe *probe)
{
    if (saves >= 0)
        close(saves);
    saves = -1;
    close(probe->fd);
    kill(probe->pid, SIGHUP);
    waitpid(probe->pid, NULL, 0);
}

double measure_run(const char *arguments, const char *input, int runs)
{
    static struct samples times;

    times.count = 0;
    for (int i = 0; i < runs; i++) {
        struct output output = run(arguments, input);
        assert_int_equal(output.status, 0);
        samples_add(&times, output.time);
    }
    return samples_rank(&times, 0.5);
}
