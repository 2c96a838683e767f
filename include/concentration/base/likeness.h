/* Telling a corrected text from a different one. */
#ifndef CONCENTRATION_BASE_LIKENESS_H
#define CONCENTRATION_BASE_LIKENESS_H

#include "concentration/base/common.h"

/* Both of these ignore case and accents, and take a text to end at a tab or a NUL. */
uint64_t likeness_hash(const char *text);
/* Whether one has only gained words ("Hund", "der Hund") or, with `typos`, had up to a quarter of
 * its letters changed ("Katse", "Katze"). */
bool likeness_is_correction(const char *one, const char *other, bool typos);

#endif
