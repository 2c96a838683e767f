#include "app/commands.h"

#include "app/learning.h"
#include "app/styles.h"
#include "concentration/store/history.h"
#include "concentration/ui/words.h"

#include <string.h>

static bool pick(struct session *session, struct command command, struct fault *fault)
{
    if (!styles_allow_pick(session, fault))
        return false;
    const struct view *view = session->scene.view;
    int turns = view->game.turns;
    enum refusal refusal =
        dealer_pick(session->dealer, scene_seat(&session->scene), command.place, session->now);
    if (view->setup.style == STYLE_LEARN && view->game.turns > turns)
        learning_note_pick(session);
    return refusal == REFUSAL_NONE ||
           fault_set(fault, "%s", words_refusal(view, refusal, command.place).text);
}

static bool open_deck(struct session *session, struct command command, struct fault *fault)
{
    struct scene *scene = &session->scene;
    struct recent *recent = &session->recent;

    scene->deck = deck_source_reopen(session->decks, command.name, command.count, fault);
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

static bool complete(struct session *session, struct command command, struct fault *fault)
{
    text_copy(session->scene.completion, DECK_NAME_SIZE, command.name);
    deck_source_complete(session->scene.completion, fault);
    return !*fault->text;
}

static bool try_reading(struct session *session, struct command command, struct fault *fault)
{
    if (!library_open(&session->trial, session->scene.view->setup.rules.deck, command.settings,
                      fault))
        return false;
    session->scene.reading = &session->trial.reading;
    return true;
}

static bool keep_reading(struct session *session, struct command command, struct fault *fault)
{
    const struct dealer *old = session->dealer;
    struct setup setup = old->view.setup;
    bool was_full = setup.rules.sets == session->decks->library.reading.sets;
    uint64_t seed = old->seed;

    if (memcmp(command.settings, &session->decks->settings, sizeof *command.settings) != 0 &&
        !deck_source_open(session->decks, setup.rules.deck, command.settings, fault))
        return false;
    deck_source_keep(session->decks);
    if (was_full && setup.style == STYLE_GAME && old->fresh)
        setup.rules.sets = larger(setup.rules.sets, DEFAULT_SETS);
    setup.rules.set_size = larger(command.settings->set_size, MIN_SET_SIZE);
    return styles_start(session, &setup, old->fresh ? NULL : &seed, &old->table, fault);
}

static bool read_scores(struct session *session, struct command command, struct fault *fault)
{
    (void)command;
    scores_free(&session->scores);
    return history_load_scores(&session->scores, fault);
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
    (void)command;
    return styles_next(session, fault);
}

static bool same_deal(struct session *session, struct command command, struct fault *fault)
{
    (void)command;
    return styles_again(session, fault);
}

static bool deal(struct session *session, struct command command, struct fault *fault)
{
    struct setup setup = *command.setup;
    if (!styles_start(session, &setup, command.seed, &session->dealer->table, fault))
        return false;
    setup.rules = (session->next ? session->next : session->dealer)->view.setup.rules;
    recent_note(&setup, session->host ? 0 : setup_count(&setup, LEVEL_PERSON), true);
    return true;
}

static bool resume(struct session *session, struct command command, struct fault *fault)
{
    struct path path = save_list_path(&session->games, command.game);
    if (!session_resume(session, &path, fault))
        return false;
    learning_end(session);
    return true;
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
        [COMMAND_COMPLETE] = complete,
        [COMMAND_TRY_READING] = try_reading,
        [COMMAND_KEEP_READING] = keep_reading,
        [COMMAND_READ_SCORES] = read_scores,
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
