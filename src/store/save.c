#include "concentration/store/save.h"

#include "concentration/base/alloc.h"
#include "concentration/base/system.h"
#include "store/save_format.h"

#include <ctype.h>
#include <dirent.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum {
    MAX_SAVE_MEBIBYTES = 64,
    /* Forcing a file to the disk takes milliseconds, so it waits for the pause after the first
       pick. */
    SYNC_DELAY = 100,
};

enum access {
    ACCESS_GLANCE, /* read it, even while it is being played */
    ACCESS_TAKE,
};

/* The saves that this process holds. Opening and closing one of them again would drop its lock. */
static struct {
    int *fds;
    int count;
} held;

static void hold(struct save *save, int fd)
{
    held.fds = alloc_extend(held.fds, held.count, sizeof *held.fds);
    held.fds[held.count++] = save->fd = fd;
}

static bool let_go(int fd)
{
    for (int i = 0; i < held.count; i++)
        if (held.fds[i] == fd)
            held.fds[i] = held.fds[--held.count];
    return fd < 0 || close(fd) == 0;
}

static bool is_open_as(const struct stat *file, int fd)
{
    struct stat open;
    return fstat(fd, &open) == 0 && file->st_ino == open.st_ino && file->st_dev == open.st_dev;
}

bool save_is_own(const struct stat *file)
{
    for (int i = 0; i < held.count; i++)
        if (is_open_as(file, held.fds[i]))
            return true;
    return false;
}

static bool check_available(int fd, const char *path, enum access access, struct fault *fault)
{
    struct stat status;
    pid_t holder = 0;
    bool take = access == ACCESS_TAKE;
    bool taken = take && files_lock(fd, false);

    if (take && !taken && files_is_locked(fd, &holder))
        return fault_set(
            fault,
            _("the game is being played in another terminal (process %ld); leave it there first"),
            (long)holder);
    if (taken != take || fstat(fd, &status) != 0)
        return files_fail(path, fault);
    if (!S_ISREG(status.st_mode))
        return fault_set(fault, _("%s is not a file"), path);
    return status.st_nlink > 0 ||
           fault_set(fault, _("that game has just been finished or discarded"));
}

static int open_available(const char *path, enum access access, struct fault *fault)
{
    struct stat file;
    if (stat(path, &file) == 0 && save_is_own(&file)) {
        fault_set(fault, _("That is the game that you are playing."));
        return -1;
    }
    int fd = open(path, (access == ACCESS_TAKE ? O_RDWR : O_RDONLY) | O_NONBLOCK);

    if (fd < 0) {
        files_fail(path, fault);
    } else if (!check_available(fd, path, access, fault)) {
        close(fd);
        fd = -1;
    }
    return fd;
}

/* `whole` gets the length without a torn last line. */
static struct dealer *read_game(int fd, const struct path *path, millis now, size_t *whole,
                                struct fault *fault)
{
    struct buffer text = {0};
    struct dealer *dealer = NULL;

    if (fd >= 0 && files_read(fd, path->text, MAX_SAVE_MEBIBYTES, &text, fault))
        dealer = save_format_read(text.bytes, path->text, now, whole, fault);
    buffer_free(&text);
    return dealer;
}

struct dealer *save_load(const struct path *path, struct save *save, millis now,
                         struct fault *fault)
{
    int fd = open_available(path->text, ACCESS_TAKE, fault);
    size_t whole = 0;
    struct dealer *dealer = read_game(fd, path, now, &whole, fault);

    if (dealer && lseek(fd, 0, SEEK_END) > (off_t)whole && ftruncate(fd, (off_t)whole) != 0) {
        files_fail(path->text, fault);
        dealer_free(dealer);
        dealer = NULL;
    }
    if (!dealer) {
        let_go(fd);
        return NULL;
    }
    *save = (struct save){.path = *path,
                          .size = (off_t)whole,
                          .picks = dealer->view.pick_count,
                          .nudges = dealer->view.nudge_count,
                          .sync_at = NEVER};
    hold(save, fd);
    /* The id is one word, whatever the file has been renamed to. */
    const char *name = strrchr(path->text, '/') + 1;
    const char *ending = strrchr(name, '.');
    for (int i = 0; name + i < ending && i + 1 < SAVE_ID_SIZE; i++)
        save->id[i] = isalnum((unsigned char)name[i]) ? name[i] : '-';
    if (strcmp(ending, FINISHED_SUFFIX) == 0 && dealer->view.pick_count > 0)
        dealer_end(dealer);
    return dealer;
}

struct dealer *save_glance(const struct path *path, bool *in_play, struct fault *fault)
{
    int fd = open_available(path->text, ACCESS_GLANCE, fault);
    struct dealer *dealer = read_game(fd, path, 0, &(size_t){0}, fault);

    *in_play = fd >= 0 && files_is_locked(fd, &(pid_t){0});
    if (fd >= 0)
        close(fd);
    return dealer;
}

static bool path_of(const char *id, const char *suffix, struct path *path, struct fault *fault)
{
    return files_state_path(phrase_format(SAVE_FOLDER "%s%s", id, suffix).text, path, fault);
}

