/* Building a deck from its faces: which look alike, and how many sets can be dealt together. */
#include "concentration/base/alloc.h"
#include "concentration/base/index.h"
#include "concentration/cards/deck.h"

#include <stdlib.h>
#include <string.h>

enum { NO_CLASH = -1, SEVERAL_CLASHES = -2, SEARCH_STEPS = 300000 };

/* The same for faces that are drawn alike. */
static uint64_t hash_face(const char *face)
{
    uint64_t hash = 0;
    while (*face) {
        wchar_t cell[TEXT_CELL_SIZE];
        text_next_cell(&face, cell);
        for (const wchar_t *character = cell; *character; character++)
            hash = rng_scramble(hash ^ (uint64_t)*character);
    }
    return hash;
}

/* A face's id is the index of the first face like it. */
static void number_faces(struct deck *deck)
{
    size_t faces = (size_t)deck->sets * (size_t)deck->width;
    struct index index = {0};

    index_reserve(&index, faces);
    deck->face_ids = alloc_array(faces, sizeof *deck->face_ids);
    for (size_t face = 0; face < faces; face++)
        deck->face_ids[face] = index_add(&index, hash_face(deck->faces[face]), (int)face);
    index_free(&index);
}

struct search {
    struct deck *deck;
    uint8_t *holders;     /* for each face id, the slot of `apart` that has it, plus 1 */
    bool tried[MAX_SETS]; /* slots that this search has already tried to give to another set */
    int most;             /* no choice can have more sets than this */
    int steps;            /* that try_all may still take */
};

static void set_holder(struct search *search, int set, int holder)
{
    for (int i = 0; i < search->deck->width; i++)
        search->holders[search->deck->face_ids[set * search->deck->width + i]] = (uint8_t)holder;
}

static void replace_set(struct search *search, int slot, int set)
{
    set_holder(search, search->deck->apart[slot], 0);
    set_holder(search, set, slot + 1);
    search->deck->apart[slot] = set;
}

static int clashing_slot(const struct search *search, int set)
{
    int clash = NO_CLASH;

    for (int i = 0; i < search->deck->width; i++) {
        int slot = search->holders[search->deck->face_ids[set * search->deck->width + i]] - 1;
        if (slot != NO_CLASH && slot != clash)
            clash = clash == NO_CLASH ? slot : SEVERAL_CLASHES;
    }
    return clash;
}

/* Adds a set, or lets it push out one other if that makes room for a third: an augmenting path. It
 * finds the most sets possible whenever each set joins a face of one kind to a face of another. */
static bool add_set(struct search *search, int set)
{
    struct deck *deck = search->deck;
    int slot = clashing_slot(search, set);

    if (slot == NO_CLASH) {
        deck->apart[deck->apart_count++] = set;
        set_holder(search, set, deck->apart_count);
        return true;
    }
    if (slot == SEVERAL_CLASHES || search->tried[slot] || deck->apart[slot] == set)
        return false;

    int pushed_out = deck->apart[slot];
    search->tried[slot] = true;
    replace_set(search, slot, set);
    for (int other = 0; other < deck->sets; other++)
        if (deck_sets_clash(deck, other, pushed_out) && add_set(search, other))
            return true;
    replace_set(search, slot, pushed_out);
    return false;
}

/* Whether a set has a face that no chosen set has, and so could start a path. */
static bool has_free_face(const struct search *search, int set)
{
    for (int i = 0; i < search->deck->width; i++)
        if (!search->holders[search->deck->face_ids[set * search->deck->width + i]])
            return true;
    return false;
}

/* Each set that is dealt takes a different face from each column, which bounds their number. */
static int most_sets_possible(const struct deck *deck)
{
    int most = MAX_SETS;

    for (int column = 0; column < deck->width; column++) {
        bool *seen = alloc_array((size_t)deck->sets, (size_t)deck->width * sizeof *seen);
        int different = 0;
        for (int set = 0; set < deck->sets; set++) {
            int id = deck->face_ids[set * deck->width + column];
            different += !seen[id];
            seen[id] = true;
        }
        most = smaller(most, different);
        free(seen);
    }
    return most;
}

/* Paths can miss the best choice where faces recur across columns. This tries every choice that
 * could do better, until its steps run out, which in a small deck they do not. */
static void try_all(struct search *search, int from, int chosen[MAX_SETS], int count)
{
    struct deck *deck = search->deck;

    if (count > deck->apart_count) {
        memcpy(deck->apart, chosen, sizeof deck->apart);
        deck->apart_count = count;
    }
    for (int set = from; count + deck->sets - set > deck->apart_count &&
                         deck->apart_count < search->most && search->steps-- > 0;
         set++) {
        if (clashing_slot(search, set) != NO_CLASH)
            continue;
        chosen[count] = set;
        set_holder(search, set, count + 1);
        try_all(search, set + 1, chosen, count + 1);
        set_holder(search, set, 0);
    }
}

void deck_index(struct deck *deck)
{
    number_faces(deck);

    struct search search = {
        .deck = deck,
        .holders = alloc_array((size_t)deck->sets, (size_t)deck->width),
        .most = most_sets_possible(deck),
        .steps = SEARCH_STEPS,
    };
    for (int set = 0; set < deck->sets && deck->apart_count < search.most; set++)
        if (clashing_slot(&search, set) == NO_CLASH)
            add_set(&search, set);
    for (bool grew = true; grew && deck->apart_count < search.most;) {
        memset(search.tried, 0, sizeof search.tried);
        grew = false;
        for (int set = 0; set < deck->sets && !grew; set++)
            grew = has_free_face(&search, set) && add_set(&search, set);
    }
    for (int slot = 0; slot < deck->apart_count; slot++)
        set_holder(&search, deck->apart[slot], 0);
    try_all(&search, 0, (int[MAX_SETS]){0}, 0);
    free(search.holders);
}

void deck_adopt(struct deck *deck, char *storage)
{
    const char *face = storage;
    deck->kind = FACE_TEXT;
    deck->storage = storage;
    deck->faces = alloc_array((size_t)deck->sets * (size_t)deck->width, sizeof *deck->faces);
    for (int i = 0; i < deck->sets * deck->width; i++) {
        const char *image = face + strlen(face) + 1;
        deck->faces[i] = face;
        deck->has_images |= *image != '\0';
        face = image + strlen(image) + 1;
    }
    deck_index(deck);
}
