#include "concentration/store/progress.h"

#include "concentration/base/alloc.h"
#include "concentration/base/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    BLOCK_SIZE = 1 << 16,
    MAX_MEBIBYTES = 256,
    WORTH_TIDYING = 1 << 16,
    NUMBER_LIMIT = 100000000
};

static const char leaf[] = "progress";
static const char kind[] = "concentration-progress";

struct line {
    struct recall recall;
    int source;
    uint64_t faces[MAX_SET_SIZE];
    uint64_t set; /* their sum, so the columns' order does not matter */
    int width;
};

static uint64_t hash_face(const struct deck *deck, int face)
{
    return index_hash(deck->faces[face], strlen(deck->faces[face]));
}

void progress_open(struct progress *progress, const struct deck *deck,
                   const int columns[MAX_SET_SIZE])
{
    uint64_t source = 0;
    for (const char *byte = deck->name; *byte; byte++)
        source = rng_scramble(source + (unsigned char)*byte);
    for (int side = 0; side < deck->width; side++)
        source = rng_scramble(source + (uint64_t)columns[side]);
    *progress = (struct progress){
        .deck = deck,
        .recalls = alloc_array((size_t)deck->sets, sizeof *progress->recalls),
        .lines = alloc_array((size_t)deck->sets, sizeof *progress->lines),
        .source = (int)(source % NUMBER_LIMIT),
    };
    index_reserve(&progress->by_set, (size_t)deck->sets);
    for (int entry = 0; entry < deck->sets; entry++) {
        uint64_t set = 0;
        for (int side = 0; side < deck->width; side++)
            set += hash_face(deck, entry * deck->width + side);
        /* A row that the file repeats is one thing to learn, and counts as its first. */
        if (index_add(&progress->by_set, set, entry) != entry)
            progress->recalls[entry].step = REPEATED;
    }
}

static bool read_number(const char **text, int *number)
{
    const char *start = *text;
    for (*number = 0; **text >= '0' && **text <= '9' && *number < NUMBER_LIMIT / 10; ++*text)
        *number = 10 * *number + **text - '0';
    return *text > start && **text == '\t' && ++*text;
}

/* `end` is at its newline. */
static bool read_line(const char *text, const char *end, struct line *line)
{
    *line = (struct line){0};
    if (!read_number(&text, &line->recall.step) || !read_number(&text, &line->recall.day) ||
        !read_number(&text, &line->recall.misses) || !read_number(&text, &line->source))
        return false;
    for (end -= end[-1] == '\r'; text < end && line->width < MAX_SET_SIZE; line->width++) {
        const char *tab = memchr(text, '\t', (size_t)(end - text));
        size_t length = (size_t)((tab ? tab : end) - text);
        line->set += line->faces[line->width] = index_hash(text, length);
        text += length + 1;
    }
    return line->recall.step <= LAST_STEP;
}

/* A set that has gone from this file hands its progress to a new one that shares a face with it. */
static void inherit(struct progress *progress, const struct line *line)
{
    const struct deck *deck = progress->deck;
    if (progress->by_face.count == 0)
        for (int face = 0; face < deck->sets * deck->width; face++)
            index_add(&progress->by_face, hash_face(deck, face), face / deck->width);
    for (int side = 0; side < line->width; side++) {
        int entry = index_find(&progress->by_face, line->faces[side]);
        if (entry != NOT_FOUND && progress->lines[entry] == 0 &&
            progress->recalls[entry].step != REPEATED)
            progress->recalls[entry] = line->recall;
    }
}

size_t progress_parse(struct progress *progress, const char *text, size_t length)
{
    const char *next = text;
    for (const char *end = NULL; (end = memchr(next, '\n', length - (size_t)(next - text)));
         next = end + 1) {
        struct line line;
        if (!read_line(next, end, &line))
            continue;
        int entry = index_find(&progress->by_set, line.set);
        if (entry != NOT_FOUND) {
            progress->wasted += progress->lines[entry] > 0 ? end + 1 - next : 0;
            progress->lines[entry] = progress->read + (next - text);
            progress->recalls[entry] = line.recall;
        } else if (line.source == progress->source) {
            inherit(progress, &line);
        }
    }
    progress->read += next - text;
    return (size_t)(next - text);
}

