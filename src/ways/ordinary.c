/* One deal, for one to four seats. */
#include "ways/ways.h"

static struct play *next(struct house *house, struct play *before, struct fault *fault)
{
    struct request request = {.setup = before->dealer->view.setup, .table = before->dealer->table};
    request.setup.way = ORDINARY_WAY;
    request.setup.evened = false;
    request.setup.opener = cycle(request.setup.opener, 1, request.setup.seats);
    return play_deal(house, &request, fault);
}

const struct way ordinary_way = {
    .name = "game",
    .words = &ordinary_words,
    .settings = SETTING_DECK | SETTING_SETS | SETTING_MATCH | SETTING_NAME | SETTING_SEATS,
    .default_sets = DEFAULT_SETS,
    .saved = true,
    .coached = true,
    .in_history = true,
    .ranking = RANKED_BY_RESULT,
    .start = play_deal,
    .next = next,
    .before_pick = daily_notice_seed,
};
