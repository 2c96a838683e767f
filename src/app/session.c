#include "app/session.h"

#include "concentration/base/system.h"
#include "concentration/computer/study.h"
#include "concentration/game/series.h"
#include "concentration/net/address.h"

#include <string.h>
#include <unistd.h>

static void clear_scene(struct scene *scene)
{
    scene->role = ROLE_LOCAL;
    scene->seat = NO_SEAT;
    scene->trouble = scene->remark = "";
    scene->lesson = NULL;
    scene->standing = NULL;
    scene->leader = ways[ORDINARY_WAY];
}

void session_init(struct session *session, struct deck_source *decks, bool keeps_files)
{
    session->house =
        (struct house){.decks = decks, .keeps_files = keeps_files, .now = system_now()};
    clear_scene(&session->scene);
}

static void invite(struct session *session, enum role role, uid_t owner, const char *table)
{
    session->scene.role = role;
    session->scene.invitation =
        phrase_format("concentration --join %s/%s", address_user_name(owner).text, table);
}

/* A result is recorded before it is shown, so that the scene can say how it stands. */
static void set_scene(struct session *session)
{
    struct scene *scene = &session->scene;
    struct play *play = session->play;
    const struct view *view = scene->view;

    if (play && view->game.over)
        storage_update(&session->house, play);
    if (play) {
        scene->lesson = play->course ? &play->lesson : NULL;
        scene->standing = play->has_standing ? &play->standing : NULL;
        scene->remark = play->remark.text;
        scene->leader = play->leader;
    }
    if (!view->game.over || session->reviewed)
        return;
    session->reviewed = true;
    coach_review(&scene->coach, view, &session->house.solver);
    if (view->setup.seats == 1 && way_of(&view->setup)->coached)
        scene->par = study_par(&view->setup.rules, &session->house.solver);
}

static bool give_notice(struct session *session, enum tone tone)
{
    struct fault *notice = session->play ? &session->play->notice : &(struct fault){""};
    bool any = *notice->text != '\0';
    session_say(session, tone, notice->text);
    *notice->text = '\0';
    return any;
}

/* The first game from a file shows how it was read. */
static void offer_reading(struct session *session)
{
    struct deck_source *decks = session->house.decks;
    session->scene.reading = NULL;
    if (!session->play || !session->house.keeps_files ||
        strcmp(session->scene.view->setup.rules.deck, decks->library.file.name) != 0)
        return;
    if (!decks->known) {
        session->scene.reading = &decks->library.reading;
        session->scene.settings = decks->settings;
    }
    if (decks->changed || (!decks->known && !session->front_end->has_pages))
        deck_source_keep(decks);
    decks->known = true;
}

void session_begin(struct session *session)
{
    struct scene *scene = &session->scene;
    struct peers *peers = &session->peers;
    if (peers->guest) {
        scene->view = guest_state(peers->guest)->view;
        scene->seat = guest_state(peers->guest)->seat;
    }
    scene->lobby = session->play && session->play->is_backdrop ? session->venue->lobby : NULL;
    coach_free(&scene->coach);
    session->reviewed = false;
    set_scene(session);
    peers->ready &= scene->view->game.over;
    memcpy(peers->told, scene->view->presence, sizeof peers->told);
    offer_reading(session);
    session->front_end->begin(session->house.now);
    if (!session->play)
        return;
    renderer_begin(&session->renderer, &scene->renderings, scene->view->setup.rules.deck,
                   session->play->dealer->deal.faces, scene->view->grid.cards);
    if (peers->host && scene->view->has_images)
        session_say(session, TONE_WARNING,
                    _("Guests see the names of the images, not the images."));
    give_notice(session, TONE_WARNING);
}

void session_show(struct session *session)
{
    set_scene(session);
    session->front_end->update(session->house.now);
    give_notice(session, TONE_WARNING);
}

void session_say(struct session *session, enum tone tone, const char *text)
{
    if (*text)
        session->front_end->say(tone, text, session->house.now);
}

bool session_store(struct session *session)
{
    if (session->play)
        storage_update(&session->house, session->play);
    return give_notice(session, TONE_WARNING);
}

bool session_would_lose(struct session *session, bool ends_course)
{
    const struct play *play = session->play;
    session_store(session);
    return play && ((play->at_risk && view_has_progress(&play->dealer->view)) ||
                    (ends_course && play->course && play->course->at_risk));
}

static enum fate put_away(struct session *session, struct play *next)
{
    if (!session->play)
        return FATE_NOTHING_TO_KEEP;
    session_show(session);
    if (session->scene.role == ROLE_HOST)
        host_publish(session->peers.host, session->play->dealer, session->house.now);
    return storage_put_away(&session->house, session->play, next);
}

static void swap_in(struct session *session, struct play *play)
{
    struct host *host = session->peers.host;
    put_away(session, play);
    session->play = play;
    session->scene.view = &play->dealer->view;
    if (host) {
        invite(session, ROLE_HOST, geteuid(), play->dealer->table.name);
        session->scene.seat = HOST_SEAT;
        host_restart(host, play->dealer, session->house.now);
        host_publish(host, play->dealer, session->house.now);
    }
    if (session->front_end)
        session_begin(session);
}

void session_start_next(struct session *session)
{
    struct play *next = session->peers.next;
    const struct view *view = session->scene.view;
    if (!next)
        return;
    for (int seat = 0; seat < view->setup.seats; seat++)
        if (view->setup.levels[seat] == LEVEL_PERSON && view->presence[seat] == PRESENCE_HERE)
            return;
    session->peers.next = NULL;
    dealer_set_time(next->dealer, 0, session->house.now);
    swap_in(session, next);
}

bool session_take_up(struct session *session, struct play *play, struct fault *fault)
{
    struct peers *peers = &session->peers;
    if (!play || play == session->play)
        return play && give_notice(session, TONE_DONE);

    struct dealer *dealer = play->dealer;
    if (!deck_source_can_show_faces(dealer->deal.faces, dealer->view.grid.cards, fault) ||
        (dealer->table.name[0] && !peers->host &&
         !(peers->host = host_open(dealer->table.name, fault)))) {
        play_free(&session->house, play);
        return false;
    }
    if (session->play && play->save.fd < 0)
        dealer->view.setup.series = series_for(&dealer->view.setup, session->scene.view);
    if (session->scene.role == ROLE_HOST && session->scene.view->game.over) {
        play_free(&session->house, peers->next);
        peers->next = play;
        session_get_ready(session);
    } else {
        swap_in(session, play);
    }
    return true;
}

void session_leave(struct session *session)
{
    put_away(session, NULL);
    guest_close(session->peers.guest);
    session->play = NULL;
    session->peers = (struct peers){0};
    clear_scene(&session->scene);
}

void session_get_ready(struct session *session)
{
    session->peers.ready = true;
    session_say(session, TONE_DONE, _("The next game starts when everyone is ready."));
}

bool session_join(struct session *session, const struct destination *destination,
                  struct fault *fault)
{
    session->peers.guest = guest_open(destination, fault);
    if (session->peers.guest)
        invite(session, ROLE_GUEST, destination->owner, destination->table);
    return session->peers.guest != NULL;
}

enum fate session_close(struct session *session)
{
    enum fate fate = put_away(session, NULL);
    play_free(&session->house, session->peers.next);
    renderer_begin(&session->renderer, &session->scene.renderings, "", NULL, 0);
    solver_free(&session->house.solver);
    coach_free(&session->scene.coach);
    lookups_free(&session->lookups);
    host_close(session->peers.host);
    guest_close(session->peers.guest);
    return fate;
}
