/* Telling a corrected text from a different one. */
#ifndef CONCENTRATION_BASE_LIKENESS_H
#define CONCENTRATION_BASE_LIKENESS_H

#include "concentration/base/common.h"

/* Whether, but for case, one has only gained words ("Hund", "der Hund") or had up to a quarter of
 * its letters changed ("Katse", "Katze"). Each text ends at a tab or a NUL. */
bool likeness_is_correction(const char *one, const char *other);

#endif
