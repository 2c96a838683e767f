#include "app/commands.h"

#include "concentration/ui/words.h"

static bool pick(struct session *session, struct command command, struct fault *fault)
{
    enum refusal refusal =
        dealer_pick(session->dealer, scene_seat(&session->scene), command.place, session->now);
    return refusal == REFUSAL_NONE ||
           fault_set(fault, "%s", words_refusal(session->scene.view, refusal, command.place).text);
}

static bool open_deck(struct session *session, struct command command, struct fault *fault)
{
    struct scene *scene = &session->scene;
    struct recent *recent = &session->recent;

    scene->deck = library_reopen(session->library, command.name, fault);
    recent_load(recent);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        scene->recent_names[seat] = recent->names[seat];
    for (scene->offered_count = 0; scene->offered_count < BUILT_IN_DECKS; scene->offered_count++)
        scene->offered_decks[scene->offered_count] = library_names[scene->offered_count];
    for (int i = 0; i < RECENT_DECKS; i++)
        if (library_is_there(recent->decks[i]))
            scene->offered_decks[scene->offered_count++] = recent->decks[i];
    return scene->deck != NULL;
}

static bool list_games(struct session *session, struct command command, struct fault *fault)
{
    (void)fault;
    if (command.kind != COMMAND_READ_GAMES) {
        save_list_free(&session->games);
        save_list_read(&session->games, &session->save.path);
    }
    save_list_summarise(&session->games, command.game);
    return true;
}

static bool discard(struct session *session, struct command command, struct fault *fault)
{
    bool all = true;
    for (int index = command.game; index < command.game + command.count; index++) {
        struct path path = save_list_path(&session->games, index);
        all &= save_discard(&path, fault);
    }
    return list_games(session, command, fault) && all;
}

static bool rematch(struct session *session, struct command command, struct fault *fault)
{
    struct setup setup = session->dealer->view.setup;
    (void)command;
    setup.opener = cycle(setup.opener, 1, setup.seats);
    return session_deal(session, &setup, NULL, &session->dealer->table, fault);
}

static bool same_deal(struct session *session, struct command command, struct fault *fault)
{
    (void)command;
    return session_same_deal(session, fault);
}

static bool deal(struct session *session, struct command command, struct fault *fault)
{
    struct setup setup = *command.setup;
    if (!session_deal(session, &setup, command.seed, &session->dealer->table, fault))
        return false;
    recent_note(&setup, session->host ? 0 : setup_count(&setup, LEVEL_PERSON), true);
    return true;
}

static bool resume(struct session *session, struct command command, struct fault *fault)
{
    struct path path = save_list_path(&session->games, command.game);
    return session_resume(session, &path, fault);
}

/* All that a guest can do, whatever its front end asks for. */
static bool ask_host(struct session *session, struct command command, struct fault *fault)
{
    if (command.kind == COMMAND_REMATCH && session->scene.view->game.over)
        session_get_ready(session);
    else if (command.kind != COMMAND_PICK)
        return fault_set(fault, _("Only the host can do that."));
    else if (*session->scene.trouble || guest_contact(session->guest) != CONTACT_LIVE)
        return fault_set(fault, _("The host is not there, so no card was turned."));
    else
        guest_pick(session->guest, command.place, session->now);
    return true;
}

void command_obey(struct session *session, struct command command)
{
    static bool (*const handlers[COMMAND_KINDS])(struct session *, struct command,
                                                 struct fault *) = {
        [COMMAND_PICK] = pick,
        [COMMAND_OPEN_DECK] = open_deck,
        [COMMAND_LIST_GAMES] = list_games,
        [COMMAND_READ_GAMES] = list_games,
        [COMMAND_DISCARD] = discard,
        [COMMAND_REMATCH] = rematch,
        [COMMAND_SAME_DEAL] = same_deal,
        [COMMAND_DEAL] = deal,
        [COMMAND_RESUME] = resume,
    };
    struct fault fault;
    bool done = (session->guest ? ask_host : handlers[command.kind])(session, command, &fault);
    session_show(session);
    if (!done)
        session_say(session, TONE_ANSWER, fault.text);
}
