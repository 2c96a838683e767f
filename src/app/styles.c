#include "app/styles.h"

#include "app/learning.h"
#include "concentration/base/system.h"

bool styles_start(struct session *session, const struct setup *setup, const uint64_t *seed,
                  const struct table *table, struct fault *fault)
{
    if (setup->style == STYLE_LEARN)
        return learning_deal(session, setup, seed, fault);

    bool dealt = session_deal(session, setup, seed, table, fault);

    if (dealt)
        learning_end(session);
    return dealt;
}

bool styles_next(struct session *session, struct fault *fault)
{
    struct setup setup = session->dealer->view.setup;
    if (session->learning)
        return learning_deal(session, NULL, NULL, fault);
    setup.opener = cycle(setup.opener, 1, setup.seats);
    return session_deal(session, &setup, NULL, &session->dealer->table, fault);
}

bool styles_again(struct session *session, struct fault *fault)
{
    const struct dealer *old = session->dealer;
    struct setup setup = old->view.setup;
    struct deal deal = old->deal;
    if (setup.style == STYLE_LEARN)
        deal_shuffle(&deal, old->view.grid.cards, system_entropy());
    setup.style = STYLE_GAME;
    return session_take_up(session,
                           dealer_open(&setup, &deal, old->seed, &old->table, session->now), fault);
}
