#include "computer/master.h"

static bool is_solved(const struct game *game)
{
    return game->seats == 2 && game->set_size <= MAX_SOLVED_SET_SIZE &&
           game->cards <= game->keys * game->set_size;
}

static struct position position_of(const struct game *game)
{
    int once = 0;
    int twice = 0;
    for (int key = 0; key < MAX_KEYS; key++) {
        once += game->memory.known[key] & 1;
        twice += game->memory.known[key] >> 1;
    }

    return (struct position){
        .sets = {game->sets_left - once - twice, once, twice},
        .lead = game->scores[game->seat] - game->scores[1 - game->seat],
    };
}

/* A card of a set, not the one in hand, with `least` to `most` cards known. It is the same card for
 * as long as possible, which reminds a human opponent of the least. */
static int known_place(const struct game *game, int least, int most)
{
    const struct memory *memory = &game->memory;
    int key = 0;

    while (memory->known[key] < least || memory->known[key] > most ||
           (game->held > 0 && key == game->held_key)) {
        key++;
        assert(key < MAX_KEYS);
    }
    return game_find(game, key);
}

int master_choose(struct solver *solver, const struct game *game)
{
    if (!is_solved(game))
        return NO_PLACE;
    solver_prepare(solver, game->cards / game->set_size, game->set_size);
    struct position position = position_of(game);
    bool nothing_new = game->held == 0 || game_passes(game) >= 0;
    int opening = nothing_new ? solver_opening(solver, position) : 0;

    if (opening == SOLVER_PASS)
        return known_place(game, 1, MAX_SET_SIZE);
    if (game->held == 0)
        return opening == 0 ? NO_PLACE : known_place(game, opening, opening);
    if (solver_presses_on(solver, position, game->memory.known[game->held_key]))
        return NO_PLACE;
    return known_place(game, 1, MAX_SET_SIZE);
}
