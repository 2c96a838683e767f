#include "concentration/play/company.h"

#include "concentration/front/words.h"

millis company_watch(const struct session *session, struct pollfd watches[COMPANY_WATCHES])
{
    for (int i = 0; i < COMPANY_WATCHES; i++)
        watches[i] = (struct pollfd){.fd = -1};
    if (session->host)
        return host_watch(session->host, watches);
    return session->guest ? guest_watch(session->guest, watches) : NEVER;
}

static struct phrase presence_news(const char *name, enum presence before, enum presence after)
{
    switch (after) {
    case PRESENCE_VACANT:
        return words_format("A seat is free again.");
    case PRESENCE_AWAY:
        return words_format("%s is away; the seat is kept.", name);
    case PRESENCE_READY:
        return words_format("%s is ready for another game.", name);
    default:
        if (before == PRESENCE_READY)
            return words_format("%s is not ready after all.", name);
        return words_format(before == PRESENCE_VACANT ? "%s has joined." : "%s is back.", name);
    }
}

static void announce_presence(struct session *session, millis now)
{
    const struct view *view = session->scene.view;
    for (int seat = 0; seat < view->setup.seats; seat++) {
        enum presence before = session->told[seat];
        session->told[seat] = view->presence[seat];
        if (before != view->presence[seat] && seat != session->scene.seat)
            session->front->say(
                TONE_NEWS,
                presence_news(view->setup.names[seat], before, view->presence[seat]).text, now);
    }
    session->front->update();
}

static void listen_to_guests(struct session *session, millis now)
{
    host_receive(session->host, session->table, now);
    while (host_obey(session->host, session->table, now))
        announce_presence(session, now);
}

static const char *trouble_with_host(const struct session *session)
{
    const struct guest *guest = session->guest;
    const struct view *view = session->scene.view;
    if (guest_is_connected(guest))
        return view->presence[HOST_SEAT] == PRESENCE_AWAY ? "The host is away; the game waits."
                                                          : "";
    if (guest->link.fd >= 0)
        return *session->scene.trouble || guest->mirror.stage != MIRROR_GREETING
                   ? session->scene.trouble
                   : "The host is not answering; the game waits.";
    return view->game.over && !session->ready
               ? "The host has left."
               : "The host has left; waiting for the table to reopen.";
}

static void note_whether_host_is_there(struct session *session, millis now)
{
    const char *trouble = trouble_with_host(session);
    if (*trouble && trouble != session->scene.trouble && !guest_is_connected(session->guest))
        session->front->say(TONE_NEWS, trouble, now);
    session->scene.trouble = trouble;
}

static void take_up_hosts_game(struct session *session, millis now)
{
    const struct view *before = session->scene.view;
    bool broken_off = !before->game.over && before->pick_count > 0;

    session_begin(session);
    if (broken_off && session->scene.view->pick_count == 0)
        session->front->say(TONE_WARNING, "The host has put that game aside and dealt a new one.",
                            now);
}

static bool listen_to_host(struct session *session, millis now, struct fault *fault)
{
    const struct mirror *mirror = &session->guest->mirror;

    guest_receive(session->guest, now);
    for (enum news news = NEWS_NONE;
         (news = guest_next(session->guest, now, fault)) != NEWS_NONE;) {
        if (news == NEWS_FAULT ||
            !session_can_show_faces(session, mirror->view->faces, mirror->view->grid.cards, fault))
            return false;
        if (news == NEWS_GAME)
            take_up_hosts_game(session, now);
        if (news == NEWS_REFUSAL)
            session->front->say(
                TONE_ANSWER,
                words_refusal(mirror->view, mirror->refusal, mirror->refused_place).text, now);
        announce_presence(session, now);
    }
    note_whether_host_is_there(session, now);
    return true;
}

bool company_listen(struct session *session, millis now, struct fault *fault)
{
    if (session->host)
        listen_to_guests(session, now);
    return !session->guest || listen_to_host(session, now, fault);
}

void company_publish(struct session *session, millis now)
{
    /* Whoever has gone on to the review or the form is not to be thrown out of it. */
    bool ready = session->ready && !session->front->is_away();
    if (session->guest)
        guest_report(session->guest, ready);
    if (!session->host)
        return;
    session->table->view.presence[HOST_SEAT] = ready ? PRESENCE_READY : PRESENCE_HERE;
    host_publish(session->host, session->table, now);
    announce_presence(session, now);
    session_start_next(session, now);
}

void company_set_away(struct session *session, bool away, millis now)
{
    if (session->guest)
        guest_set_away(session->guest, away);
    if (session->host && away) {
        session->table->view.presence[HOST_SEAT] = PRESENCE_AWAY;
        host_publish(session->host, session->table, now);
    }
}
