/* Which daily deals have been tried, and the streak. See docs/formats.md. */
#ifndef CONCENTRATION_STORE_DAILY_H
#define CONCENTRATION_STORE_DAILY_H

#include "concentration/base/fault.h"
#include "concentration/store/record.h"

/* The same on every machine. */
uint64_t daily_seed(int day);
struct daily daily_latest(void);
bool daily_was_tried(int day);
/* Claims the one attempt that counts. False if it has been made already. */
bool daily_claim(int day);
/* A finished game, as it follows `before`. */
struct daily daily_result(const struct view *view, const struct daily *before);
/* Keeps it, unless a later day has been finished. */
bool daily_keep(const struct daily *daily, struct fault *fault);

#endif
