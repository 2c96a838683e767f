/* Rounds of a deck's sets, face up, with spaced repetition. */
#include "concentration/base/alloc.h"
#include "concentration/base/system.h"
#include "concentration/store/progress.h"
#include "ways/ways.h"

#include <stdlib.h>

struct learning {
    struct course course;
    struct setup setup;
    struct deck deck; /* taken from the library, where the form might replace it */
    struct progress progress;
    int entries[MAX_SETS]; /* of the latest round */
    int count;
    bool failing; /* to save */
};

static void sum_up(struct play *play, bool saved, const struct fault *fault)
{
    struct learning *learning = (struct learning *)play->course;
    if (!saved && !learning->failing)
        fault_set(&play->notice, _("Cannot save your progress: %s"), fault->text);
    learning->failing = !saved;
    play->lesson = schedule_sum_up(learning->progress.recalls, learning->deck.sets, system_today());
    for (int place = 0; place < play->dealer->view.grid.cards; place++) {
        struct card card = play->dealer->deal.cards[place];
        play->lesson.places[card.key][card.side] = place;
    }
}

static struct play *deal_round(struct house *house, struct learning *learning,
                               const uint64_t *chosen)
{
    uint64_t seed = chosen ? *chosen : system_entropy() % SHORT_SEEDS;
    struct request request = {.setup = learning->setup};
    struct rules *rules = &request.setup.rules;
    struct fault fault;
    struct deal deal;
    bool loaded = progress_refresh(&learning->progress, &fault);

    deck_fit(&learning->deck, rules);
    schedule_choose(&learning->deck, learning->progress.recalls, system_today(),
                    larger(rules->sets, 2), seed, learning->entries, &learning->count);
    rules->sets = learning->count;
    deck_deal_these(&learning->deck, rules, learning->entries, seed, &deal);
    struct play *play = play_open(house, &request, &deal, seed);
    play_join_course(play, &learning_way, &learning->course);
    sum_up(play, loaded, &fault);
    return play;
}

static struct play *start(struct house *house, const struct request *request, struct fault *fault)
{
    const struct rules *rules = &request->setup.rules;
    const struct deck *deck = deck_source_reopen(house->decks, rules->deck, rules->set_size, fault);
    if (!deck || !deck_source_can_show(deck, fault))
        return NULL;
    if (!schedule_can_teach(deck)) {
        fault_set(fault, _("Learning takes two or more sets whose cards differ, such as words and "
                           "their meanings."));
        return NULL;
    }
    struct learning *learning = alloc_array(1, sizeof *learning);
    learning->setup = request->setup;
    learning->deck = library_take(&house->decks->library, deck);
    progress_open(&learning->progress, &learning->deck,
                  deck_source_columns(house->decks, &learning->deck));
    return deal_round(house, learning, request->seed);
}

static struct play *next(struct house *house, struct play *before, struct fault *fault)
{
    (void)fault;
    return deal_round(house, (struct learning *)before->course, NULL);
}

static void after_pick(struct house *house, struct play *play)
{
    struct learning *learning = (struct learning *)play->course;
    struct fault fault;
    bool saved = true;
    if (play->dealer->view.game.held > 0)
        return;
    for (int key = 0; key < learning->count; key++) {
        enum answer answer = schedule_judge(&play->dealer->view, key);
        int entry = learning->entries[key];
        if (answer != ANSWER_NONE && !house->keeps_files)
            schedule_answer(&learning->progress.recalls[entry], answer, system_today());
        else if (answer != ANSWER_NONE)
            saved &= progress_answer(&learning->progress, entry, answer, system_today(), &fault);
    }
    sum_up(play, saved, &fault);
}

static void close_course(struct house *house, struct course *course)
{
    struct learning *learning = (struct learning *)course;
    if (house->keeps_files)
        progress_tidy(&learning->progress);
    progress_free(&learning->progress);
    deck_free(&learning->deck);
    free(learning);
}

const struct way learning_way = {
    .name = "learn",
    .words = &learning_words,
    .settings = SETTING_DECK | SETTING_SETS,
    .default_sets = DEFAULT_ROUND_SETS,
    .face_up = true,
    .start = start,
    .next = next,
    .after_pick = after_pick,
    .close_course = close_course,
};
