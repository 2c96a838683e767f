/* One deal a day, the same for everyone. Only the first attempt at it counts. */
#include "concentration/store/daily.h"

#include "concentration/base/system.h"
#include "concentration/store/save_list.h"
#include "ways/ways.h"

static const struct rules rules = {.sets = DEFAULT_SETS, .set_size = MIN_SET_SIZE, .deck = "cards"};

/* -1 for a game that is no daily deal. */
static int day_of(const struct setup *setup)
{
    return way_of(setup) == &daily_way ? setup->numbers[DAILY_DAY] : -1;
}

/* The save of the earliest unfinished attempt between two days. */
static bool find_attempt(int first_day, int last_day, struct path *path)
{
    struct save_list list;
    bool found = false;
    save_list_read(&list);
    for (int i = 0; i < list.count; i++) {
        int day = day_of(&save_list_summary(&list, i)->setup);
        if (day >= first_day && day <= last_day && daily_look_up(day).stage < DAILY_FINISHED) {
            *path = save_list_path(&list, i);
            last_day = day;
            found = true;
        }
    }
    save_list_free(&list);
    return found;
}

static void warn(struct play *play, enum daily_stage stage)
{
    fault_set(&play->notice, stage == DAILY_SHOWN
                                 ? _("This deal has been shown elsewhere, so it does not count.")
                                 : _("You have had today's attempt, so this one is practice."));
}

/* An unfinished attempt from `first_day` on comes before today's deal. */
static struct play *deal(struct house *house, struct setup setup, int first_day,
                         struct fault *fault)
{
    int today = system_today();
    struct path path;
    if (house->keeps_files && find_attempt(first_day, today + 1, &path)) {
        struct play *play = play_load(house, &path, fault);
        if (play && day_of(&play->dealer->view.setup) != today)
            fault_set(&play->notice, _("You left this deal unfinished. Today's follows it."));
        else if (play && daily_look_up(today).stage == DAILY_SHOWN)
            warn(play, DAILY_SHOWN);
        return play;
    }

    setup.numbers[DAILY_DAY] = today;
    setup.rules = rules;
    struct play *play = play_deal(
        house, &(struct request){.setup = setup, .seed = &(uint64_t){daily_seed(today)}}, fault);
    struct daily daily = house->keeps_files ? daily_look_up(today) : (struct daily){0};
    if (daily.day > 0)
        house->result_to_share = daily;
    play->dealer->fresh = daily.stage == DAILY_UNTRIED;
    if (daily.stage != DAILY_UNTRIED)
        warn(play, daily.stage);
    return play;
}

static struct play *start(struct house *house, const struct request *request, struct fault *fault)
{
    struct play *before = request->before;
    if (!before || day_of(&before->dealer->view.setup) != system_today() ||
        before->dealer->view.pick_count == 0 || before->dealer->view.game.over)
        return deal(house, request->setup, 0, fault);
    fault_set(&before->notice, _("This is today's deal."));
    return before;
}

/* Today's deal if that is still to be finished, and otherwise an ordinary game. */
static struct play *next(struct house *house, struct play *before, struct fault *fault)
{
    const struct setup *setup = &before->dealer->view.setup;
    return before->dealer->view.game.over ? deal(house, *setup, system_today(), fault)
                                          : ordinary_way.next(house, before, fault);
}

bool daily_notice_seed(struct house *house, struct play *play)
{
    const struct view *view = &play->dealer->view;
    const struct rules *own = &view->setup.rules;
    (void)house;
    if (view->pick_count == view->replayed && play->dealer->seed == daily_seed(system_today()) &&
        own->sets == rules.sets && own->set_size == rules.set_size && own->match == rules.match &&
        own->kind == rules.kind)
        daily_advance(system_today(), DAILY_SHOWN);
    return true;
}

/* The first card that is turned claims the day, unless another terminal was quicker. */
static bool before_pick(struct house *house, struct play *play)
{
    const struct view *view = &play->dealer->view;
    int day = view->setup.numbers[DAILY_DAY];
    bool was_saved = play->save.fd >= 0;
    if (!house->keeps_files && view->pick_count == view->replayed)
        daily_advance(day, DAILY_SHOWN);
    if (!house->keeps_files || view->pick_count > 0 || !play->dealer->fresh)
        return true;

    /* The save comes first, so that a kill cannot use up the day and leave nothing to resume. */
    save_update(&play->save, play->dealer, house->now, &(struct fault){0});
    if (daily_advance(day, DAILY_BEGUN) == DAILY_UNTRIED || was_saved)
        return true;
    save_remove(&play->save);
    return false;
}

static bool at_end(struct house *house, struct play *play, struct fault *fault)
{
    int day = play->dealer->view.setup.numbers[DAILY_DAY];
    int today = system_today();
    struct daily result = daily_result(&play->dealer->view, day);
    if (!house->keeps_files) {
        house->result_to_share = result;
        play->leader = &ordinary_way;
        return true;
    }

    bool kept = !play->dealer->fresh || daily_keep(&result, fault);
    struct daily stored = daily_look_up(day);
    struct daily of_today = day == today ? stored : daily_look_up(today);
    result = stored.day > 0 ? stored : result;
    result.streak = of_today.streak;
    if (stored.stage == DAILY_SHOWN) {
        warn(play, DAILY_SHOWN);
    } else if (stored.stage == DAILY_FINISHED || play->dealer->fresh) {
        house->result_to_share = result;
        play->remark = words_streak(result.streak);
    }
    if (day == today || of_today.stage > DAILY_BEGUN)
        play->leader = &ordinary_way;
    return kept;
}

const struct way daily_way = {
    .name = "daily",
    .words = &daily_words,
    .settings = SETTING_NAME,
    .default_sets = DEFAULT_SETS,
    .saved = true,
    .coached = true,
    .in_history = true,
    .number_count = DAILY_NUMBERS,
    .ranges = {{0, LAST_DAY}},
    .start = start,
    .next = next,
    .before_pick = before_pick,
    .at_end = at_end,
};
