#include "concentration/store/progress.h"

#include "concentration/base/alloc.h"
#include "store/state_file.h"

#include <stdlib.h>
#include <string.h>

enum { WORTH_TIDYING = 2000 /* lines */, NUMBER_LIMIT = 100000000 };

static const struct state_file file = {
    .name = "progress", .version = 1, .most_mebibytes = 256, .is_log = true};

struct progress_line {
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
        .has_line = alloc_array((size_t)deck->sets, sizeof *progress->has_line),
        .reader = alloc_array(1, sizeof *progress->reader),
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

static bool read_line(const char *text, struct progress_line *line)
{
    const char *end = text + strlen(text);
    *line = (struct progress_line){0};
    if (!read_number(&text, &line->recall.step) || !read_number(&text, &line->recall.day) ||
        !read_number(&text, &line->recall.misses) || !read_number(&text, &line->source))
        return false;
    for (; text < end && line->width < MAX_SET_SIZE; line->width++) {
        const char *tab = memchr(text, '\t', (size_t)(end - text));
        size_t length = (size_t)((tab ? tab : end) - text);
        line->set += line->faces[line->width] = index_hash(text, length);
        text += length + 1;
    }
    return line->recall.step <= LAST_STEP;
}

/* A set that has gone from this file hands its progress to a new one that shares a face with it. */
static void inherit(struct progress *progress, const struct progress_line *line)
{
    const struct deck *deck = progress->deck;
    if (progress->by_face.count == 0)
        for (int face = 0; face < deck->sets * deck->width; face++)
            index_add(&progress->by_face, hash_face(deck, face), face / deck->width);
    for (int side = 0; side < line->width; side++) {
        int entry = index_find(&progress->by_face, line->faces[side]);
        if (entry != NOT_FOUND && !progress->has_line[entry] &&
            progress->recalls[entry].step != REPEATED)
            progress->recalls[entry] = line->recall;
    }
}

struct progress_visit {
    struct progress *progress;
    int entry; /* the set that has been answered, if one has */
    enum answer answer;
    int today;
};

static bool take_line(void *data, char *text)
{
    struct progress *progress = ((struct progress_visit *)data)->progress;
    struct progress_line line;
    if (!read_line(text, &line))
        return false;
    int entry = index_find(&progress->by_set, line.set);
    if (entry != NOT_FOUND) {
        progress->lines_replaced += progress->has_line[entry];
        progress->has_line[entry] = true;
        progress->recalls[entry] = line.recall;
    } else if (line.source == progress->source) {
        inherit(progress, &line);
    }
    return true;
}

static struct state_reader *reader_for(struct progress_visit *visit)
{
    visit->progress->reader->read_line = take_line;
    visit->progress->reader->data = visit;
    return visit->progress->reader;
}

bool progress_refresh(struct progress *progress, struct fault *fault)
{
    return state_file_read(&file, reader_for(&(struct progress_visit){.progress = progress}),
                           fault);
}

static enum state_change add_answer(void *data, struct buffer *line)
{
    struct progress_visit *visit = data;
    const struct deck *deck = visit->progress->deck;
    struct recall *recall = &visit->progress->recalls[visit->entry];
    bool changed = schedule_answer(recall, visit->answer, visit->today);

    visit->answer = ANSWER_NONE;
    buffer_format(line, "%d\t%d\t%d\t%d", recall->step, recall->day, recall->misses,
                  visit->progress->source);
    for (int side = 0; side < deck->width; side++)
        buffer_format(line, "\t%s", deck->faces[visit->entry * deck->width + side]);
    buffer_add(line, "\n", 1);
    return changed ? STATE_APPEND : STATE_UNCHANGED;
}

bool progress_answer(struct progress *progress, int entry, enum answer answer, int today,
                     struct fault *fault)
{
    struct progress_visit visit = {progress, entry, answer, today};
    bool saved = state_file_update(&file, reader_for(&visit), add_answer, fault);
    schedule_answer(&progress->recalls[entry], visit.answer, today);
    return saved;
}

/* Every line of the file, and for each set which of them came last. */
struct tidying {
    struct buffer text; /* each line ends in a NUL */
    struct index sets;
    size_t *latest, room;
};

static bool gather_line(void *data, char *text)
{
    struct tidying *tidying = data;
    struct progress_line line;
    if (!read_line(text, &line))
        return false;
    int set = index_add(&tidying->sets, line.set, (int)tidying->sets.count);
    tidying->latest =
        alloc_grow(tidying->latest, &tidying->room, tidying->sets.count, sizeof *tidying->latest);
    tidying->latest[set] = tidying->text.length;
    buffer_add(&tidying->text, text, strlen(text) + 1);
    return true;
}

static enum state_change keep_latest(void *data, struct buffer *lines)
{
    const struct tidying *tidying = data;
    for (size_t at = 0; at < tidying->text.length; at += strlen(tidying->text.bytes + at) + 1) {
        struct progress_line line;
        read_line(tidying->text.bytes + at, &line);
        if (tidying->latest[index_find(&tidying->sets, line.set)] == at)
            buffer_format(lines, "%s\n", tidying->text.bytes + at);
    }
    return STATE_REPLACE;
}

void progress_tidy(struct progress *progress)
{
    struct tidying tidying = {0};
    if (progress->lines_replaced < larger(WORTH_TIDYING, progress->reader->lines / 2))
        return;
    state_file_update(&file, &(struct state_reader){.read_line = gather_line, .data = &tidying},
                      keep_latest, &(struct fault){0});
    buffer_free(&tidying.text);
    index_free(&tidying.sets);
    free(tidying.latest);
}

void progress_free(struct progress *progress)
{
    free(progress->recalls);
    free(progress->has_line);
    free(progress->reader);
    index_free(&progress->by_set);
    index_free(&progress->by_face);
    *progress = (struct progress){0};
}
