/* A perfect memory turns each unseen card exactly once, so the game is followed one new card at a
 * time. A state is the sets counted by how many of their cards are known, and the set in hand. */
#include "concentration/computer/exact.h"

#include "concentration/base/alloc.h"

#include <stdlib.h>
#include <string.h>

struct state {
    int sets[MAX_SET_SIZE + 1]; /* by known cards; the last in use counts those taken */
    int held;                   /* known cards of the set in hand; 0 between turns */
};

struct entry {
    struct state state;
    int first, last;               /* the turns for which it has a chance ... */
    double chances[EXACT_LENGTHS]; /* ... of being reached after so many */
};

/* The states that can be reached after some number of new cards. */
struct layer {
    struct entry *entries;
    size_t count, room;
};

struct walk {
    const struct rules *rules;

    struct layer from, to;
    int *slots; /* where each state is in `to`, plus 1 */
};

static int slot_of(const struct rules *rules, const struct state *state)
{
    int slot = 0;

    for (int known = 1; known < rules->set_size; known++)
        slot = slot * (rules->sets + 1) + state->sets[known];
    return slot * rules->set_size + state->held;
}

static struct entry *find_or_add(struct walk *walk, const struct state *state)
{
    struct layer *layer = &walk->to;
    int *slot = &walk->slots[slot_of(walk->rules, state)];
    if (*slot == 0) {
        layer->entries =
            alloc_grow(layer->entries, &layer->room, layer->count + 1, sizeof *layer->entries);
        layer->entries[layer->count++] = (struct entry){.state = *state, .first = EXACT_LENGTHS};
        *slot = (int)layer->count;
    }
    return &layer->entries[*slot - 1];
}

/* Moves a `share` of an entry's chances on to `state`, ending `turns` turns on the way. */
static void flow(struct walk *walk, size_t source, const struct state *state, double share,
                 int turns)
{
    const struct entry *from = &walk->from.entries[source];
    struct entry *to = find_or_add(walk, state);
    for (int length = from->first; length <= from->last; length++)
        to->chances[length + turns] += share * from->chances[length];
    to->first = smaller(to->first, from->first + turns);
    to->last = larger(to->last, from->last + turns);
}

static void turn_new_card(struct walk *walk, size_t source, int unseen)
{
    const struct state *state = &walk->from.entries[source].state;
    int size = walk->rules->set_size;

    for (int known = 0; known < size; known++) {
        int cards = state->sets[known] * (size - known);
        int matching = state->held == 0 ? cards : known == state->held ? size - known : 0;
        bool whole = known + 1 == size;
        struct state next = *state;

        next.sets[known]--;
        next.sets[known + 1]++;
        next.held = whole ? 0 : known + 1;
        if (matching > 0)
            flow(walk, source, &next, (double)matching / unseen, whole);
        /* A miss ends the turn, and a set that it completes takes one more. */
        next.held = 0;
        if (cards > matching)
            flow(walk, source, &next, (double)(cards - matching) / unseen, 1 + whole);
    }
}

static void next_layer(struct walk *walk)
{
    struct layer spent = walk->from;

    for (size_t i = 0; i < walk->to.count; i++)
        walk->slots[slot_of(walk->rules, &walk->to.entries[i].state)] = 0;
    walk->from = walk->to;
    walk->to = spent;
    walk->to.count = 0;
}

void exact_distribution(const struct rules *rules, double chances[EXACT_LENGTHS])
{
    struct walk walk = {.rules = rules};
    size_t slots = (size_t)rules->set_size;
    for (int known = 1; known < rules->set_size; known++)
        slots *= (size_t)rules->sets + 1;
    walk.slots = alloc_array(slots, sizeof *walk.slots);

    struct entry *start = find_or_add(&walk, &(struct state){.sets = {rules->sets}});
    start->first = 0;
    start->chances[0] = 1;
    for (int unseen = rules_cards(rules); unseen > 0; unseen--) {
        next_layer(&walk);
        for (size_t i = 0; i < walk.from.count; i++)
            turn_new_card(&walk, i, unseen);
    }
    memcpy(chances, walk.to.entries[0].chances, sizeof walk.to.entries[0].chances);
    free(walk.slots);
    free(walk.from.entries);
    free(walk.to.entries);
}
