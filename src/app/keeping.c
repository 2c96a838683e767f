#include "app/keeping.h"

#include "concentration/game/ladder.h"
#include "concentration/store/daily.h"
#include "concentration/store/history.h"
#include "concentration/store/record_file.h"

void keeping_drop(struct session *session)
{
    save_remove(&session->save);
    session->finished = true;
    session->at_risk = false;
}

static bool enter(struct session *session, struct fault *fault)
{
    const struct dealer *dealer = session->dealer;
    const struct view *view = &dealer->view;
    struct fault later = {""};
    bool kept = view->setup.style == STYLE_LADDER ||
                history_add(view, session->scene.par, dealer->fresh, &later);

    if (view->setup.style == STYLE_DAILY && dealer->fresh) {
        struct daily before = daily_latest();
        session->scene.daily = daily_result(view, &before);
        kept &= daily_keep(&session->scene.daily, &later);
    } else if (view->setup.style != STYLE_DAILY && record_is_kept_for(&view->setup)) {
        if (!record_file_enter(view, dealer->fresh, &session->standing, fault))
            return false;
        session->scene.standing = &session->standing;
    }
    return kept || fault_set(fault, "%s", later.text);
}

static bool record(struct session *session)
{
    struct fault fault = {""};
    keeping_drop(session);
    if (!enter(session, &fault))
        fault_set(&fault, _("Cannot keep the record: %s"), fault.text);
    session_say(session, TONE_WARNING, fault.text);
    session_show(session);
    return true;
}

static bool save(struct session *session)
{
    bool was_at_risk = session->at_risk;
    struct fault fault;

    save_sync(&session->save, session->now);
    session->at_risk = !save_update(&session->save, session->dealer, session->now, &fault);
    if (session->at_risk == was_at_risk)
        return false;
    if (session->at_risk)
        fault_set(&fault, _("Cannot save this game: %s"), fault.text);
    session_say(session, TONE_WARNING,
                session->at_risk ? fault.text : _("The game is saved again."));
    return true;
}

/* The attempt that counts is the first in which a card is turned. */
static void claim_daily(struct session *session)
{
    struct dealer *dealer = session->dealer;
    if (dealer->view.pick_count > 0 && dealer->view.replayed == 0 && !session->claimed)
        dealer->fresh &= daily_claim(dealer->view.setup.day);
    session->claimed = dealer->view.pick_count > 0;
}

bool keeping_update(struct session *session)
{
    struct dealer *dealer = session->dealer;
    if (!dealer || session->finished)
        return false;
    if (session->scripted) {
        if (dealer->view.setup.style == STYLE_DAILY && dealer->view.game.over &&
            !session->scene.daily.day)
            session->scene.daily = daily_result(&dealer->view, &(struct daily){0});
        /* A script saves no pick, but a deal that it has looked into can set no record. */
        if (session->save.fd >= 0 && dealer->fresh && dealer->view.pick_count > session->save.picks)
            dealer->fresh = !save_mark_known(&session->save);
        return false;
    }
    if (dealer->view.setup.style == STYLE_DAILY)
        claim_daily(session);
    if (dealer->view.game.over && !ladder_goes_on(&dealer->view))
        return record(session);
    if (view_is_waiting(&dealer->view)) {
        save_remove(&session->save);
        return false;
    }
    /* A full table, or a series, is worth keeping even before the first pick. */
    return (view_has_progress(&dealer->view) || session->host ||
            dealer->view.setup.series.games > 0) &&
           save(session);
}

enum keeping keeping_close(struct session *session)
{
    keeping_update(session);
    if (session->scripted)
        save_release(&session->save);
    bool open = session->save.fd >= 0;
    if ((open && !save_close(&session->save, &session->dealer->view, session->now)) ||
        session->at_risk)
        return KEEPING_FAILED;
    return open ? KEEPING_SAVED : KEEPING_NOTHING;
}
