#include "app/keeping.h"

#include "app/results.h"
#include "concentration/base/system.h"
#include "concentration/game/ladder.h"
#include "concentration/store/daily.h"

void keeping_drop(struct session *session)
{
    save_remove(&session->save);
    session->finished = true;
    session->at_risk = false;
}

static void show_daily(struct session *session)
{
    struct daily *daily = &session->scene.daily;
    if (daily_look_up(session->dealer->view.setup.day, daily) == DAILY_SHOWN)
        session_say(session, TONE_WARNING,
                    _("A script has been shown this deal, so it does not count."));
    else if (daily->day != session->dealer->view.setup.day && session->dealer->fresh)
        *daily = daily_result(&session->dealer->view);
    daily->streak = daily_streak(system_today());
}

/* The save outlives the game until the result is in every file. */
static bool record(struct session *session)
{
    const struct dealer *dealer = session->dealer;
    struct fault fault;
    bool again = session->unrecorded || dealer->view.replayed > 0;

    session->at_risk = !save_update(&session->save, dealer, session->now, &fault);
    if (!session->at_risk)
        save_mark_finished(&session->save);
    struct finished_game game = {&dealer->view, session->save.id, system_today(), dealer->fresh,
                                 session->scene.par};
    session->finished = true;
    session->unrecorded = !results_enter(&game, again, &session->standing, &fault);
    if (session->unrecorded)
        fault_set(&fault, _("Cannot keep the record: %s"), fault.text);
    else
        keeping_drop(session);
    if (dealer->view.setup.style == STYLE_DAILY)
        show_daily(session);
    else if (!session->unrecorded && record_is_kept_for(&dealer->view.setup))
        session->scene.standing = &session->standing;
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

bool keeping_update(struct session *session)
{
    struct dealer *dealer = session->dealer;
    if (!dealer || session->finished)
        return false;
    if (session->scripted) {
        if (dealer->view.setup.style == STYLE_DAILY && dealer->view.game.over &&
            !session->scene.daily.day)
            session->scene.daily = daily_result(&dealer->view);
        /* A script saves no pick, but a deal that it has looked into can set no record. */
        if (session->save.fd >= 0 && dealer->fresh && dealer->view.pick_count > session->save.picks)
            dealer->fresh = !save_mark_known(&session->save);
        return false;
    }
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
    if (session->unrecorded)
        record(session);
    if (session->unrecorded && !session->at_risk) {
        save_close(&session->save, &session->dealer->view, session->now);
        return KEEPING_RESULT_WAITS;
    }
    if (session->scripted)
        save_release(&session->save);
    bool open = session->save.fd >= 0;
    if ((open && !save_close(&session->save, &session->dealer->view, session->now)) ||
        session->at_risk)
        return KEEPING_FAILED;
    return open ? KEEPING_SAVED : KEEPING_NOTHING;
}
