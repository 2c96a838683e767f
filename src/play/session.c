#include "concentration/play/session.h"

#include "concentration/base/system.h"
#include "concentration/store/save_list.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

void session_init(struct session *session, struct shelf *shelf, bool utf8)
{
    *session = (struct session){
        .scene = {.seat = NO_SEAT, .trouble = "", .shelf = shelf, .own_save = &session->save.path},
        .utf8 = utf8,
        .scripted = !isatty(STDIN_FILENO),
        .save = NO_SAVE,
    };
}

bool session_can_show(bool utf8, const char *face, struct fault *fault)
{
    if (text_is_showable(face))
        return true;
    if (utf8)
        return fault_set(
            fault,
            "this system's locale cannot show the deck: it does not know a character in \"%s\"",
            face);
    return fault_set(fault,
                     "this locale cannot show the deck, which needs UTF-8; try LC_ALL=C.UTF-8");
}

bool session_can_show_faces(const struct session *session, const char faces[][FACE_SIZE], int count,
                            struct fault *fault)
{
    for (int place = 0; place < count; place++)
        if (!session_can_show(session->utf8, faces[place], fault))
            return false;
    return true;
}

static void invite(struct session *session, enum role role, uid_t owner, const char *table)
{
    session->scene.role = role;
    snprintf(session->scene.invitation, sizeof session->scene.invitation,
             "concentration --join %s/%s", address_user_name(owner).text, table);
}

void session_begin(struct session *session)
{
    if (session->guest) {
        session->scene.view = session->guest->mirror.view;
        session->scene.seat = session->guest->mirror.seat;
    }
    session->ready &= session->scene.view->game.over;
    memcpy(session->told, session->scene.view->presence, sizeof session->told);
    if (session->front)
        session->front->begin();
}

static void warn(struct session *session, const char *what, const struct fault *fault, millis now)
{
    struct fault warning;

    fault_set(&warning, "%s: %s", what, fault->text);
    session->front->say(TONE_WARNING, warning.text, now);
}

static bool record(struct session *session, millis now)
{
    const struct table *table = session->table;
    struct fault fault = {""};
    session->finished = true;
    session->at_risk = false;
    save_remove(&session->save);
    if (!record_is_kept_for(&table->view.setup))
        return false;
    if (!records_enter(&table->view, table->fresh, &session->standing, &fault)) {
        warn(session, "Cannot keep the record", &fault, now);
    } else {
        session->scene.standing = &session->standing;
        if (*fault.text)
            session->front->say(TONE_WARNING, fault.text, now);
    }
    session->front->update();
    return true;
}

/* A script saves no pick, but a deal that it has looked into can set no record. */
static void spoil(struct session *session)
{
    struct table *table = session->table;
    if (session->save.fd >= 0 && table->fresh && table->view.pick_count > session->save.picks)
        table->fresh = !save_mark_known(&session->save);
}

bool session_store(struct session *session, millis now)
{
    const struct table *table = session->table;
    struct fault fault;
    if (table && session->scripted)
        spoil(session);
    if (!table || session->scripted || session->finished)
        return false;
    if (table->view.game.over)
        return record(session, now);
    if (view_is_waiting(&table->view)) {
        save_remove(&session->save);
        session->at_risk = false;
    }
    /* A full table is worth keeping even before the first pick. */
    if (view_is_waiting(&table->view) || (table->view.pick_count == 0 && !session->host))
        return false;

    bool was_at_risk = session->at_risk;
    save_sync(&session->save, now);
    session->at_risk = !save_update(&session->save, table, now, &fault);
    if (session->at_risk && !was_at_risk)
        warn(session, "Cannot save this game", &fault, now);
    if (was_at_risk && !session->at_risk)
        session->front->say(TONE_WARNING, "The game is saved again.", now);
    return session->at_risk != was_at_risk;
}

static enum keeping put_away(struct session *session, millis now)
{
    enum keeping keeping = KEEPING_NOTHING;
    if (!session->table)
        return keeping;
    if (session->front) {
        session->front->update();
        session_store(session, now);
    }
    if (session->scene.role == ROLE_HOST)
        host_publish(session->host, session->table, now);
    if (session->scripted)
        save_release(&session->save);
    if (session->save.fd >= 0)
        keeping =
            save_close(&session->save, &session->table->view, now) ? KEEPING_SAVED : KEEPING_FAILED;
    table_free(session->table);
    session->table = NULL;
    return session->at_risk ? KEEPING_FAILED : keeping;
}

