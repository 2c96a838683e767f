#include "concentration/store/progress.h"

#include "concentration/base/alloc.h"
#include "concentration/base/likeness.h"
#include "concentration/cards/rng.h"
#include "concentration/decks/library.h"
#include "concentration/store/state_file.h"

#include <stdlib.h>
#include <string.h>

enum { WORTH_TIDYING = 2000 /* lines */, NUMBER_LIMIT = 100000000 };

static const struct state_file file = {
    .name = "progress", .version = 2, .most_mebibytes = 256, .is_log = true};

struct progress_line {
    struct recall recall;
    const char *faces[MAX_SET_SIZE]; /* each up to a tab or the end */
    uint64_t set; /* the sum of their hashes, so the columns' order does not matter */
    int width;
};

/* What the file in which a set was answered is to this deck. One that has gone may have been
 * renamed, but may as well have been another list. */
enum kinship { OTHER_FILE, GONE_FILE, OWN_FILE };

bool progress_exists(void)
{
    struct state_reader reader = {0};
    return !state_file_read(&file, &reader, &(struct fault){0}) || reader.inode != 0;
}

void progress_open(struct progress *progress, const struct deck *deck)
{
    *progress = (struct progress){
        .deck = deck,
        .recalls = alloc_array((size_t)deck->sets, sizeof *progress->recalls),
        .has_line = alloc_array((size_t)deck->sets, sizeof *progress->has_line),
        .reader = alloc_array(1, sizeof *progress->reader),
    };
    index_reserve(&progress->by_set, (size_t)deck->sets);
    for (int entry = 0; entry < deck->sets; entry++) {
        uint64_t set = 0;
        for (int face = entry * deck->width; face < (entry + 1) * deck->width; face++)
            set += index_hash(deck->faces[face], strlen(deck->faces[face]));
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
    if (*text == '/' && strchr(text, '\t'))
        text = strchr(text, '\t') + 1;
    line->recall.matched = strncmp(text, "m\t", 2) == 0;
    text += line->recall.matched ? 2 : 0;
    if ((!line->recall.matched && !read_number(&text, &line->recall.step)) ||
        !read_number(&text, &line->recall.day) || !read_number(&text, &line->recall.misses) ||
        !read_number(&text, &line->recall.first_day))
        return false;
    for (; text < end && line->width < MAX_SET_SIZE; line->width++) {
        const char *tab = memchr(text, '\t', (size_t)(end - text));
        size_t length = (size_t)((tab ? tab : end) - text);
        line->faces[line->width] = text;
        line->set += index_hash(text, length);
        text += length + 1;
    }
    return line->recall.step <= LAST_STEP;
}

/* A set that has gone from this file hands its progress to a new one that shares a face with it. */
static void index_faces(struct progress *progress)
{
    const struct deck *deck = progress->deck;
    int faces = deck->sets * deck->width;
    progress->shares_face = alloc_array((size_t)faces, sizeof *progress->shares_face);
    index_reserve(&progress->by_face, (size_t)faces);
    for (int face = 0; face < faces; face++)
        if (progress->recalls[face / deck->width].step != REPEATED) {
            int first = index_add(&progress->by_face, likeness_hash(deck->faces[face]), face);
            progress->shares_face[first] |= first / deck->width != face / deck->width;
        }
}

/* Whether the set's other faces are much the same as the line's, in some order. */
static bool rest_is_alike(const struct deck *deck, int face, const struct progress_line *line,
                          int side, bool typos)
{
    int first = face - face % deck->width;
    unsigned used = 1U << side;
    for (int own = first; own < first + deck->width; own++) {
        int other = 0;
        if (own == face)
            continue;
        while (other < line->width &&
               (used >> other & 1 ||
                !likeness_is_correction(deck->faces[own], line->faces[other], typos)))
            other++;
        if (other == line->width)
            return false;
        used |= 1U << other;
    }
    return true;
}

static enum kinship kinship_of(struct progress *progress, const char *path)
{
    const char *own = progress->deck->name;
    uint64_t hash = index_hash(path, strlen(path));
    int kinship = index_find(&progress->kinships, hash);
    if (kinship == NOT_FOUND && strcmp(path, own) != 0 && library_is_there(path))
        kinship = OTHER_FILE;
    else if (kinship == NOT_FOUND)
        kinship = strcmp(strrchr(path, '/'), strrchr(own, '/')) == 0 ? OWN_FILE : GONE_FILE;
    return (enum kinship)index_add(&progress->kinships, hash, kinship);
}

/* In place of a path, version 1 had a digest of the path and of the columns that were read. The
 * deck does not know its columns, so each choice among the first sixteen is tried. */
static enum kinship kinship_of_digest(struct progress *progress, int digest)
{
    const struct deck *deck = progress->deck;
    uint64_t hash = rng_scramble((uint64_t)digest);
    int known = index_find(&progress->kinships, hash);
    if (known != NOT_FOUND)
        return (enum kinship)known;

    enum kinship kinship = OTHER_FILE;
    uint64_t of_path = 0;
    for (const char *byte = deck->name; *byte; byte++)
        of_path = rng_scramble(of_path + (unsigned char)*byte);
    for (uint64_t choice = 0; choice >> 4 * deck->width == 0; choice++) {
        uint64_t bits = of_path;
        for (int side = 0; side < deck->width; side++)
            bits = rng_scramble(bits + (choice >> 4 * side) % 16);
        if (bits % NUMBER_LIMIT == (uint64_t)digest)
            kinship = OWN_FILE;
    }
    return (enum kinship)index_add(&progress->kinships, hash, (int)kinship);
}

/* A line for a set that the deck lacks passes to one that looks like its correction: a face that
 * only this set has is unchanged, and the others are much the same. */
static void inherit(struct progress *progress, const struct progress_line *line,
                    enum kinship kinship)
{
    const struct deck *deck = progress->deck;
    if (kinship == OTHER_FILE)
        return;
    if (!progress->shares_face)
        index_faces(progress);
    for (int side = 0; side < line->width; side++) {
        int face = index_find(&progress->by_face, likeness_hash(line->faces[side]));
        if (face != NOT_FOUND && !progress->shares_face[face] &&
            !progress->has_line[face / deck->width] &&
            rest_is_alike(deck, face, line, side, kinship == OWN_FILE))
            progress->recalls[face / deck->width] = line->recall;
    }
}

struct progress_visit {
    struct progress *progress;
    int entry; /* the set that has been answered, if one has */
    enum answer answer;
    int today;
    const struct recall *restored; /* in place of an answer */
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
    } else if (line.width == progress->deck->width && *progress->deck->name == '/') {
        *strchr(text, '\t') = '\0';
        inherit(progress, &line,
                *text == '/' ? kinship_of(progress, text)
                             : kinship_of_digest(progress, line.recall.first_day));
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
    bool changed = visit->restored || schedule_answer(recall, visit->answer, visit->today);
    if (visit->restored)
        *recall = *visit->restored;

    visit->answer = ANSWER_NONE;
    if (*deck->name == '/' && !strchr(deck->name, '\t'))
        buffer_format(line, "%s\t", deck->name);
    buffer_format(line, recall->matched ? "m" : "%d", recall->step);
    buffer_format(line, "\t%d\t%d\t%d", recall->day, recall->misses, recall->first_day);
    for (int side = 0; side < deck->width; side++)
        buffer_format(line, "\t%s", deck->faces[visit->entry * deck->width + side]);
    buffer_add(line, "\n", 1);
    return changed ? STATE_APPEND : STATE_UNCHANGED;
}

bool progress_answer(struct progress *progress, int entry, enum answer answer, int today,
                     struct fault *fault)
{
    struct progress_visit visit = {progress, entry, answer, today, NULL};
    bool saved = state_file_update(&file, reader_for(&visit), add_answer, fault);
    schedule_answer(&progress->recalls[entry], visit.answer, today);
    return saved;
}

bool progress_restore(struct progress *progress, int entry, struct fault *fault)
{
    struct recall before = progress->recalls[entry];
    struct progress_visit visit = {.progress = progress, .entry = entry, .restored = &before};
    return state_file_update(&file, reader_for(&visit), add_answer, fault);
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
    free(progress->shares_face);
    free(progress->reader);
    index_free(&progress->by_set);
    index_free(&progress->by_face);
    index_free(&progress->kinships);
    *progress = (struct progress){0};
}
