#include "app/styles.h"

#include "app/keeping.h"
#include "app/learning.h"
#include "app/resume.h"
#include "concentration/base/system.h"
#include "concentration/game/ladder.h"
#include "concentration/store/daily.h"

/* `setup` has the run as it stands before the board. A seed makes it one that sets no record. */
static bool climb(struct session *session, struct setup setup, const uint64_t *seed, bool replaces,
                  struct fault *fault)
{
    const struct deck *deck =
        deck_source_reopen(session->decks, setup.rules.deck, setup.rules.set_size, fault);
    if (!deck)
        return false;
    deck_fit(deck, &setup.rules);
    setup.ladder.top = deck_capacity(deck, setup.rules.set_size);
    setup.rules.sets = ladder_next_sets(setup.ladder);
    if (replaces)
        keeping_drop(session);
    return session_deal(session, &setup, seed, &(struct table){0}, fault);
}

static bool deal_daily(struct session *session, struct setup setup, struct fault *fault)
{
    const struct view *current = session->scene.view;
    struct path path;
    struct deal deal;

    setup.day = system_today();
    setup.rules = (struct rules){.sets = DEFAULT_SETS, .set_size = MIN_SET_SIZE, .deck = "cards"};
    bool tried = !session->scripted && daily_was_tried(setup.day);
    if (tried && current && current->setup.day == setup.day && !current->game.over &&
        session->dealer->fresh) {
        session_say(session, TONE_DONE, _("This is today's deal."));
        return true;
    }
    if (tried && resume_find_daily(session, setup.day, &path))
        return session_resume(session, &path, fault);

    deck_deal(deck_source_reopen(session->decks, setup.rules.deck, MIN_SET_SIZE, fault),
              &setup.rules, daily_seed(setup.day), &deal);
    struct dealer *dealer = dealer_open(&setup, &deal, daily_seed(setup.day), NULL, session->now);
    dealer->fresh = !tried;
    if (!session_take_up(session, dealer, fault))
        return false;
    if (!tried)
        return true;
    struct daily latest = daily_latest();
    if (latest.day == setup.day)
        session->scene.daily = latest;
    session_say(session, TONE_WARNING, _("You have had today's attempt, so this one is practice."));
    return true;
}

bool styles_start(struct session *session, const struct setup *setup, const uint64_t *seed,
                  const struct table *table, struct fault *fault)
{
    struct setup fresh = *setup;
    fresh.ladder = (struct ladder){.lives = setup->style == STYLE_LADDER ? LADDER_LIVES : 0};
    if (setup->style == STYLE_LEARN)
        return learning_deal(session, setup, seed, fault);
    bool dealt = setup->style == STYLE_LADDER  ? climb(session, fresh, seed, false, fault)
                 : setup->style == STYLE_DAILY ? deal_daily(session, fresh, fault)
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
        return climb(session, setup, old->fresh ? NULL : &seed, true, fault);
    }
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
