#include "app/session.h"

#include "app/keeping.h"
#include "app/learning.h"
#include "concentration/base/system.h"
#include "concentration/computer/study.h"
#include "concentration/game/series.h"
#include "concentration/net/address.h"
#include "concentration/store/daily.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

void session_init(struct session *session, struct deck_source *decks)
{
    *session = (struct session){
        .scene = {.seat = NO_SEAT,
                  .trouble = "",
                  .games = &session->games.summaries,
                  .scores = &session->scores},
        .now = system_now(),
        .scripted = !isatty(STDIN_FILENO),
        .decks = decks,
        .save = NO_SAVE,
    };
}

bool session_can_show(const char *face, struct fault *fault)
{
    if (text_is_showable(face))
        return true;
    if (text_is_utf8())
        return fault_set(
            fault,
            _("this system's locale cannot show the deck: it does not know a character in \"%s\""),
            face);
    return fault_set(fault,
                     _("this locale cannot show the deck, which needs UTF-8; try LC_ALL=C.UTF-8"));
}

bool session_can_show_faces(const struct face faces[], int count, struct fault *fault)
{
    for (int place = 0; place < count; place++)
        if (!session_can_show(faces[place].text, fault))
            return false;
    return true;
}

static void invite(struct session *session, enum role role, uid_t owner, const char *table)
{
    session->scene.role = role;
    snprintf(session->scene.invitation, sizeof session->scene.invitation,
             "concentration --join %s/%s", address_user_name(owner).text, table);
}

static void judge(struct session *session)
{
    struct scene *scene = &session->scene;
    if (!scene->view->game.over || session->judged)
        return;
    session->judged = true;
    scene->daily_waits = scene->view->setup.style == STYLE_DAILY &&
                         scene->view->setup.day != system_today() &&
                         daily_look_up(system_today(), &(struct daily){0}) <= DAILY_BEGUN;
    coach_review(&scene->coach, scene->view, &session->solver);
    if (scene->view->setup.seats == 1 && scene->view->setup.style != STYLE_LEARN)
        scene->par = study_par(&scene->view->setup.rules, &session->solver);
}

/* The first game from a file shows how it was read. */
static void offer_reading(struct session *session)
{
    struct deck_source *decks = session->decks;
    bool from_file = session->dealer &&
                     strcmp(session->scene.view->setup.rules.deck, decks->library.file.name) == 0;
    session->scene.reading = NULL;
    if (!from_file || session->scripted)
        return;
    if (!decks->known) {
        session->scene.reading = &decks->library.reading;
        session->scene.settings = decks->settings;
    }
    if (decks->changed || (!decks->known && !session->has_pages))
        deck_source_keep(decks);
    decks->known = true;
}

void session_begin(struct session *session)
{
    struct scene *scene = &session->scene;
    if (session->guest) {
        scene->view = guest_state(session->guest)->view;
        scene->seat = guest_state(session->guest)->seat;
    }
    scene->par = 0;
    scene->daily_waits = false;
    coach_free(&scene->coach);
    session->judged = false;
    judge(session);
    session->ready &= scene->view->game.over;
    memcpy(session->told, scene->view->presence, sizeof session->told);
    if (!session->front_end)
        return;
    offer_reading(session);
    session->front_end->begin(session->now);
    if (!session->dealer)
        return;
    renderer_begin(&session->renderer, &scene->renderings, scene->view->setup.rules.deck,
                   session->dealer->deal.faces, scene->view->grid.cards);
    if (session->host && scene->view->has_images)
        session_say(session, TONE_WARNING,
                    _("Guests see the names of the images, not the images."));
}

void session_show(struct session *session)
{
    judge(session);
    session->front_end->update(session->now);
}

void session_say(struct session *session, enum tone tone, const char *text)
{
    if (*text && session->front_end)
        session->front_end->say(tone, text, session->now);
    else if (*text)
        fault_set(&session->opening_note, "%s", text);
}

static enum keeping put_away(struct session *session)
{
    if (!session->dealer)
        return KEEPING_NOTHING;
    session_show(session);
    if (session->scene.role == ROLE_HOST)
        host_publish(session->host, session->dealer, session->now);
    enum keeping keeping = keeping_close(session);
    dealer_free(session->dealer);
    session->dealer = NULL;
    return keeping;
}

