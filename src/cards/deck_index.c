#include "concentration/cards/deck_index.h"

#include "concentration/base/alloc.h"

#include <stdlib.h>
#include <string.h>

enum { NO_CLASH = -1, SEVERAL_CLASHES = -2 };

static inline const char *skip_joiners(const char *text)
{
    /* Every joiner's first byte is one of these. */
    for (const char *next = text; *text == '\xE2' || *text == '\xEF' || *text == '\xF0';
         text = next)
        if (!text_is_joiner(text_next(&next)))
            break;
    return text;
}

static uint64_t hash_look(const char *face)
{
    uint64_t hash = 0;

    for (face = skip_joiners(face); *face; face = skip_joiners(face + 1))
        hash = hash * 1000003 + (unsigned char)*face;
    return rng_scramble(hash);
}

static bool look_alike(const char *one, const char *other)
{
    for (;; one++, other++) {
        one = skip_joiners(one);
        other = skip_joiners(other);
        if (*one != *other || !*one)
            return *one == *other;
    }
}

/* A face's look is the number of the first face like it. */
static void number_looks(struct deck *deck)
{
    int faces = deck->sets * deck->width;
    size_t size = 3 * (size_t)faces;
    int *table = alloc_array(size, sizeof *table); /* of looks, plus 1 */

    deck->looks = alloc_array((size_t)faces, sizeof *deck->looks);
    for (int face = 0; face < faces; face++) {
        size_t slot = hash_look(deck->faces[face]) % size;
        while (table[slot] && !look_alike(deck->faces[table[slot] - 1], deck->faces[face]))
            slot = (slot + 1) % size;
        if (!table[slot])
            table[slot] = face + 1;
        deck->looks[face] = table[slot] - 1;
    }
    free(table);
}

struct search {
    struct deck *deck;
    uint8_t *holders;     /* for each look, the slot of `apart` that has it, plus 1 */
    bool tried[MAX_SETS]; /* slots that this search has already tried to give to another set */
};

static void hold(struct search *search, int set, int holder)
{
    for (int i = 0; i < search->deck->width; i++)
        search->holders[search->deck->looks[set * search->deck->width + i]] = (uint8_t)holder;
}

static void replace(struct search *search, int slot, int set)
{
    hold(search, search->deck->apart[slot], 0);
    hold(search, set, slot + 1);
    search->deck->apart[slot] = set;
}

static int clashing_slot(const struct search *search, int set)
{
    int clash = NO_CLASH;

    for (int i = 0; i < search->deck->width; i++) {
        int slot = search->holders[search->deck->looks[set * search->deck->width + i]] - 1;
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
        hold(search, set, deck->apart_count);
        return true;
    }
    if (slot == SEVERAL_CLASHES || search->tried[slot] || deck->apart[slot] == set)
        return false;

    int pushed_out = deck->apart[slot];
    search->tried[slot] = true;
    replace(search, slot, set);
    for (int other = 0; other < deck->sets; other++)
        if (deck_sets_clash(deck, other, pushed_out) && add_set(search, other))
            return true;
    replace(search, slot, pushed_out);
    return false;
}

/* Whether a set has a face that no chosen set has, and so could start a path. */
static bool has_free_face(const struct search *search, int set)
{
    for (int i = 0; i < search->deck->width; i++)
        if (!search->holders[search->deck->looks[set * search->deck->width + i]])
            return true;
    return false;
}

void deck_index(struct deck *deck)
{
    struct search search = {deck, alloc_array((size_t)deck->sets, (size_t)deck->width), {0}};
    bool grew = true;

    number_looks(deck);
    for (int set = 0; set < deck->sets && deck->apart_count < MAX_SETS; set++)
        if (clashing_slot(&search, set) == NO_CLASH)
            add_set(&search, set);
    while (grew && deck->apart_count < MAX_SETS) {
        memset(search.tried, 0, sizeof search.tried);
        grew = false;
        for (int set = 0; set < deck->sets && !grew; set++)
            grew = has_free_face(&search, set) && add_set(&search, set);
    }
    free(search.holders);
}
