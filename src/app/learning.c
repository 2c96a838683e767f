#include "app/learning.h"

#include "concentration/base/alloc.h"
#include "concentration/base/system.h"
#include "concentration/store/progress.h"

#include <stdlib.h>

struct learning {
    struct setup setup;
    struct deck deck; /* taken from the library, where the form might replace it */
    struct progress progress;
    int entries[MAX_SETS]; /* of the latest round */
    int count;
    struct lesson lesson;
    bool failing; /* to save */
};

static void report(struct session *session, bool saved, struct fault *fault)
{
    struct learning *learning = session->learning;
    if (!saved && !learning->failing) {
        fault_set(fault, _("Cannot save your progress: %s"), fault->text);
        session_say(session, TONE_WARNING, fault->text);
    }
    learning->failing = !saved;
    learning->lesson =
        schedule_sum_up(learning->progress.recalls, learning->deck.sets, system_today());
}

static bool take_up_deck(struct session *session, const struct setup *setup, struct fault *fault)
{
    const struct deck *deck =
        deck_source_reopen(session->decks, setup->rules.deck, setup->rules.set_size, fault);
    if (!deck)
        return false;
    if (deck->width < MIN_SET_SIZE || deck->apart_count < 2)
        return fault_set(fault, _("Learning takes two or more sets whose cards differ, such as "
                                  "words and their meanings."));
    for (int face = 0; face < deck->sets * deck->width; face++)
        if (!session_can_show(deck->faces[face], fault))
            return false;
    struct learning *learning = alloc_array(1, sizeof *learning);
    learning->setup = *setup;
    learning->deck = library_take(&session->decks->library, deck);
    session->scene.deck = NULL;
    progress_open(&learning->progress, &learning->deck,
                  deck_source_columns(session->decks, &learning->deck));
    learning_end(session);
    session->learning = learning;
    session->scene.lesson = &learning->lesson;
    return true;
}

bool learning_deal(struct session *session, const struct setup *setup, const uint64_t *seed,
                   struct fault *fault)
{
    uint64_t chosen = seed ? *seed : system_entropy() % SHORT_SEEDS;
    struct deal deal;
    if (setup && !take_up_deck(session, setup, fault))
        return false;

    struct learning *learning = session->learning;
    struct setup round = learning->setup;
    bool loaded = progress_refresh(&learning->progress, fault);
    deck_fit(&learning->deck, &round.rules);
    schedule_choose(&learning->deck, learning->progress.recalls, system_today(),
                    larger(round.rules.sets, 2), chosen, learning->entries, &learning->count);
    round.rules.sets = learning->count;
    deck_deal_these(&learning->deck, &round.rules, learning->entries, chosen, &deal);
    report(session, loaded, fault);
    return session_take_up(session, dealer_open(&round, &deal, chosen, NULL, session->now), fault);
}

void learning_note_pick(struct session *session)
{
    const struct view *view = session->scene.view;
    struct learning *learning = session->learning;
    struct fault fault;
    bool saved = true;
    for (int key = 0; key < learning->count; key++) {
        enum answer answer = schedule_judge(view, key);
        if (answer != ANSWER_NONE && session->scripted)
            schedule_answer(&learning->progress.recalls[learning->entries[key]], answer,
                            system_today());
        else if (answer != ANSWER_NONE)
            saved &= progress_answer(&learning->progress, learning->entries[key], answer,
                                     system_today(), &fault);
    }
    for (int place = 0; view->game.over && place < view->grid.cards; place++) {
        struct card card = session->dealer->deal.cards[place];
        session->scene.round[card.key][card.side] = place;
    }
    report(session, saved, &fault);
}

void learning_end(struct session *session)
{
    struct learning *learning = session->learning;
    if (!learning)
        return;
    if (!session->scripted)
        progress_tidy(&learning->progress);
    progress_free(&learning->progress);
    deck_free(&learning->deck);
    free(learning);
    session->learning = NULL;
    session->scene.lesson = NULL;
}
