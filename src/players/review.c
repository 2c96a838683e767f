#include "concentration/players/review.h"

/* Whether a card that does not match the one in hand could still be unseen. */
static bool could_miss(const struct game *game, const struct memory *memory)
{
    int sets = game->cards / game->set_size;
    int even_share = sets / game->keys * game->set_size;
    int spare_sets = sets % game->keys; /* each goes to another key */
    bool room_for_spare = false;
    for (int key = 0; key < game->keys; key++) {
        int shown = memory_shown(memory, key);
        spare_sets -= shown > even_share;
        if (key == game->held_key)
            continue;
        if (shown < even_share || shown % game->set_size != 0)
            return true;
        room_for_spare |= shown == even_share;
    }
    return room_for_spare && spare_sets > 0;
}

enum remark review_note(struct review *review, const struct game *before,
                        const struct memory *memory, struct event event)
{
    if (before->held == 0) {
        review->guessed = false;
        return REMARK_NONE;
    }

    int not_shown = before->set_size - memory->known[before->held_key];
    if (event.outcome != OUTCOME_MISSED && memory->seen_at[event.place] == 0 &&
        could_miss(before, memory))
        review->guessed = true;

    if (event.outcome == OUTCOME_MISSED && not_shown <= 0) {
        review->slips[before->seat]++;
        return REMARK_SLIP;
    }
    if (event.outcome == OUTCOME_MATCHED && review->guessed) {
        review->lucky[before->seat]++;
        return REMARK_LUCKY;
    }
    return REMARK_NONE;
}
