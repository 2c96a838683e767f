#include "app/styles.h"

#include "app/learning.h"
#include "app/resume.h"
#include "concentration/base/system.h"
#include "concentration/game/ladder.h"
#include "concentration/store/daily.h"

/* `setup` has the run as it stands before the board. A seed makes it one that sets no record. */
static bool climb(struct session *session, struct setup setup, const uint64_t *seed,
                  struct fault *fault)
{
    const struct deck *deck =
        deck_source_reopen(session->decks, setup.rules.deck, setup.rules.set_size, fault);
    if (!deck)
        return false;
    deck_fit(deck, &setup.rules);
    setup.ladder.top = deck_capacity(deck, setup.rules.set_size);
    setup.rules.sets = ladder_next_sets(setup.ladder);
    return session_deal(session, &setup, seed, &(struct table){0}, fault);
}

/* An unfinished attempt at a day from `earliest` on comes before today's deal. */
static bool deal_daily(struct session *session, struct setup setup, int earliest,
                       struct fault *fault)
{
    const struct view *current = session->scene.view;
    struct daily result = {0};
    struct path path;
    struct deal deal;

    setup.day = system_today();
    setup.rules = (struct rules){.sets = DEFAULT_SETS, .set_size = MIN_SET_SIZE, .deck = "cards"};
    enum daily_stage stage = session->scripted ? DAILY_UNTRIED : daily_look_up(setup.day, &result);
    if (current && current->setup.day == setup.day && current->pick_count > 0 &&
        !current->game.over && session->dealer->fresh) {
        session_say(session, TONE_DONE, _("This is today's deal."));
        return true;
    }
    if (!session->scripted && daily_any_begun(setup.day + 1) &&
        resume_find_daily(session, earliest, setup.day + 1, &path)) {
        if (!session_resume(session, &path, fault))
            return false;
        if (session->scene.view->setup.day != setup.day)
            session_say(session, TONE_WARNING,
                        _("You left this deal unfinished. Today's follows it."));
        return true;
    }

    deck_deal(deck_source_reopen(session->decks, setup.rules.deck, MIN_SET_SIZE, fault),
              &setup.rules, daily_seed(setup.day), &deal);
    struct dealer *dealer = dealer_open(&setup, &deal, daily_seed(setup.day), NULL, session->now);
    dealer->fresh = stage == DAILY_UNTRIED;
    if (!session_take_up(session, dealer, fault))
        return false;
    if (result.day) {
        session->scene.daily = result;
        session->scene.daily.streak = daily_streak(setup.day);
    }
    if (stage != DAILY_UNTRIED)
        session_say(session, TONE_WARNING,
                    stage == DAILY_SHOWN
                        ? _("A script has been shown this deal, so it does not count.")
                        : _("You have had today's attempt, so this one is practice."));
    return true;
}

bool styles_allow_pick(struct session *session, struct fault *fault)
{
    const struct view *view = session->scene.view;
    int day = view->setup.day;
    if (view->setup.style != STYLE_DAILY || view->pick_count > view->replayed)
        return true;
    if (session->scripted) {
        daily_advance(day, DAILY_SHOWN);
        return true;
    }
    if (view->pick_count > 0 || !session->dealer->fresh ||
        daily_advance(day, DAILY_BEGUN) == DAILY_UNTRIED)
        return true;
    /* Another terminal has begun the attempt since this one was dealt. */
    fault->text[0] = '\0';
    deal_daily(session, view->setup, day, fault);
    return false;
}

bool styles_start(struct session *session, const struct setup *setup, const uint64_t *seed,
                  const struct table *table, struct fault *fault)
{
    struct setup fresh = *setup;
    fresh.ladder = (struct ladder){.lives = setup->style == STYLE_LADDER ? LADDER_LIVES : 0};
    if (setup->style == STYLE_LEARN)
        return learning_deal(session, setup, seed, fault);
    bool dealt = setup->style == STYLE_LADDER  ? climb(session, fresh, seed, fault)
                 : setup->style == STYLE_DAILY ? deal_daily(session, fresh, 0, fault)
                                               : session_deal(session, &fresh, seed, table, fault);
    if (dealt)
        learning_end(session);
    return dealt;
}

bool styles_next(struct session *session, struct fault *fault)
{
    const struct dealer *old = session->dealer;
    struct setup setup = old->view.setup;
    uint64_t seed = rng_scramble(old->seed) % SHORT_SEEDS;
    if (session->learning)
        return learning_deal(session, NULL, NULL, fault);
    /* A board that has been begun cannot be escaped, so asking for another then starts a new run.
     */
    if (setup.style == STYLE_LADDER && (ladder_goes_on(&old->view) || old->view.pick_count == 0)) {
        setup.ladder = ladder_with(&old->view);
        return climb(session, setup, old->fresh ? NULL : &seed, fault);
    }
    if (session->scene.daily_waits)
        return deal_daily(session, setup, system_today(), fault);
    setup.style = setup.style == STYLE_DAILY ? STYLE_GAME : setup.style;
    setup.day = 0;
    setup.opener = cycle(setup.opener, 1, setup.seats);
    return styles_start(session, &setup, NULL, &old->table, fault);
}

bool styles_again(struct session *session, struct fault *fault)
{
    const struct dealer *old = session->dealer;
    struct setup setup = old->view.setup;
    struct deal deal = old->deal;
    if (setup.style == STYLE_LEARN)
        deal_shuffle(&deal, old->view.grid.cards, system_entropy());
    setup.style = STYLE_GAME;
    setup.ladder = (struct ladder){0};
    setup.day = 0;
    return session_take_up(session,
                           dealer_open(&setup, &deal, old->seed, &old->table, session->now), fault);
}