static void replace_table(struct session *session, struct table *table, struct save save,
                          millis now)
{
    if (session->table && session->table->view.pick_count == 0) {
        save_remove(&session->save);
        session->finished = true;
    }
    put_away(session, now);
    session->table = table;
    session->save = save;
    session->finished = false;
    session->at_risk = false;
    session->scene.view = &table->view;
    session->scene.standing = NULL;
    if (session->host) {
        invite(session, ROLE_HOST, geteuid(), table->sharing.table);
        session->scene.seat = HOST_SEAT;
        host_restart(session->host, table, now);
        host_publish(session->host, table, now);
    }
    session_begin(session);
}

void session_start_next(struct session *session, millis now)
{
    struct table *next = session->next;
    const struct view *view = session->scene.view;
    for (int seat = 0; next && seat < view->setup.seats; seat++)
        if (view->setup.levels[seat] == LEVEL_PERSON && view->presence[seat] == PRESENCE_HERE)
            return;
    if (!next)
        return;
    session->next = NULL;
    table_restart(next, now);
    replace_table(session, next, NO_SAVE, now);
}

/* Takes over `table` and `save` either way. */
static bool take_up(struct session *session, struct table *table, struct save save, millis now,
                    struct fault *fault)
{
    if (!session_can_show_faces(session, table->faces, table->view.grid.cards, fault) ||
        (table->sharing.table[0] && !session->host &&
         !(session->host = host_open(table->sharing.table, fault)))) {
        save_release(&save);
        table_free(table);
        return false;
    }
    if (session->scene.role != ROLE_HOST || !session->table->view.game.over) {

        replace_table(session, table, save, now);
        return true;
    }
    table_free(session->next);
    session->next = table;
    session->ready = true;
    session->front->say(TONE_DONE, "The next game starts when everyone is ready.", now);
    return true;
}

bool session_deal(struct session *session, const struct setup *setup, const uint64_t *seed,
                  const struct sharing *sharing, millis now, struct fault *fault)
{
    const struct deck *deck = shelf_reopen(session->scene.shelf, setup->rules.deck, fault);
    uint64_t chosen = seed ? *seed : system_entropy();
    struct setup fitted = *setup;
    struct deal deal;

    if (!deck)
        return false;
    /* A file may have changed since the game that this one follows was saved. */
    deck_fit(deck, &fitted.rules);
    deck_deal(deck, &fitted.rules, chosen, &deal);

    struct table *table = table_open(&fitted, &deal, chosen, sharing, now);
    table->fresh = !seed;
    return take_up(session, table, NO_SAVE, now, fault);
}

bool session_rematch(struct session *session, millis now, struct fault *fault)
{
    struct setup setup = session->table->view.setup;

    setup.opener = cycle(setup.opener, 1, setup.seats);
    return session_deal(session, &setup, NULL, &session->table->sharing, now, fault);
}

bool session_same_deal(struct session *session, millis now, struct fault *fault)
{
    const struct table *old = session->table;

    return take_up(session, table_open(&old->view.setup, &old->deal, old->seed, &old->sharing, now),
                   NO_SAVE, now, fault);
}

bool session_resume(struct session *session, const struct path *path, millis now,
                    struct fault *fault)
{
    struct save save = NO_SAVE;
    struct table *table = save_load(path, &save, now, fault);

    return table && take_up(session, table, save, now, fault);
}

static bool has_picks(const struct path *path)
{
    struct table *table = save_glance(path, &(bool){0}, &(struct fault){0});
    /* One that cannot be read keeps its place, to be named when it is passed over. */
    bool picked = !table || table->view.pick_count > 0;
    table_free(table);
    return picked;
}

bool session_resume_latest(struct session *session, millis now, struct fault *fault)
{
    struct save_list list;
    struct fault later;
    int failures = 0;
    fault_set(fault, "there is no unfinished game to resume");
    save_list_read(&list, &session->save.path);
    /* Twice through: a game without picks comes after all the others. */
    for (int i = 0; i < 2 * list.count && !session->table; i++) {
        struct path path = save_list_path(&list, i % list.count);
        if (has_picks(&path) == (i < list.count))
            failures += !session_resume(session, &path, now, failures == 0 ? fault : &later);
    }
    if (session->table && failures > 0)
        text_append(session->opening_note, sizeof session->opening_note,
                    "Passed over the latest game: %s.", fault->text);
    save_list_free(&list);
    return session->table != NULL;
}

bool session_join(struct session *session, const struct destination *destination,
                  struct fault *fault)
{
    session->guest = guest_open(destination, fault);
    if (!session->guest)
        return false;
    invite(session, ROLE_GUEST, destination->owner, destination->table);
    session_begin(session);
    return true;
}

enum keeping session_close(struct session *session, millis now)
{
    enum keeping keeping = put_away(session, now);
    table_free(session->next);
    host_close(session->host);
    guest_close(session->guest);
    return keeping;
}
