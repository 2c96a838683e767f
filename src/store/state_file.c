#include "concentration/store/state_file.h"

#include "concentration/base/alloc.h"
#include "concentration/base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* No sound line is this long. */
enum { LONGEST_LINE = 1 << 16 };

static struct phrase kind_of(const struct state_file *file)
{
    return phrase_format("concentration-%s", file->name);
}

/* The lock is on a file of its own, since the real one may be replaced. */
static bool wait_for_lock(struct state *state)
{
    struct path path = state->path;

    text_append(path.text, sizeof path.text, ".lock");
    if (!files_make_folders(&path, &state->fault))
        return false;
    state->lock = open(path.text, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    return (state->lock >= 0 && files_lock(state->lock, true)) ||
           files_fail(path.text, &state->fault);
}

static bool open_stream(struct state *state, const char *path, struct fault *fault)
{
    const struct state_file *file = state->file;
    char start[64] = "";
    struct stat status;
    int fd = open(path, O_RDONLY | O_NONBLOCK);

    if (fd < 0)
        return errno == ENOENT || files_fail(path, fault);
    state->stream = alloc_check(fdopen(fd, "r"));
    if (fstat(fd, &status) != 0 || pread(fd, start, sizeof start - 1, 0) < 0)
        return files_fail(path, fault);
    state->size = status.st_size;
    state->mark.inode = status.st_ino;
    return files_check_not_newer(start, kind_of(file).text, file->version, path, fault);
}

struct state state_open(const struct state_file *file, enum state_access access)
{
    struct state state = {.file = file, .lock = -1};

    buffer_add(&state.out, "", 0);
    state.failed = !files_state_path(file->name, &state.path, &state.fault) ||
                   (access == STATE_UPDATE && !wait_for_lock(&state)) ||
                   !open_stream(&state, state.path.text, &state.fault);
    return state;
}

void state_skip_to(struct state *state, struct state_mark mark)
{
    if (state->failed ||
        (state->stream && mark.inode == state->mark.inode && mark.offset <= state->size &&
         fseeko(state->stream, mark.offset, SEEK_SET) == 0))
        state->mark = mark;
}

/* An editor may have left a byte order mark, CRs and blank lines. */
char *state_next(struct state *state)
{
    /* The limit is on reading, so a log that is past it still takes new lines. */
    state->failed = state->failed || !files_check_size(state->size, state->file->most_mebibytes,
                                                       state->path.text, &state->fault);
    while (!state->failed && state->mark.offset < state->size) {
        ssize_t length = getline(&state->line.bytes, &state->line.room, state->stream);
        char *line = state->line.bytes;
        state->failed = ferror(state->stream) && !files_fail(state->path.text, &state->fault);
        if (state->failed || length <= 0 || (state->file->is_log && line[length - 1] != '\n'))
            break;
        state->mark.offset += length;
        bool is_first = state->mark.lines++ == 0;
        length -= line[length - 1] == '\n';
        length -= length > 0 && line[length - 1] == '\r';
        line[length] = '\0';
        bool is_text = strlen(line) == (size_t)length && length < LONGEST_LINE;
        line += is_first ? text_byte_order_mark(line) : 0;
        if (!is_text)
            state_reject(state);
        else if (line[strspn(line, " \t")] && !(is_first && strstr(line, "concentration-") == line))
            return line;
    }
    return NULL;
}

void state_reject(struct state *state)
{
    if (!state->damaged_line)
        state->damaged_line = state->mark.lines;
}

static bool append(struct state *state, struct buffer *text)
{
    const char *path = state->path.text;
    char last = '\n';
    int fd = open(path, O_RDWR | O_CREAT, S_IRUSR | S_IWUSR);

    if (fd < 0)
        return files_fail(path, &state->fault);
    off_t size = lseek(fd, 0, SEEK_END);
    bool added = size == 0 || pread(fd, &last, 1, size - 1) == 1;
    if (size > 0)
        text->length = 0;
    /* A line that a power cut tore must not swallow the next. */
    buffer_format(text, "%s%s", last == '\n' ? "" : "\n", state->out.bytes);
    added = added && files_write(fd, text, size) && (!state->file->durable || fsync(fd) == 0);
    /* Half a line might read as a whole one. */
    if (!added && !files_fail(path, &state->fault) && ftruncate(fd, size) != 0)
        files_fail(path, &state->fault);
    close(fd);
    return added;
}

/* By a second name, so that the file is never missing. */
static bool set_aside(struct state *state)
{
    for (int number = 1;; number++) {
        struct path aside = state->path;
        text_append(aside.text, sizeof aside.text, ".damaged-%d", number);
        if (link(state->path.text, aside.text) == 0)
            return !fault_set(&state->fault,
                              _("A file was damaged at line %d. What could be read is kept, and "
                                "the old file is now %s."),
                              state->damaged_line, aside.text);
        if (errno != EEXIST)
            return files_fail(aside.text, &state->fault);
    }
}

static bool replace(struct state *state, struct buffer *text)
{
    if (state->damaged_line && !set_aside(state))
        return false;
    buffer_add(text, state->out.bytes, state->out.length);
    int fd = files_replace(&state->path, text, state->file->durable || state->file->is_log,
                           &state->fault);
    return fd >= 0 && (close(fd) == 0 || files_fail(state->path.text, &state->fault));
}

bool state_close(struct state *state, enum state_change change, struct fault *fault)
{
    struct buffer text = {0};

    buffer_format(&text, "%s %d\n", kind_of(state->file).text, state->file->version);
    bool done = !state->failed && (change != STATE_APPEND || append(state, &text)) &&
                (change != STATE_REPLACE || replace(state, &text));
    if (state->stream)
        fclose(state->stream);
    if (state->lock >= 0)
        close(state->lock);
    if (fault)
        *fault = state->fault;
    buffer_free(&text);
    buffer_free(&state->line);
    buffer_free(&state->out);
    return done;
}
