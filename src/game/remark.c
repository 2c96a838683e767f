#include "concentration/game/remark.h"

/* Whether a card that does not match the one in hand could still be unseen. */
static bool could_miss(const struct game *game)
{
    int sets = game->cards / game->set_size;
    int even_share = sets / game->keys * game->set_size;
    int spare_sets = sets % game->keys; /* each goes to another key */
    bool room_for_spare = false;
    for (int key = 0; key < game->keys; key++) {
        int shown = game->memory.shown[key];
        spare_sets -= shown > even_share;
        if (key == game->held_key)
            continue;
        if (shown < even_share || shown % game->set_size != 0)
            return true;
        room_for_spare |= shown == even_share;
    }
    return room_for_spare && spare_sets > 0;
}

enum remark remark_on(const struct game *game, enum level level, int place, int key,
                      enum remark previous)
{
    bool seen = game->memory.seen_at[place] > 0;
    if (game->held == 0)
        return REMARK_NONE;
    if (key == game->held_key) {
        if (previous != REMARK_GUESS && (seen || !could_miss(game)))
            return REMARK_NONE;
        return game->held + 1 < game->set_size ? REMARK_GUESS : REMARK_LUCKY;
    }
    if (level == LEVEL_MASTER && seen)
        return game_passes(game) >= 0 ? REMARK_PASS : REMARK_SAFE;
    return game->memory.known[game->held_key] >= game->set_size ? REMARK_SLIP : REMARK_NONE;
}
