#include "concentration/store/state_file.h"

#include "concentration/base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* No sound line is this long. */
enum { BLOCK_SIZE = 1 << 16 };

static struct phrase kind_of(const struct state_file *file)
{
    return phrase_format("concentration-%s", file->name);
}

/* Takes the line as an editor may have left it: with a byte order mark, a CR, or blank. */
static void take_line(struct state_reader *reader, char *line, size_t length)
{
    length -= length > 0 && line[length - 1] == '\r';
    line[length] = '\0';
    bool is_text = strlen(line) == length && length < BLOCK_SIZE;
    line += reader->lines++ == 0 ? text_byte_order_mark(line) : 0;
    bool has_data = line[strspn(line, " \t")] &&
                    (reader->lines > 1 || strncmp(line, "concentration-", 14) != 0);
    if ((!is_text || (has_data && !reader->read_line(reader->data, line))) && !reader->damaged_line)
        reader->damaged_line = reader->lines;
}

/* Returns the bytes that were used up. */
static size_t take_block(const struct state_file *file, struct state_reader *reader, char *block,
                         size_t length)
{
    size_t used = 0;
    for (const char *end = NULL; (end = memchr(block + used, '\n', length - used));
         used = (size_t)(end + 1 - block))
        take_line(reader, block + used, (size_t)(end - block) - used);
    if (used == 0 && (length == BLOCK_SIZE || (length > 0 && !file->is_log))) {
        take_line(reader, block, length);
        return length;
    }
    return used;
}

static bool read_open_file(const struct state_file *file, struct state_reader *reader, int fd,
                           const char *path, struct fault *fault)
{
    char block[BLOCK_SIZE + 1];
    struct stat status;
    if (fstat(fd, &status) != 0)
        return files_fail(path, fault);
    if (reader->read_line && status.st_size > (off_t)file->most_mebibytes << 20)
        return fault_set(fault, _("%s: the file is larger than the limit of %d MiB"), path,
                         file->most_mebibytes);
    if (status.st_ino != reader->inode || status.st_size < reader->offset)
        *reader = (struct state_reader){
            .read_line = reader->read_line, .data = reader->data, .inode = status.st_ino};
    for (size_t used = 1; used > 0 && reader->offset < status.st_size;
         reader->offset += (off_t)used) {
        ssize_t count = pread(fd, block, BLOCK_SIZE, reader->offset);
        if (count < 0)
            return files_fail(path, fault);
        block[count] = '\0';
        if (reader->offset == 0 &&
            !files_check_not_newer(block, kind_of(file).text, file->version, path, fault))
            return false;
        used = reader->read_line ? take_block(file, reader, block, (size_t)count) : 0;
    }
    return true;
}

bool state_file_read(const struct state_file *file, struct state_reader *reader,
                     struct fault *fault)
{
    struct path path;
    if (!files_state_path(file->name, &path, fault))
        return false;
    int fd = open(path.text, O_RDONLY | O_NONBLOCK);
    if (fd < 0)
        return errno == ENOENT || files_fail(path.text, fault);
    bool read = read_open_file(file, reader, fd, path.text, fault);
    close(fd);
    return read;
}

static bool append(const struct state_file *file, const struct path *path,
                   const struct buffer *lines, struct fault *fault)
{
    struct buffer text = {0};
    char last = '\n';
    int fd = open(path->text, O_RDWR | O_CREAT, S_IRUSR | S_IWUSR);
    if (fd < 0)
        return files_fail(path->text, fault);

    off_t size = lseek(fd, 0, SEEK_END);
    if (size == 0)
        buffer_format(&text, "%s %d\n", kind_of(file).text, file->version);
    bool added = size == 0 || pread(fd, &last, 1, size - 1) == 1;
    /* A line that a power cut tore must not swallow the next. */
    buffer_format(&text, "%s%s", last == '\n' ? "" : "\n", lines->bytes);
    added = added && files_write(fd, &text, size) && (!file->durable || fsync(fd) == 0);
    /* Half a line might read as a whole one. */
    if (!added && !files_fail(path->text, fault) && ftruncate(fd, size) != 0)
        files_fail(path->text, fault);
    close(fd);
    buffer_free(&text);
    return added;
}

/* By a second name, so that the file is never missing. */
static bool set_aside(const struct path *path, int damaged_line, struct fault *fault)
{
    for (int number = 1;; number++) {
        struct path aside = *path;
        text_append(aside.text, sizeof aside.text, ".damaged-%d", number);
        if (link(path->text, aside.text) == 0)
            return !fault_set(fault,
                              _("A file was damaged at line %d. What could be read is kept, and "
                                "the old file is now %s."),
                              damaged_line, aside.text);
        if (errno != EEXIST)
            return files_fail(aside.text, fault);
    }
}

static bool replace(const struct state_file *file, const struct path *path,
                    const struct buffer *lines, struct fault *fault)
{
    struct buffer text = {0};
    buffer_format(&text, "%s %d\n%s", kind_of(file).text, file->version, lines->bytes);
    int fd = files_replace(path, &text, file->durable || file->is_log, fault);
    buffer_free(&text);
    return fd >= 0 && close(fd) == 0;
}

/* The lock is on a file of its own, since the real one may be replaced. Returns it, or -1. */
static int wait_for_lock(struct path path, struct fault *fault)
{
    text_append(path.text, sizeof path.text, ".lock");
    if (!files_make_folders(&path, fault))
        return -1;
    int lock = open(path.text, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (lock >= 0 && files_lock(lock, true))
        return lock;
    files_fail(path.text, fault);
    if (lock >= 0)
        close(lock);
    return -1;
}

bool state_file_update(const struct state_file *file, struct state_reader *reader,
                       enum state_change (*change)(void *data, struct buffer *lines),
                       struct fault *fault)
{
    struct path path;
    struct buffer lines = {0};
    int lock = files_state_path(file->name, &path, fault) ? wait_for_lock(path, fault) : -1;
    if (lock < 0)
        return false;

    fault->text[0] = '\0';
    buffer_add(&lines, "", 0);
    bool done = state_file_read(file, reader, fault);
    enum state_change wanted = done ? change(reader->data, &lines) : STATE_UNCHANGED;
    if (wanted == STATE_APPEND)
        done = append(file, &path, &lines, fault);
    else if (wanted == STATE_REPLACE)
        done = (!reader->damaged_line || set_aside(&path, reader->damaged_line, fault)) &&
               replace(file, &path, &lines, fault);
    close(lock);
    buffer_free(&lines);
    return done;
}
