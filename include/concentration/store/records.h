/* The records file. See docs/formats.md. */
#ifndef CONCENTRATION_STORE_RECORDS_H
#define CONCENTRATION_STORE_RECORDS_H

#include "concentration/base/buffer.h"
#include "concentration/base/fault.h"
#include "concentration/store/record.h"

/* Starts as zeros. */
struct records {
    struct record *items;
    size_t count;
    size_t room;
    int damaged_line; /* the first that could not be read, or 0 */
};

/* How a finished game stands among the records of its rules. */
struct standing {
    struct record record;
    int rank;
    bool counted; /* false for a deal that was chosen or played before */
};

/* Keeps what can be read, cutting `text` up as it goes. Fails only for a newer version. */
bool records_parse(struct records *records, struct buffer *text, const char *path,
                   struct fault *fault);
void records_format(const struct records *records, struct buffer *out);

/* A missing file holds no records. */
bool records_load(struct records *records, struct fault *fault);
void records_free(struct records *records);

/* Enters a finished game if it counts, under a lock and by replacing the file whole. A damaged
 * file is set aside; that is a success, but `fault` is set to say so. */
bool records_enter(const struct view *view, bool counts, struct standing *standing,
                   struct fault *fault);

#endif
