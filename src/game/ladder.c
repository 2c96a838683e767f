#include "concentration/game/ladder.h"

struct ladder ladder_with(const struct view *view)
{
    struct ladder ladder = view->setup.ladder;
    int slips = view->remarks[0][REMARK_SLIP];
    ladder.lives -= slips;
    if (view->game.sets_left == 0) {
        ladder.cleared = view->setup.rules.sets;
        ladder.lives = smaller(ladder.lives + (slips == 0), LADDER_LIVES);
    }
    return ladder;
}

bool ladder_goes_on(const struct view *view)
{
    return view->setup.style == STYLE_LADDER && view->game.sets_left == 0 &&
           view->setup.rules.sets < view->setup.ladder.top;
}

int ladder_next_sets(struct ladder ladder)
{
    static const int rungs[] = {LADDER_FOOT, 3,  4,  5,  6,  8,  10, 12, 14, 16,
                                18,          20, 22, 24, 26, 30, 34, 40, 46, MAX_SETS};
    int rung = 0;
    while (rungs[rung] <= ladder.cleared && rung + 1 < LENGTH(rungs))
        rung++;
    return smaller(rungs[rung], ladder.top);
}
