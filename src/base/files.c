#include "concentration/base/files.h"

#include "concentration/base/scan.h"
#include "concentration/base/text.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define DRAFT_MARK ".draft-"

static bool state_is_here;

void files_keep_state_here(void)
{
    state_is_here = true;
}

bool files_state_path(const char *leaf, struct path *path, struct fault *fault)
{
    if (state_is_here)
        return snprintf(path->text, sizeof path->text, "./%s", leaf) > 0;
    const char *base = getenv("XDG_STATE_HOME");
    const char *below = "";

    if (!base || base[0] != '/') {
        base = getenv("HOME");
        below = "/.local/state";
    }
    if (!base || !base[0])
        return fault_set(fault, _("HOME is not set"));

    int length =
        snprintf(path->text, sizeof path->text, "%s%s/concentration/%s", base, below, leaf);
    /* Half is left for the names of the files below. */
    return length < (int)sizeof path->text / 2 ||
           fault_set(fault, _("the home folder's path is too long"));
}

bool files_make_folders(const struct path *path, struct fault *fault)
{
    struct path folder = *path;

    for (char *slash = strchr(folder.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(folder.text, S_IRWXU) != 0 && errno != EEXIST)
            return files_fail(folder.text, fault);
        *slash = '/';
    }
    return true;
}

void files_sync_folder(const struct path *path)
{
    struct path folder = *path;

    *strrchr(folder.text, '/') = '\0';
    int fd = open(folder.text, O_RDONLY | O_DIRECTORY);
    if (fd >= 0) {
        fsync(fd);
        close(fd);
    }
}

bool files_fail(const char *path, struct fault *fault)
{
    return fault_set(fault, "%s: %s", path, strerror(errno));
}

bool files_check_size(off_t size, int most_mebibytes, const char *path, struct fault *fault)
{
    return size <= (off_t)most_mebibytes << 20 ||
           fault_set(fault, _("%s: the file is larger than the limit of %d MiB"), path,
                     most_mebibytes);
}

bool files_read(int fd, const char *path, int most_mebibytes, struct buffer *text,
                struct fault *fault)
{
    char block[1 << 16];
    ssize_t count = 0;
    struct stat status;
    bool regular = fstat(fd, &status) == 0 && S_ISREG(status.st_mode);

    if (regular && !files_check_size(status.st_size, most_mebibytes, path, fault))
        return false;
    do {
        count = read(fd, block, sizeof block);
        if (count < 0)
            return files_fail(path, fault);
        buffer_add(text, block, (size_t)count);
        if (!files_check_size((off_t)text->length, most_mebibytes, path, fault))
            return false;
    } while (count > 0 && (regular || !memchr(block, '\0', (size_t)count)));
    return true;
}

bool files_write(int fd, const struct buffer *text, off_t offset)
{
    for (size_t done = 0; done < text->length;) {
        ssize_t count = pwrite(fd, text->bytes + done, text->length - done, offset + (off_t)done);
        if (count < 0)
            return false;
        done += (size_t)count;
    }
    return true;
}

/* The lock keeps files_sweep_drafts off a draft. One deleted before it is locked is made again. */
static int open_draft(const struct path *path, struct path *draft)
{
    for (;;) {
        struct stat status;
        *draft = *path;
        text_append(draft->text, sizeof draft->text, DRAFT_MARK "XXXXXX");
        int fd = mkstemp(draft->text);
        if (fd < 0 || !files_lock(fd, true) || fstat(fd, &status) != 0 || status.st_nlink > 0)
            return fd;
        close(fd);
    }
}

int files_replace(const struct path *path, const struct buffer *text, bool durable,
                  struct fault *fault)
{
    struct path draft;
    if (!files_make_folders(path, fault))
        return -1;
    int fd = open_draft(path, &draft);
    if (fd >= 0 && files_write(fd, text, 0) && (!durable || fsync(fd) == 0) &&
        rename(draft.text, path->text) == 0) {
        if (durable)
            files_sync_folder(path);
        return fd;
    }
    files_fail(path->text, fault);
    if (fd >= 0) {
        unlink(draft.text);
        close(fd);
    }
    return -1;
}

static bool is_draft(const char *name)
{
    const char *mark = strstr(name, DRAFT_MARK);
    return mark && strlen(mark) == strlen(DRAFT_MARK "XXXXXX");
}

void files_sweep_drafts(const struct path *folder)
{
    DIR *entries = opendir(folder->text);
    for (const struct dirent *entry = NULL; entries && (entry = readdir(entries));) {
        int fd = is_draft(entry->d_name)
                     ? openat(dirfd(entries), entry->d_name, O_RDWR | O_NONBLOCK | O_NOFOLLOW)
                     : -1;
        if (fd >= 0 && files_lock(fd, false))
            unlinkat(dirfd(entries), entry->d_name, 0);
        if (fd >= 0)
            close(fd);
    }
    if (entries)
        closedir(entries);
}

bool files_check_not_newer(const char *text, const char *kind, int version, const char *path,
                           struct fault *fault)
{
    text += text_byte_order_mark(text);
    return !scan_word(&text, kind) || strtol(text, NULL, 10) <= version ||
           fault_set(fault, _("%s needs a newer concentration; it is left as it is"), path);
}

bool files_lock(int fd, bool wait)
{
    struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET};

    return fcntl(fd, wait ? F_SETLKW : F_SETLK, &lock) == 0;
}

bool files_is_locked(int fd, pid_t *holder)
{
    struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET};

    if (fcntl(fd, F_GETLK, &lock) != 0 || lock.l_type == F_UNLCK)
        return false;
    *holder = lock.l_pid;
    return true;
}
