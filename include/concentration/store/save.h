/* The file of the game being played. It is locked for as long as it is open. */
#ifndef CONCENTRATION_STORE_SAVE_H
#define CONCENTRATION_STORE_SAVE_H

#include "concentration/base/files.h"
#include "concentration/game/dealer.h"

#include <sys/stat.h>

#define SAVE_FOLDER "games/"
#define SAVE_SUFFIX ".game"
#define FINISHED_SUFFIX ".done"

enum { SAVE_ID_SIZE = 64 };

struct save {
    struct path path;      /* empty while there is no file */
    char id[SAVE_ID_SIZE]; /* the file's name without its ending, from the first try to write it */
    int fd;
    bool outdated;     /* the file holds an earlier board of the run, and is to be replaced */
    off_t size;        /* up to the end of the last whole line */
    int picks, nudges; /* that are in the file */
    millis sync_at;    /* when a new file is to be forced to the disk */
};

#define NO_SAVE ((struct save){.fd = -1, .sync_at = NEVER})

/* Loads a game and locks its file, to go on writing it. NULL on failure, which
 * leaves the file as it was. */
struct dealer *save_load(const struct path *path, struct save *save, millis now,
                         struct fault *fault);

/* Loads a game only to describe it, whether or not it is being played. */
struct dealer *save_glance(const struct path *path, bool *in_play, struct fault *fault);

/* Writes what the file lacks, creating it if need be. After a failure, a later call catches up.
 * A file that has been moved or deleted is made again. */
bool save_update(struct save *save, const struct dealer *dealer, millis now, struct fault *fault);

/* Forces a new file to the disk, once `sync_at` has come. */
void save_sync(struct save *save, millis now);

/* Notes in the file that its deal can set no record. */
bool save_mark_known(const struct save *save);
/* Notes the playing time, and lets go of the file. False if the disk has not taken it. */
bool save_close(struct save *save, const struct view *view, millis now);

/* Lets go of the file, as it is. */
void save_release(struct save *save);

/* Writes the whole game to a file that this process does not keep. */
bool save_copy(const struct dealer *dealer, const struct path *path, struct fault *fault);
/* Renames the file of a finished game, so that the next start records it if this one cannot. */
void save_mark_finished(struct save *save);
/* From now on, no new save is made while this many are there. */
void save_limit(int most);
/* Whether this process holds that file. */
bool save_is_own(const struct stat *file);
/* Whether a game still has its file, finished or not. */
bool save_exists(const char *id);

/* Deletes the file of a game that is recorded, or not worth keeping. */
void save_remove(struct save *save);

/* Deletes a saved game, unless it is being played. */
bool save_discard(const struct path *path, struct fault *fault);

#endif
