/* Timing for the benchmarks. Times are in milliseconds. */
#ifndef TESTS_SUPPORT_MEASURE_H
#define TESTS_SUPPORT_MEASURE_H

#include "support/process.h"

enum { MAX_SAMPLES = 4096 };

struct samples {
    int count;
    double values[MAX_SAMPLES];
};

void samples_add(struct samples *samples, double value);

/* 0.5 gives the median and 1 the largest. */
double samples_rank(struct samples *samples, double rank);

/* A program on a bare pseudo-terminal, with no emulator to slow the reading. */
struct probe {
    pid_t pid;
    int fd;
};

struct burst {
    double bytes;
    double time; /* until the last of them, or until the last write to a watched folder */
};

/* Starts it, sends `keys` once it has drawn something, and waits for it to fall quiet. */
struct burst probe_start(struct probe *probe, const struct launch *launch, const char *keys);

/* Sends keys to one probe and listens to another, or the same, until it has been quiet this long.
 */
struct burst probe_send(const struct probe *from, const char *keys, const struct probe *to,
                        int quiet);

/* Throws away what has not been listened to. */
void probe_drain(const struct probe *probe);

/* From now on, writes to saved games count as output. */
void probe_watch_saves(void);
void probe_stop(struct probe *probe);

/* The median time of some runs with pipes. */
double measure_run(const char *arguments, const char *input, int runs);

#endif
