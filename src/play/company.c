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

static void announce_presence(struct session *session, millis now)
{
    const struct view *view = session->scene.view;

    for (int seat = 0; seat < view->setup.seats; seat++) {
        enum presence before = session->told[seat];
        session->told[seat] = view->presence[seat];
        if (before == view->presence[seat])
            continue;

        const char *news = before == PRESENCE_VACANT ? "has joined" : "is back";
        if (view->presence[seat] != PRESENCE_HERE)
            news = "is away; the seat is kept";
        session->front->say(TONE_NEWS, words_format("%s %s.", view->setup.names[seat], news).text,
                            now);
    }
    session->front->update();
}

static void listen_to_guests(struct session *session, millis now)
{
    struct fault fault;

    host_receive(session->host, session->table, now);
    while (host_obey(session->host, session->table, now)) {
        announce_presence(session, now);
        if (session->host->rematch && !session_rematch(session, now, &fault)) {
            session->host->rematch = false;
            session->front->say(TONE_WARNING, fault.text, now);
        }
    }
}

static void note_whether_host_is_there(struct session *session, millis now)
{
    char *trouble = session->scene.trouble;

    if (guest_is_connected(session->guest)) {
        *trouble = '\0';
    } else if (!*trouble && session->guest->link.fd < 0) {
        text_copy(trouble, sizeof session->scene.trouble,
                  session->scene.view->game.over
                      ? "The host has left."
                      : "The host has left; waiting for the table to reopen.");
        session->front->say(TONE_NEWS, trouble, now);
    }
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
        if (news == NEWS_REFUSAL && mirror->refusal != REFUSAL_NONE)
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
    if (session->host) {
        host_publish(session->host, session->table, now);
        announce_presence(session, now);
    }
}
