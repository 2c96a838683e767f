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
    struct state state = state_open(&file, STATE_READ);

    return !state_close(&state, STATE_UNCHANGED, NULL) || state.size > 0;
}

void progress_open(struct progress *progress, const struct deck *deck)
{
    *progress = (struct progress){
        .deck = deck,
        .recalls = alloc_array((size_t)deck->sets, sizeof *progress->recalls),
        .has_line = alloc_array((size_t)deck->sets, sizeof *progress->has_line),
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

static void take_line(struct progress *progress, char *text)
{
    struct progress_line line;
    if (!read_line(text, &line))
        return;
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
}

static struct state read_file(struct progress *progress, enum state_access access)
{
    struct state state = state_open(&file, access);

    state_skip_to(&state, progress->mark);
    for (char *line = NULL; (line = state_next(&state));)
        take_line(progress, line);
    progress->mark = state.mark;
    return state;
}

bool progress_refresh(struct progress *progress, struct fault *fault)
{
    struct state state = read_file(progress, STATE_READ);

    return state_close(&state, STATE_UNCHANGED, fault);
}

static void write_line(struct buffer *out, const struct progress *progress, int entry)
{
    const struct deck *deck = progress->deck;
    const struct recall *recall = &progress->recalls[entry];

    if (*deck->name == '/' && !strchr(deck->name, '\t'))
        buffer_format(out, "%s\t", deck->name);
    buffer_format(out, recall->matched ? "m" : "%d", recall->step);
    buffer_format(out, "\t%d\t%d\t%d", recall->day, recall->misses, recall->first_day);
    for (int side = 0; side < deck->width; side++)
        buffer_format(out, "\t%s", deck->faces[entry * deck->width + side]);
    buffer_add(out, "\n", 1);
}

bool progress_answer(struct progress *progress, int entry, enum answer answer, int today,
                     struct fault *fault)
{
    struct state state = read_file(progress, STATE_UPDATE);
    bool changed = schedule_answer(&progress->recalls[entry], answer, today);

    write_line(&state.out, progress, entry);
    return state_close(&state, changed ? STATE_APPEND : STATE_UNCHANGED, fault);
}

bool progress_restore(struct progress *progress, int entry, struct fault *fault)
{
    struct state state = state_open(&file, STATE_UPDATE);

    write_line(&state.out, progress, entry);
    return state_close(&state, STATE_APPEND, fault);
}

/* The file is read twice: to find the last line of each set, and then to keep those. */
void progress_tidy(struct progress *progress)
{
    struct index sets = {0};
    int *last_lines = NULL;
    struct progress_line line;

    if (progress->lines_replaced < larger(WORTH_TIDYING, progress->mark.lines / 2))
        return;
    struct state state = state_open(&file, STATE_UPDATE);
    for (int pass = 0; pass < 2; pass++) {
        state_skip_to(&state, (struct state_mark){.inode = state.mark.inode});
        for (const char *text = NULL; (text = state_next(&state));) {
            if (!read_line(text, &line)) {
                state_reject(&state);
                continue;
            }
            last_lines = alloc_extend(last_lines, (int)sets.count, sizeof *last_lines);
            int *last = &last_lines[index_add(&sets, line.set, (int)sets.count)];
            if (pass == 0)
                *last = state.mark.lines;
            else if (*last == state.mark.lines)
                buffer_format(&state.out, "%s\n", text);
        }
    }
    state_close(&state, STATE_REPLACE, NULL);
    index_free(&sets);
    free(last_lines);
}

void progress_free(struct progress *progress)
{
    free(progress->recalls);
    free(progress->has_line);
    free(progress->shares_face);
    index_free(&progress->by_set);
    index_free(&progress->by_face);
    index_free(&progress->kinships);
    *progress = (struct progress){0};
}
