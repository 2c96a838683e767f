/* The records file. See docs/formats.md. */
#ifndef CONCENTRATION_STORE_RECORD_FILE_H
#define CONCENTRATION_STORE_RECORD_FILE_H

#include "concentration/base/buffer.h"
#include "concentration/base/fault.h"
#include "concentration/store/record.h"

/* Keeps what can be read, cutting `text` up as it goes. Fails only for a newer version. */
bool record_file_parse(struct scores *scores, struct buffer *text, const char *path,
                       struct fault *fault);
void record_file_format(const struct scores *scores, struct buffer *out);
/* A missing file holds no records. */
bool record_file_load(struct scores *scores, struct fault *fault);

/* Enters a finished game if it counts, under a lock and by replacing the file whole. A damaged
 * file is set aside; that is a success, but `fault` is set to say so. */
bool record_file_enter(const struct view *view, bool counts, struct standing *standing,
                       struct fault *fault);

#endif
