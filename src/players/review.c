#include "concentration/players/review.h"

enum remark review_note(struct review *review, const struct game *before,
                        const struct memory *memory, struct event event)
{
    if (before->held == 0) {
        review->guessed = false;
        return REMARK_NONE;
    }

    int not_shown = before->set_size - memory->known[before->held_key];
    /* When every unseen card belongs to this set, as the last one's do, turning one is no guess. */
    if (memory->seen_at[event.place] == 0 && memory_unseen(memory, before) > larger(not_shown, 1))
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