static void replace_game(struct session *session, struct dealer *dealer, struct save save)
{
    if (session->dealer && !view_has_progress(&session->dealer->view))
        keeping_drop(session);
    /* A ladder's next board takes over the file, so that the run is never without one. */
    if (session->dealer && save.fd < 0 && dealer->view.setup.ladder.cleared > 0) {
        save = session->save;
        save.outdated = save.fd >= 0;
        session->save = NO_SAVE;
        session->finished = true;
    }
    put_away(session);
    session->dealer = dealer;
    session->save = save;
    session->finished = dealer->view.setup.style == STYLE_LEARN;
    session->at_risk = session->unrecorded = false;
    session->scene.view = &dealer->view;
    session->scene.standing = NULL;
    if (session->host) {
        invite(session, ROLE_HOST, geteuid(), dealer->table.name);
        session->scene.seat = HOST_SEAT;
        host_restart(session->host, dealer, session->now);
        host_publish(session->host, dealer, session->now);
    }
    session_begin(session);
}

void session_start_next(struct session *session)
{
    struct dealer *next = session->next;
    const struct view *view = session->scene.view;
    if (!next)
        return;
    for (int seat = 0; seat < view->setup.seats; seat++)
        if (view->setup.levels[seat] == LEVEL_PERSON && view->presence[seat] == PRESENCE_HERE)
            return;
    session->next = NULL;
    dealer_set_time(next, 0, session->now);
    replace_game(session, next, NO_SAVE);
}

/* Takes over `dealer` and `save` either way. */
static bool take_up(struct session *session, struct dealer *dealer, struct save save,
                    struct fault *fault)
{
    if (!session_can_show_faces(dealer->deal.faces, dealer->view.grid.cards, fault) ||
        (dealer->table.name[0] && !session->host &&
         !(session->host = host_open(dealer->table.name, fault)))) {
        save_release(&save);
        dealer_free(dealer);
        return false;
    }
    if (session->dealer && save.fd < 0)
        dealer->view.setup.series = series_for(&dealer->view.setup, session->scene.view);
    if (session->scene.role == ROLE_HOST && session->scene.view->game.over) {
        dealer_free(session->next);
        session->next = dealer;
        session_get_ready(session);
    } else {
        replace_game(session, dealer, save);
    }
    return true;
}

void session_get_ready(struct session *session)
{
    session->ready = true;
    session_say(session, TONE_DONE, _("The next game starts when everyone is ready."));
}

bool session_deal(struct session *session, const struct setup *setup, const uint64_t *seed,
                  const struct table *table, struct fault *fault)
{
    const struct deck *deck =
        deck_source_reopen(session->decks, setup->rules.deck, setup->rules.set_size, fault);
    /* A guest could search a small range for the deal. */
    uint64_t chosen = seed             ? *seed
                      : table->name[0] ? system_entropy()
                                       : system_entropy() % SHORT_SEEDS;
    struct setup fitted = *setup;
    struct deal deal;
    if (!deck)
        return false;

    /* A file may have changed since the game that this one follows was saved. */
    deck_fit(deck, &fitted.rules);
    deck_deal(deck, &fitted.rules, chosen, &deal);
    struct dealer *dealer = dealer_open(&fitted, &deal, chosen, table, session->now);
    dealer->fresh = !seed;
    return take_up(session, dealer, NO_SAVE, fault);
}

bool session_take_up(struct session *session, struct dealer *dealer, struct fault *fault)
{
    return take_up(session, dealer, NO_SAVE, fault);
}

bool session_resume(struct session *session, const struct path *path, struct fault *fault)
{
    struct save save = NO_SAVE;
    struct dealer *dealer = save_load(path, &save, session->now, fault);
    return dealer && take_up(session, dealer, save, fault);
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

enum keeping session_close(struct session *session)
{
    enum keeping keeping = put_away(session);
    learning_end(session);
    renderer_begin(&session->renderer, &session->scene.renderings, "", NULL, 0);
    dealer_free(session->next);
    solver_free(&session->solver);
    coach_free(&session->scene.coach);
    scores_free(&session->scores);
    library_free(&session->trial);
    save_list_free(&session->games);
    host_close(session->host);
    guest_close(session->guest);
    return keeping;
}
