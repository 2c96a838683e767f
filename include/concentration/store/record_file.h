/* The records file. See docs/formats.md. */
#ifndef CONCENTRATION_STORE_RECORD_FILE_H
#define CONCENTRATION_STORE_RECORD_FILE_H

#include "concentration/base/fault.h"
#include "concentration/store/record.h"

/* A missing file holds no records. */
bool record_file_load(struct scores *scores, struct fault *fault);

/* Enters a finished game, if it counts and is not there yet. On success `fault` is empty, or tells
 * of a damaged file that was set aside. */
bool record_file_enter(const struct finished_game *game, struct standing *standing,
                       struct fault *fault);

#endif
