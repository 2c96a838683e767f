#include "concentration/computer/odds.h"

#include "concentration/base/alloc.h"
#include "concentration/cards/pack.h"

#include <stdlib.h>
#include <string.h>

bool odds_cover(const struct game *game)
{
    return game->cards <= game->keys * game->set_size || game->cards <= PACK_SIZE;
}

bool odds_prepare(struct odds *odds, const struct game *game)
{
    int sets = game->cards / game->set_size;
    int keys = smaller(sets, game->keys);
    if (odds->sets == sets && odds->set_size == game->set_size && odds->keys == keys)
        return false;
    odds_free(odds);
    *odds = (struct odds){sets, game->set_size, keys, game->set_size * divide_up(sets, keys),
                          0,    {{0}},          NULL};
    assert(odds->most_shown <= MOST_SHOWN);

    /* ways[j][n] counts the ways to spread fewer than n keys over j kinds; it numbers nodes. */
    for (int kinds = 0; kinds <= odds->most_shown; kinds++)
        for (int n = 1; n <= keys + 1; n++)
            odds->ways[kinds][n] =
                kinds == 0 ? 1 : odds->ways[kinds][n - 1] + odds->ways[kinds - 1][n];
    odds->count = odds->ways[odds->most_shown][keys + 1];
    odds->nodes = alloc_array((size_t)odds->count, sizeof *odds->nodes);
    odds->nodes[0].keys[0] = (uint8_t)keys;
    return true;
}

static int find_node(struct odds *odds, const uint8_t keys[MOST_SHOWN + 1])
{
    int index = 0;
    for (int shown = odds->most_shown, beyond = 0; shown > 0; shown--) {
        beyond += keys[shown];
        index += odds->ways[odds->most_shown - shown + 1][beyond];
    }
    memcpy(odds->nodes[index].keys, keys, MOST_SHOWN + 1);
    return index;
}

/* How much likelier a key with two sets is to have shown so many cards than a key with one. */
static double likelihood(int set_size, int shown)
{
    double ratio = 1;
    for (int card = 0; card < shown; card++)
        ratio *= (double)(2 * set_size - card) / (set_size - card);
    return ratio;
}

/* The summed likelihood of every way to give `doubles` of these keys a second set. */
static double sum_likelihoods(const uint8_t keys[], int set_size, int doubles)
{
    double sums[RANKS + 1] = {1};
    for (int shown = 0; shown <= set_size; shown++) {
        double ratio = likelihood(set_size, shown);
        for (int key = 0; key < keys[shown]; key++)
            for (int count = doubles; count > 0; count--)
                sums[count] += ratio * sums[count - 1];
    }
    return sums[doubles];
}

/* Matching by value with part of a pack, some ranks have two sets, and nobody knows which. */
static double chance_of_second_set(const struct odds *odds, const struct node *node, int shown)
{
    uint8_t others[MOST_SHOWN + 1];
    int doubles = odds->sets - odds->keys;
    for (int more = odds->set_size + 1; more <= odds->most_shown; more++)
        doubles -= node->keys[more];
    if (shown > odds->set_size || doubles <= 0)
        return shown > odds->set_size;
    memcpy(others, node->keys, sizeof others);
    others[shown]--;
    return likelihood(odds->set_size, shown) *
           sum_likelihoods(others, odds->set_size, doubles - 1) /
           sum_likelihoods(node->keys, odds->set_size, doubles);
}

const struct node *odds_node(struct odds *odds, int index)
{
    struct node *node = &odds->nodes[index];
    int size = odds->set_size;
    int unseen = odds->sets * size;
    if (node->ready)
        return node;

    node->ready = true;
    node->sets_left = odds->sets;
    for (int shown = 1; shown <= odds->most_shown; shown++) {
        unseen -= shown * node->keys[shown];
        node->sets_left -= shown / size * node->keys[shown];
        node->begun += shown % size != 0 ? node->keys[shown] : 0;
    }
    for (int shown = 0; shown < odds->most_shown && unseen > 0; shown++) {
        uint8_t after[MOST_SHOWN + 1];
        if (node->keys[shown] == 0)
            continue;
        node->chance[shown] =
            (size * (1 + chance_of_second_set(odds, node, shown)) - shown) / unseen;
        memcpy(after, node->keys, sizeof after);
        after[shown]--;
        after[shown + 1]++;
        node->next[shown] = find_node(odds, after);
    }
    return node;
}

struct position odds_position(struct odds *odds, const struct game *game)
{
    const struct memory *memory = &game->memory;
    uint8_t keys[MOST_SHOWN + 1];
    uint64_t counts = 0; /* a byte for each number of cards shown */
    for (int key = 0; key < game->keys; key++)
        counts += UINT64_C(1) << 8 * memory->shown[key];
    for (int shown = 0; shown <= MOST_SHOWN; shown++)
        keys[shown] = (uint8_t)(counts >> 8 * shown);
    keys[0] = (uint8_t)(keys[0] - (game->keys - odds->keys));

    int node = find_node(odds, keys);
    return (struct position){
        .node = node,
        .lead = game->scores[game->seat] - game->scores[game->seat == 0],
        .waiting = game->sets_left - odds_node(odds, node)->sets_left,
        .held = game->held > 0 ? memory->shown[game->held_key] : 0,
        .sure = game->held > 0 && memory->known[game->held_key] >= game->set_size,
    };
}

int odds_turn_unseen(struct odds *odds, struct position position, struct turn_up ways[MAX_TURN_UPS])
{
    const struct node *node = odds_node(odds, position.node);
    int count = 0;
    for (int shown = 0, part = 1; shown < odds->most_shown;
         shown++, part = part % odds->set_size + 1) {
        int matching = position.held == 0 ? node->keys[shown] : position.held == shown;
        int others = node->keys[shown] - matching;
        bool whole = part == odds->set_size;
        struct position after = {node->next[shown], position.lead, position.waiting + whole, 0,
                                 false};
        if (node->chance[shown] <= 0)
            continue;
        if (others > 0)
            ways[count++] = (struct turn_up){others * node->chance[shown], true, after};
        after.held = shown + 1;
        after.sure = position.sure || whole;
        if (matching > 0)
            ways[count++] = (struct turn_up){matching * node->chance[shown], false, after};
    }
    return count;
}

void odds_free(struct odds *odds)
{
    free(odds->nodes);
    *odds = (struct odds){0};
}
