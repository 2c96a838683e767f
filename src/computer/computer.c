#include "concentration/computer/computer.h"

#include "computer/forgetful.h"
#include "computer/master.h"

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
