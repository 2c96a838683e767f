/* The one way to read and to update a file of the state folder. Each is lines of text after a first
 * line "concentration-NAME VERSION".
 *
 * A missing file is empty. A file of a newer version is refused and left alone. A line that cannot
 * be read is passed over, and if the file is then replaced, the old one is kept as NAME.damaged-N.
 */
#ifndef CONCENTRATION_STORE_STATE_FILE_H
#define CONCENTRATION_STORE_STATE_FILE_H

#include "concentration/base/files.h"

#include <stdio.h>

struct state_file {
    const char *name;
    int version;
    int most_mebibytes;
    bool is_log;  /* lines are appended to it, so a last line without a newline is a torn one */
    bool durable; /* each update is forced to the disk */
};

/* How much of a file has been read. */
struct state_mark {
    ino_t inode;
    off_t offset;
    int lines;
};

/* A file that is open. After a failure it gives no more lines, and state_close tells why. */
struct state {
    const struct state_file *file;
    struct path path;
    FILE *stream;
    off_t size;
    int lock;
    struct state_mark mark;
    struct buffer line;
    int damaged_line;  /* the first, or 0 */
    struct buffer out; /* the lines that the caller wants written */
    bool failed;
    struct fault fault;
};

enum state_access { STATE_READ, STATE_UPDATE /* locks it until it is closed */ };
enum state_change { STATE_UNCHANGED, STATE_APPEND, STATE_REPLACE };

struct state state_open(const struct state_file *file, enum state_access access);
/* Skips what an earlier reading has had, unless the file has been replaced since. */
void state_skip_to(struct state *state, struct state_mark mark);
/* The next line that is not blank, or NULL. */
char *state_next(struct state *state);
/* Notes that this line is damaged. */
void state_reject(struct state *state);
/* Writes `out` as `change` says. On success `fault` is empty, or tells of a damaged file that was
 * set aside. It may be NULL. */
bool state_close(struct state *state, enum state_change change, struct fault *fault);

#endif
