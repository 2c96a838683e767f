#include "concentration/players/master.h"

bool master_is_exact(const struct rules *rules, int seats)
{
    return seats == 2 && rules->set_size <= MAX_SOLVED_SET_SIZE && rules_keys_are_unique(rules);
}

static struct position position_of(const struct game *game, const struct memory *memory)
{
    int taken = game->scores[0] + game->scores[1];
    int twice = game->set_size > 2 ? memory->reached[2] - taken : 0;
    int once = memory->reached[1] - twice - taken;

    return (struct position){
        .sets = {game->sets_left - once - twice, once, twice},
        .lead = game->scores[game->seat] - game->scores[1 - game->seat],
    };
}

/* A card of a set, not the one in hand, with `least` to `most` cards known. It is the same card for
 * as long as possible, which reminds a human opponent of the least. */
static int known_place(const struct game *game, const struct memory *memory, int least, int most)
{
    int key = 0;

    while (memory->known[key] < least || memory->known[key] > most ||
           (game->held > 0 && key == game->held_key))
        key++;
    return memory_find(memory, game, key);
}

int master_choose(struct solver *solver, const struct game *game, const struct memory *memory)
{
    struct position position = position_of(game, memory);
    bool nothing_new = game->held == 0 || memory_idle_turns(memory, game) >= 0;
    int opening = nothing_new ? solver_opening(solver, position) : 0;

    if (opening == SOLVER_PASS)
        return known_place(game, memory, 1, MAX_SET_SIZE);
    if (game->held == 0)
        return opening == 0 ? NO_PLACE : known_place(game, memory, opening, opening);
    if (solver_presses_on(solver, position, memory->known[game->held_key]))
        return NO_PLACE;
    return known_place(game, memory, 1, MAX_SET_SIZE);
}
