#include "app/commands.h"

#include "concentration/game/nudge.h"
#include "concentration/ui/words.h"

#include <string.h>

static bool start(struct session *session, const struct setup *setup, const uint64_t *seed,
                  struct fault *fault)
{
    struct request request = {*setup, seed, session->play->dealer->table, session->play};
    return session_take_up(session, play_start(&session->house, &request, fault), fault);
}

static bool pick(struct session *session, int place, struct fault *fault)
{
    struct play *play = session->play;
    const struct view *view = &play->dealer->view;
    const struct way *way = way_of(&view->setup);
    int picks = view->pick_count;
    if (way->before_pick && !way->before_pick(&session->house, play))
        return start(session, &view->setup, NULL, fault);

    enum refusal refusal =
        dealer_pick(play->dealer, scene_seat(&session->scene), place, session->house.now);
    if (way->after_pick && view->pick_count > picks)
        way->after_pick(&session->house, play);
    return refusal == REFUSAL_NONE ||
           fault_set(fault, "%s", words_refusal(view, refusal, place).text);
}

static bool keep_reading(struct session *session, const struct deck_settings *settings,
                         struct fault *fault)
{
    struct deck_source *decks = session->house.decks;
    const struct dealer *old = session->play->dealer;
    struct setup setup = old->view.setup;
    if (session->play->course)
        setup.rules.sets = session->play->lesson.round_sets;
    bool was_full = setup.rules.sets == decks->library.reading.sets;
    uint64_t seed = old->seed;

    if (memcmp(settings, &decks->settings, sizeof *settings) != 0 &&
        !deck_source_open(decks, setup.rules.deck, settings, fault))
        return false;
    deck_source_keep(decks);
    if (was_full && old->fresh)
        setup.rules.sets = larger(setup.rules.sets, way_of(&setup)->default_sets);
    setup.rules.set_size = larger(settings->set_size, MIN_SET_SIZE);
    return start(session, &setup, old->fresh ? NULL : &seed, fault);
}

static bool deal(struct session *session, struct command command, struct fault *fault)
{
    struct setup setup = *command.setup;
    if (!start(session, &setup, command.seed, fault))
        return false;
    setup.rules =
        (session->peers.next ? session->peers.next : session->play)->dealer->view.setup.rules;
    recent_note(&setup, session->peers.host ? 0 : setup_count(&setup, LEVEL_PERSON), true);
    return true;
}

static bool even_rematch(struct session *session, struct fault *fault)
{
    struct setup setup = session->scene.view->setup;
    if (!nudge_even_out(session->scene.view, &setup))
        return fault_set(fault, _("An even rematch comes after a lopsided game."));
    setup.opener = cycle(setup.opener, 1, setup.seats);
    return start(session, &setup, NULL, fault);
}

static bool carry_out(struct session *session, struct command command, struct fault *fault)
{
    struct house *house = &session->house;
    struct reply reply;
    struct path path;
    switch (command.kind) {
    case COMMAND_PICK:
        return pick(session, command.place, fault);
    case COMMAND_KEEP_READING:
        return keep_reading(session, command.settings, fault);
    case COMMAND_JUDGE:
        return session_take_up(
            session, session->play->leader->judge(house, session->play, command.judgement), fault);
    case COMMAND_REMATCH:
        return session_take_up(session, play_next(house, session->play, fault), fault);
    case COMMAND_EVEN_REMATCH:
        return even_rematch(session, fault);
    case COMMAND_SAME_DEAL:
        return session_take_up(session, play_again(house, session->play), fault);
    case COMMAND_DEAL:
        return deal(session, command, fault);
    case COMMAND_RESUME:
        path = save_list_path(&session->lookups.games, command.game);
        return session_take_up(session, play_load(house, &path, fault), fault);
    default:
        break;
    }
    bool answered = lookups_answer(&session->lookups, house->decks,
                                   session->scene.view->setup.rules.deck, command, &reply, fault);
    if (answered && command.kind == COMMAND_DISCARD)
        session_say(session, TONE_ANSWER, _("That game is discarded."));
    session->front_end->reply(&reply);
    return answered;
}

/* All that a guest can do, whatever its front end asks for. */
static bool ask_host(struct session *session, struct command command, struct fault *fault)
{
    bool even = command.kind == COMMAND_EVEN_REMATCH && scene_offers_even(&session->scene);
    if (session->scene.seat == NO_SEAT)
        return fault_set(fault, _("You are only watching."));
    if (even)
        guest_say(session->peers.guest, GUEST_EVEN);
    if (command.kind == COMMAND_REPLACE)
        guest_say(session->peers.guest, GUEST_REPLACE);
    else if (even || (command.kind == COMMAND_REMATCH && session->scene.view->game.over))
        session_get_ready(session);
    else if (command.kind != COMMAND_PICK)
        return fault_set(fault, session->scene.served ? _("That cannot be done at a shared table.")
                                                      : _("Only the host can do that."));
    else if (*session->scene.trouble || guest_contact(session->peers.guest) != CONTACT_LIVE)
        return fault_set(fault, _("The host is not there, so no card was turned."));
    else
        guest_pick(session->peers.guest, command.place, session->house.now);
    return true;
}

void command_obey(struct session *session, struct command command)
{
    struct fault fault;
    bool done = (session->peers.guest ? ask_host : carry_out)(session, command, &fault);
    session_show(session);
    if (!done)
        session_say(session, TONE_ANSWER, fault.text);
}
