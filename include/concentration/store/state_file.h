/* The one way to read and to update a file of the state folder. Each is lines of text after a first
 * line "concentration-NAME VERSION".
 *
 * A missing file is empty. A file of a newer version is refused and left alone. A line that cannot
 * be read is passed over, and if the file is then replaced, the old one is kept as NAME.damaged-N.
 */
#ifndef CONCENTRATION_STORE_STATE_FILE_H
#define CONCENTRATION_STORE_STATE_FILE_H

#include "concentration/base/files.h"

struct state_file {
    const char *name;
    int version;
    int most_mebibytes;
    bool is_log;  /* lines are appended to it, so a last line without a newline is a torn one */
    bool durable; /* each update is forced to the disk */
};

/* Set the first two; the rest starts as zeros. If it is used again, it gets only the new lines. */
struct state_reader {
    bool (*read_line)(void *data, char *line); /* false if it is damaged; NULL to read no lines */
    void *data;
    ino_t inode;
    off_t offset;
    int lines;
    int damaged_line; /* the first, or 0 */
};

bool state_file_read(const struct state_file *file, struct state_reader *reader,
                     struct fault *fault);

enum state_change { STATE_UNCHANGED, STATE_APPEND, STATE_REPLACE };

/* Locks the file, reads it, and calls `change` with the reader's data for the lines to write. On
 * success `fault` is empty, or tells of a damaged file that was set aside. */
bool state_file_update(const struct state_file *file, struct state_reader *reader,
                       enum state_change (*change)(void *data, struct buffer *lines),
                       struct fault *fault);

#endif
