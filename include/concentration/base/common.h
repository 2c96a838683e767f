/* Small things that every part uses. */
#ifndef CONCENTRATION_BASE_COMMON_H
#define CONCENTRATION_BASE_COMMON_H

#include <assert.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define VERSION "3.0.0"

#define LENGTH(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))

/* A length of time, or a moment on the monotonic clock, in milliseconds. */
typedef int64_t millis;
#define NEVER INT64_MAX
enum { SECONDS_A_DAY = 24 * 60 * 60, LAST_DAY = 2932896 /* the end of 9999 */ };

static inline millis sooner(millis a, millis b)
{
    return a < b ? a : b;
}

static inline int smaller(int a, int b)
{
    return a < b ? a : b;
}

static inline int larger(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp(int value, int least, int most)
{
    return larger(least, smaller(value, most));
}

static inline int divide_up(int value, int divisor)
{
    return (value + divisor - 1) / divisor;
}

/* The value `step` further round a ring of `count` values. */
static inline int cycle(int value, int step, int count)
{
    return ((value + step) % count + count) % count;
}

#endif
