#include "concentration/computer/computer.h"

#include "computer/forgetful.h"

/* A known card, not of the key in hand, whose key has shown so many, or any number if SOLVER_PASS.
 * It keeps to one card while it can, so as to remind a human opponent of as little as possible. */
static int known_place(const struct game *game, int shown)
{
    const struct memory *memory = &game->memory;
    int key = 0;
    while (memory->known[key] == 0 || (shown != SOLVER_PASS && memory->shown[key] != shown) ||
           (game->held > 0 && key == game->held_key)) {
        key++;
        assert(key < MAX_KEYS);
    }
    return game_find(game, key);
}

/* Where `master` departs from `perfect`, when no known set can be taken. Returns a known card to
 * turn, or NO_PLACE to turn an unseen one. */
static int master_choose(struct solver *solver, const struct game *game)
{
    if (game->seats != 2 || !solver_take_on(solver, game))
        return NO_PLACE;
    struct position position = odds_position(&solver->odds, game);
    if (game->held > 0)
        return solver_presses_on(solver, position) ? NO_PLACE : known_place(game, SOLVER_PASS);
    int opening = solver_opening(solver, position);
    return opening == 0 ? NO_PLACE : known_place(game, opening);
}

int computer_choose(enum level level, uint64_t seed, const struct game *game, struct solver *solver)
{
    uint64_t whole = game->memory.whole;
    int place = NO_PLACE;
    if (level < LEVEL_PERFECT)
        return forgetful_choose(level, seed, game);
    if (whole && game->held == 0)
        return game_find(game, __builtin_ctzll(whole));
    if (whole >> game->held_key & 1)
        return game_find(game, game->held_key);
    if (level == LEVEL_MASTER)
        place = master_choose(solver, game);
    return place == NO_PLACE ? game_first_unseen(game) : place;
}