static bool read_rest(struct progress *progress, int fd, const char *path, struct fault *fault)
{
    char block[BLOCK_SIZE + 1];
    for (;;) {
        ssize_t count = pread(fd, block, BLOCK_SIZE, progress->read);
        if (count <= 0)
            return count == 0 || files_fail(path, fault);
        block[count] = '\0';
        if (progress->read == 0 && !files_check_not_newer(block, kind, 1, path, fault))
            return false;
        /* No line is as long as a block, so a block without one is damage to be passed over. */
        if (progress_parse(progress, block, (size_t)count) == 0 && count == BLOCK_SIZE)
            progress->read += count;
        if (count < BLOCK_SIZE)
            return true;
    }
}

bool progress_refresh(struct progress *progress, struct fault *fault)
{
    struct path path;
    struct stat status;
    if (!files_state_path(leaf, &path, fault))
        return false;
    int fd = open(path.text, O_RDONLY);
    if (fd < 0)
        return errno == ENOENT || files_fail(path.text, fault);
    bool read = fstat(fd, &status) == 0 || files_fail(path.text, fault);
    if (read && (status.st_ino != progress->inode || status.st_size < progress->read)) {
        memset(progress->lines, 0, (size_t)progress->deck->sets * sizeof *progress->lines);
        progress->inode = status.st_ino;
        progress->read = progress->wasted = 0;
    }
    read = read && read_rest(progress, fd, path.text, fault);
    close(fd);
    return read;
}

bool progress_answer(struct progress *progress, int entry, enum answer answer, int today,
                     struct fault *fault)
{
    const struct deck *deck = progress->deck;
    struct recall *recall = &progress->recalls[entry];
    struct buffer line = {0};
    int lock = files_lock_state(leaf, fault);
    bool saved = lock >= 0 && progress_refresh(progress, fault);

    if (schedule_answer(recall, answer, today) && saved) {
        buffer_format(&line, "%d\t%d\t%d\t%d", recall->step, recall->day, recall->misses,
                      progress->source);
        for (int side = 0; side < deck->width; side++)
            buffer_format(&line, "\t%s", deck->faces[entry * deck->width + side]);
        buffer_add(&line, "\n", 1);
        saved = files_append_state(leaf, kind, 1, &line, fault);
    }
    if (lock >= 0)
        close(lock);
    buffer_free(&line);
    return saved;
}

void progress_tidy(struct progress *progress)
{
    struct buffer text = {0};
    struct buffer kept = {0};
    struct fault unused;
    if (progress->wasted < WORTH_TIDYING || 2 * progress->wasted < progress->read)
        return;
    int lock = files_lock_state(leaf, &unused);
    if (lock >= 0 && progress_refresh(progress, &unused) &&
        files_load_state(leaf, MAX_MEBIBYTES, &text, &unused)) {
        const char *next = text.bytes;
        for (const char *end = NULL;
             (end = memchr(next, '\n', text.length - (size_t)(next - text.bytes)));
             next = end + 1) {
            struct line line;
            int entry =
                read_line(next, end, &line) ? index_find(&progress->by_set, line.set) : NOT_FOUND;
            if (entry == NOT_FOUND || progress->lines[entry] <= next - text.bytes)
                buffer_add(&kept, next, (size_t)(end + 1 - next));
        }
        files_replace_state(leaf, &kept, true, &unused);
    }
    if (lock >= 0)
        close(lock);
    buffer_free(&text);
    buffer_free(&kept);
}

void progress_free(struct progress *progress)
{
    free(progress->recalls);
    free(progress->lines);
    index_free(&progress->by_set);
    index_free(&progress->by_face);
    *progress = (struct progress){0};
}
