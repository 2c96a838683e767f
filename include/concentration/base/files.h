/* The state folder, and reading, writing and locking the files in it. */
#ifndef CONCENTRATION_BASE_FILES_H
#define CONCENTRATION_BASE_FILES_H

#include "concentration/base/buffer.h"
#include "concentration/base/fault.h"

#include <sys/types.h>

struct path {
    char text[4096];
};

/* The path of `leaf` under $XDG_STATE_HOME/concentration. */
bool files_state_path(const char *leaf, struct path *path, struct fault *fault);
/* From now on, the working folder takes the place of that one. */
void files_keep_state_here(void);

/* Makes the folders above a file, private to the user. */
bool files_make_folders(const struct path *path, struct fault *fault);

/* Makes the creation or renaming of a file survive a power cut. */
void files_sync_folder(const struct path *path);

/* Sets the fault to the path and the message for errno. Returns false. */
bool files_fail(const char *path, struct fault *fault);

/* Reads to the end. A device or pipe may never end, so there it stops at a block with a NUL. */
bool files_read(int fd, const char *path, int most_mebibytes, struct buffer *text,
                struct fault *fault);

bool files_write(int fd, const struct buffer *text, off_t offset);

/* Puts a whole file in place under `path`, so that nobody sees half of it; if `durable`, not even
 * after a power cut. Returns it open and locked, or -1. */
int files_replace(const struct path *path, const struct buffer *text, bool durable,
                  struct fault *fault);
/* Deletes the drafts that files_replace left in a folder when its process was killed. */
void files_sweep_drafts(const struct path *folder);

/* Fails if the first line, "KIND VERSION", names a newer version. */
bool files_check_not_newer(const char *text, const char *kind, int version, const char *path,
                           struct fault *fault);
bool files_check_size(off_t size, int most_mebibytes, const char *path, struct fault *fault);

/* A lock lasts until the process closes any descriptor of the file. */
bool files_lock(int fd, bool wait);

/* Whether another process has it locked, and if so which, or 0 if that is unknown. */
bool files_is_locked(int fd, pid_t *holder);

#endif