static int most_saves = INT_MAX;

void save_limit(int most)
{
    most_saves = most;
}

static bool has_room(struct fault *fault)
{
    struct path path;
    int count = 0;
    DIR *folder = most_saves < INT_MAX && files_state_path(SAVE_FOLDER, &path, fault)
                      ? opendir(path.text)
                      : NULL;
    for (const struct dirent *entry = NULL; folder && (entry = readdir(folder));)
        count += entry->d_name[0] != '.';
    if (folder)
        closedir(folder);
    return count < most_saves ||
           fault_set(fault, _("you have %d unfinished games, which is the limit; discard some"),
                     count);
}

static bool create(struct save *save, const struct buffer *text, struct fault *fault)
{
    struct path path = save->path;
    struct tm parts;

    if (!*save->id) {
        strftime(save->id, SAVE_ID_SIZE, "%Y%m%d-%H%M%S", gmtime_r(&(time_t){time(NULL)}, &parts));
        text_append(save->id, SAVE_ID_SIZE, "-%08x", (unsigned)system_entropy());
    }
    if (!*path.text && !(has_room(fault) && path_of(save->id, SAVE_SUFFIX, &path, fault)))
        return false;
    int fd = files_replace(&path, text, save->outdated, fault);
    if (fd < 0)
        return false;
    let_go(save->fd);
    hold(save, fd);
    save->path = path;
    save->size = 0;
    save->outdated = false;
    return true;
}

bool save_update(struct save *save, const struct dealer *dealer, millis now, struct fault *fault)
{
    struct buffer text = {0};
    struct stat file;
    if (save->fd >= 0 && (stat(save->path.text, &file) != 0 || !is_open_as(&file, save->fd)))
        save_release(save);
    bool is_new = save->fd < 0 || save->outdated;

    if (is_new)
        save_format_header(&text, dealer);
    save_format_picks(&text, &dealer->view, is_new ? 0 : save->picks, is_new ? 0 : save->nudges);

    /* What a failed write leaves is the start of this same text, so the next try overwrites it. */
    bool written =
        is_new ? create(save, &text, fault)
               : files_write(save->fd, &text, save->size) || files_fail(save->path.text, fault);
    if (written) {
        save->size += (off_t)text.length;
        save->picks = dealer->view.pick_count;
        save->nudges = dealer->view.nudge_count;
        if (is_new)
            save->sync_at = now + SYNC_DELAY;
    }
    buffer_free(&text);
    return written;
}

bool save_copy(const struct dealer *dealer, const struct path *path, struct fault *fault)
{
    struct buffer text = {0};
    save_format_header(&text, dealer);
    save_format_picks(&text, &dealer->view, 0, 0);
    int fd = files_replace(path, &text, false, fault);
    buffer_free(&text);
    return fd >= 0 && close(fd) == 0;
}

void save_mark_finished(struct save *save)
{
    struct path path;
    if (path_of(save->id, FINISHED_SUFFIX, &path, &(struct fault){0}) &&
        rename(save->path.text, path.text) == 0)
        save->path = path;
}

bool save_exists(const char *id)
{
    struct path path;
    struct fault unused;
    return (path_of(id, FINISHED_SUFFIX, &path, &unused) && access(path.text, F_OK) == 0) ||
           (path_of(id, SAVE_SUFFIX, &path, &unused) && access(path.text, F_OK) == 0);
}

void save_sync(struct save *save, millis now)
{
    if (save->sync_at == NEVER || now < save->sync_at)
        return;
    fsync(save->fd);
    files_sync_folder(&save->path);
    save->sync_at = NEVER;
}

void save_release(struct save *save)
{
    let_go(save->fd);
    *save = NO_SAVE;
}

bool save_mark_known(const struct save *save)
{
    struct buffer text = {0};
    bool marked = lseek(save->fd, 0, SEEK_SET) == 0 &&
                  files_read(save->fd, "", MAX_SAVE_MEBIBYTES, &text, &(struct fault){0}) &&
                  save_format_mark_known(&text) && files_write(save->fd, &text, 0);
    buffer_free(&text);
    return marked;
}

bool save_close(struct save *save, const struct view *view, millis now)
{
    struct buffer text = {0};
    if (save->picks == view->pick_count && save->nudges == view->nudge_count && !save->outdated) {
        save_format_leaving(&text, view_time(view, now));
        files_write(save->fd, &text, save->size);
        buffer_free(&text);
    }
    save_sync(save, NEVER);
    bool taken = let_go(save->fd);
    *save = NO_SAVE;
    return taken;
}

void save_remove(struct save *save)
{
    if (save->fd >= 0)
        unlink(save->path.text);
    save_release(save);
}

bool save_discard(const struct path *path, struct fault *fault)
{
    int fd = open_available(path->text, ACCESS_TAKE, fault);

    if (fd < 0)
        return false;
    bool removed = unlink(path->text) == 0 || files_fail(path->text, fault);
    close(fd);
    return removed;
}
