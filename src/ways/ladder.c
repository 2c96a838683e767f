/* Ever larger boards, for as long as the lives last. A slip costs one, and a clean board gives one.
 */
#include "ways/ways.h"

enum { MOST_LIVES = 3 };

int ladder_lives(const struct view *view)
{
    int slips = view->remarks[0][REMARK_SLIP];
    bool clean = view->game.sets_left == 0 && slips == 0;
    return smaller(view->setup.numbers[LADDER_LIVES] - slips + clean, MOST_LIVES);
}

static bool is_lost(const struct view *view)
{
    return ladder_lives(view) == 0;
}

static bool goes_on(const struct view *view)
{
    return view->game.sets_left == 0 && view->setup.rules.sets < view->setup.numbers[LADDER_TOP];
}

static int size_cleared(const struct view *view)
{
    return view->game.sets_left == 0 ? view->setup.rules.sets : view->setup.numbers[LADDER_CLEARED];
}

static struct play *climb(struct house *house, struct request request, int lives, int cleared,
                          struct fault *fault)
{
    static const int rungs[] = {2,  3,  4,  5,  6,  8,  10, 12, 14, 16,
                                18, 20, 22, 24, 26, 30, 34, 40, 46, MAX_SETS};
    struct rules *rules = &request.setup.rules;
    const struct deck *deck = deck_source_reopen(house->decks, rules->deck, rules->set_size, fault);
    int rung = 0;
    if (!deck)
        return NULL;

    while (rungs[rung] <= cleared && rung + 1 < LENGTH(rungs))
        rung++;
    rules->sets = rungs[rung];
    deck_fit(deck, rules);
    request.setup.numbers[LADDER_LIVES] = lives;
    request.setup.numbers[LADDER_CLEARED] = cleared;
    request.setup.numbers[LADDER_TOP] = deck_capacity(deck, rules->set_size);
    return play_deal(house, &request, fault);
}

static struct play *start(struct house *house, const struct request *request, struct fault *fault)
{
    return climb(house, *request, MOST_LIVES, 0, fault);
}

static struct play *next(struct house *house, struct play *before, struct fault *fault)
{
    const struct view *view = &before->dealer->view;
    struct request request = {.setup = view->setup};
    uint64_t seed = rng_scramble(before->dealer->seed) % SHORT_SEEDS;

    /* A board that has been begun cannot be escaped, so asking for another starts a new run. */
    if (!goes_on(view) && view->pick_count > 0)
        return start(house, &request, fault);
    request.seed = before->dealer->fresh ? NULL : &seed;
    return climb(house, request, ladder_lives(view), size_cleared(view), fault);
}

const struct way ladder_way = {
    .name = "ladder",
    .words = &ladder_words,
    .settings = SETTING_DECK | SETTING_MATCH | SETTING_NAME,
    .default_sets = DEFAULT_SETS,
    .saved = true,
    .ranking = RANKED_BY_SIZE,
    .number_count = LADDER_NUMBERS,
    .ranges = {{1, MOST_LIVES}, {0, MAX_SETS}, {1, MAX_SETS}},
    .start = start,
    .next = next,
    .is_lost = is_lost,
    .goes_on = goes_on,
    .size_cleared = size_cleared,
};
