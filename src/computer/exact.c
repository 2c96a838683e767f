/* A perfect memory turns each unseen card exactly once, so the game is followed one new card at a
 * time. A state is a node of the odds, and the key in hand. */
#include "concentration/computer/exact.h"

#include "concentration/base/alloc.h"
#include "concentration/computer/odds.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

struct entry {
    struct position position;
    int first, last;               /* `chances` is zero outside these */
    double chances[EXACT_LENGTHS]; /* of reaching it after each number of turns */
};

/* The states that can be reached after some number of new cards. */
struct frontier {
    struct entry *entries;
    int count;
};

struct walk {
    struct odds odds;
    struct frontier from, to;
    int *slots; /* where each state is in its frontier, plus 1 */
};

static struct entry *find_or_add(struct walk *walk, struct position position)
{
    struct frontier *frontier = &walk->to;
    int *slot = &walk->slots[position.node * MOST_SHOWN + position.held];
    if (*slot == 0) {
        frontier->entries = alloc_extend(frontier->entries, frontier->count, sizeof(struct entry));
        frontier->entries[frontier->count++] =
            (struct entry){.position = position, .first = EXACT_LENGTHS};
        *slot = frontier->count;
    }
    return &frontier->entries[*slot - 1];
}

static void turn_new_card(struct walk *walk, const struct entry *from)
{
    struct turn_up ways[MAX_TURN_UPS];
    for (int count = odds_turn_unseen(&walk->odds, from->position, ways); count-- > 0;) {
        struct position after = ways[count].position;
        /* A miss ends the turn, and a set that has become whole takes one. */
        int turns = ways[count].missed + after.waiting;
        struct entry *to = find_or_add(
            walk, (struct position){.node = after.node, .held = after.sure ? 0 : after.held});
        for (int length = from->first; length <= from->last; length++)
            to->chances[length + turns] += ways[count].chance * from->chances[length];
        to->first = smaller(to->first, from->first + turns);
        to->last = larger(to->last, from->last + turns);
    }
}

bool exact_distribution(const struct rules *rules, double chances[EXACT_LENGTHS])
{
    struct walk walk = {0};
    struct game game;
    game_start(&game, &(struct setup){.rules = *rules, .seats = 1});
    if (!odds_cover(&game))
        return false;
    odds_prepare(&walk.odds, &game);
    walk.slots = alloc_array((size_t)walk.odds.count, MOST_SHOWN * sizeof *walk.slots);

    struct entry *start = find_or_add(&walk, (struct position){0});
    start->first = 0;
    start->chances[0] = 1;
    for (int card = 0; card < game.cards; card++) {
        free(walk.from.entries);
        walk.from = walk.to;
        walk.to = (struct frontier){0};
        for (int i = 0; i < walk.from.count; i++)
            turn_new_card(&walk, &walk.from.entries[i]);
    }
    assert(walk.to.count == 1); /* every game ends with all cards seen and none in hand */
    memcpy(chances, walk.to.entries[0].chances, sizeof walk.to.entries[0].chances);
    odds_free(&walk.odds);
    free(walk.slots);
    free(walk.from.entries);
    free(walk.to.entries);
    return true;
}
