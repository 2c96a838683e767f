#include "app/peers.h"

#include "concentration/ui/words.h"

millis peers_watch(const struct session *session, struct pollfd watches[PEERS_WATCHES])
{
    for (int i = 0; i < PEERS_WATCHES; i++)
        watches[i] = (struct pollfd){.fd = -1};
    if (session->peers.host)
        return host_watch(session->peers.host, watches);
    return session->peers.guest ? guest_watch(session->peers.guest, watches) : NEVER;
}

static void announce_presence(struct session *session)
{
    const struct view *view = session->scene.view;
    for (int seat = 0; seat < view->setup.seats; seat++) {
        enum presence before = session->peers.told[seat];
        session->peers.told[seat] = view->presence[seat];
        /* The result page lists those who are ready. */
        bool is_shown = view->presence[seat] == PRESENCE_READY && session->front_end->has_pages &&
                        !session->front_end->is_away();
        if (before != view->presence[seat] && seat != session->scene.seat && !is_shown)
            session_say(
                session, session->scene.served && before == PRESENCE_VACANT ? TONE_CALL : TONE_NEWS,
                words_presence(words_name(&view->setup, seat).text, before, view->presence[seat])
                    .text);
    }
    session_show(session);
}

static const char *trouble_with_host(const struct session *session)
{
    const struct view *view = session->scene.view;
    if (session->scene.served)
        return "";
    switch (guest_contact(session->peers.guest)) {
    case CONTACT_LIVE:
        return view->presence[HOST_SEAT] == PRESENCE_AWAY ? _("The host is away; the game waits.")
                                                          : "";
    case CONTACT_ARRIVING:
        return session->scene.trouble;
    case CONTACT_SILENT:
        return *session->scene.trouble ? session->scene.trouble
                                       : _("The host is not answering; the game waits.");
    default:
        return view->game.over && !session->peers.ready
                   ? _("The host has left.")
                   : _("The host has left; waiting for the table to reopen.");
    }
}

static void take_up_hosts_game(struct session *session)
{
    const struct view *before = session->scene.view;
    bool broken_off = !before->game.over && before->pick_count > 0;
    session_begin(session);
    if (broken_off && session->scene.view->pick_count == 0)
        session_say(session, TONE_WARNING,
                    _("The host has put that game aside and dealt a new one."));
    for (int seat = 0; session->scene.served && seat < before->setup.seats; seat++)
        if (before->setup.levels[seat] != session->scene.view->setup.levels[seat])
            session_say(session, TONE_WARNING,
                        phrase_format(_("A computer now plays for %s."),
                                      words_name(&before->setup, seat).text)
                            .text);
}

static bool listen_to_host(struct session *session, struct fault *fault)
{
    const struct guest_state *state = guest_state(session->peers.guest);
    guest_receive(session->peers.guest, session->house.now);
    for (enum news news = NEWS_NONE;
         (news = guest_next(session->peers.guest, session->house.now, fault)) != NEWS_NONE;) {
        if (news == NEWS_FAULT ||
            !deck_source_can_show_faces(state->view->faces, state->view->grid.cards, fault))
            return false;
        if (news == NEWS_GAME)
            take_up_hosts_game(session);
        if (news == NEWS_REFUSAL)
            session_say(session, TONE_ANSWER,
                        words_refusal(state->view, state->refusal, state->refused_place).text);
        announce_presence(session);
    }

    if (session->peers.told_unsaved != state->view->unsaved && !state->view->game.over) {
        session_say(session, TONE_WARNING,
                    state->view->unsaved
                        ? _("The server cannot save this game, so a restart would lose it.")
                        : _("The game is saved again."));
        session->peers.told_unsaved = state->view->unsaved;
    }

    const char *trouble = trouble_with_host(session);
    if (trouble != session->scene.trouble && guest_contact(session->peers.guest) != CONTACT_LIVE)
        session_say(session, TONE_NEWS, trouble);
    session->scene.trouble = trouble;
    return true;
}

bool peers_listen(struct session *session, struct fault *fault)
{
    if (session->peers.host) {
        host_receive(session->peers.host, session->play->dealer, session->house.now);
        while (host_obey(session->peers.host, session->play->dealer, session->house.now))
            announce_presence(session);
    }
    return !session->peers.guest || listen_to_host(session, fault);
}

void peers_publish(struct session *session)
{
    /* Whoever has gone on to the review or the form is not to be thrown out of it. */
    bool ready = session->peers.ready && !session->front_end->is_away();
    if (session->peers.guest)
        guest_report(session->peers.guest, ready);
    if (!session->peers.host)
        return;
    session->play->dealer->view.presence[HOST_SEAT] = ready ? PRESENCE_READY : PRESENCE_HERE;
    host_publish(session->peers.host, session->play->dealer, session->house.now);
    announce_presence(session);
    session_start_next(session);
}

void peers_set_away(struct session *session, bool away)
{
    if (session->peers.guest)
        guest_say(session->peers.guest, away ? GUEST_AWAY : GUEST_HERE);
    if (session->peers.host && away) {
        session->play->dealer->view.presence[HOST_SEAT] = PRESENCE_AWAY;
        host_publish(session->peers.host, session->play->dealer, session->house.now);
    }
}
