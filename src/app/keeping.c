#include "app/keeping.h"

#include "concentration/store/record_file.h"

void keeping_drop(struct session *session)
{
    save_remove(&session->save);
    session->finished = true;
    session->at_risk = false;
}

static bool record(struct session *session)
{
    const struct dealer *dealer = session->dealer;
    struct fault fault = {""};

    keeping_drop(session);
    if (!record_is_kept_for(&dealer->view.setup))
        return false;
    if (record_file_enter(&dealer->view, dealer->fresh, &session->standing, &fault))
        session->scene.standing = &session->standing;
    else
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

bool keeping_update(struct session *session)
{
    struct dealer *dealer = session->dealer;
    if (!dealer || session->finished)
        return false;
    if (session->scripted) {
        /* A script saves no pick, but a deal that it has looked into can set no record. */
        if (session->save.fd >= 0 && dealer->fresh && dealer->view.pick_count > session->save.picks)
            dealer->fresh = !save_mark_known(&session->save);
        return false;
    }
    if (dealer->view.game.over)
        return record(session);
    if (view_is_waiting(&dealer->view)) {
        save_remove(&session->save);
        return false;
    }
    /* A full table, or a series, is worth keeping even before the first pick. */
    return (dealer->view.pick_count > 0 || session->host || dealer->view.setup.series.games > 0) &&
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
