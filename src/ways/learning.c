/* Learning a deck: questions on the sets that are due, and face-up rounds of missed and new ones.
 */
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
    struct round round;   /* the latest */
    int new_sets_allowed; /* today; it grows each time that the learner is offered more */
    int day;              /* that this is for */
    bool practising;      /* the learner has been told that nothing at all is left for today */
    int last_asked;       /* the set whose answer can be taken back, or NO_QUESTION ... */
    struct recall before_asked; /* ... and how it stood before */
    int own_misses; /* with that answer; any more are from another terminal, and stand */
};

static void sum_up(struct play *play, bool saved, const struct fault *fault)
{
    const struct learning *learning = (struct learning *)play->course;
    if (!saved)
        fault_set(&play->notice, _("Cannot save your progress: %s"), fault->text);
    schedule_sum_up(&play->lesson, &learning->deck, learning->progress.recalls, schedule_today());
    play->lesson.can_undo = learning->last_asked != NO_QUESTION;
}

static struct play *deal_sets(struct house *house, struct learning *learning,
                              const struct round *sets, int first_side, uint64_t seed)
{
    struct request request = {.setup = learning->setup};
    struct deal deal;
    request.setup.rules.sets = sets->count;
    deck_deal_these(&learning->deck, &request.setup.rules, sets->entries, seed, &deal);

    struct play *play = play_open(house, &request, &deal, seed);
    play_join_course(play, &learning_way, &learning->course);
    play->lesson.round_sets = learning->setup.rules.sets;
    for (int place = 0; place < play->dealer->view.grid.cards; place++) {
        struct card card = deal.cards[place];
        play->lesson.places[card.key][cycle(card.side, -first_side, learning->deck.width)] = place;
        play->lesson.is_new[card.key] = schedule_is_new(learning->progress.recalls[card.entry]);
    }
    return play;
}

static struct play *ask(struct house *house, struct learning *learning, int entry)
{
    int side = schedule_prompt(&learning->deck, learning->progress.recalls, entry);
    struct play *play = deal_sets(house, learning, &(struct round){1, {entry}}, side, 0);
    play->lesson.is_question = true;
    return play;
}

static struct play *deal_round(struct house *house, struct learning *learning,
                               const struct lesson *lesson, uint64_t seed)
{
    bool all_met = lesson->unmet == 0;
    bool done =
        lesson->to_match == 0 && (all_met || lesson->met_today >= learning->new_sets_allowed);
    if (done)
        learning->new_sets_allowed = lesson->met_today + NEW_SETS_A_DAY;
    learning->round = schedule_round(
        &learning->deck, learning->progress.recalls, &learning->round, learning->setup.rules.sets,
        larger(learning->new_sets_allowed - lesson->met_today, 0), seed);
    struct play *play = deal_sets(house, learning, &learning->round, 0, seed);
    play->lesson.day_is_done = done && !learning->practising;
    learning->practising = done && all_met;
    return play;
}

static void begin_day(struct learning *learning)
{
    learning->new_sets_allowed = NEW_SETS_A_DAY;
    learning->practising = false;
}

/* Questions come first, but give way whenever a whole round of sets has been missed. */
static struct play *go_on(struct house *house, struct learning *learning, const uint64_t *chosen)
{
    uint64_t seed = chosen ? *chosen : system_entropy() % SHORT_SEEDS;
    const struct recall *recalls = learning->progress.recalls;
    int today = schedule_today();
    struct lesson lesson;
    struct fault fault;
    bool loaded = progress_refresh(&learning->progress, &fault);

    if (today != learning->day)
        begin_day(learning);
    learning->day = today;
    schedule_sum_up(&lesson, &learning->deck, recalls, today);
    struct play *play =
        lesson.to_ask > 0 && lesson.to_match < learning->setup.rules.sets
            ? ask(house, learning, schedule_question(&learning->deck, recalls, today, seed))
            : deal_round(house, learning, &lesson, seed);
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
    learning->last_asked = NO_QUESTION;
    learning->setup.rules.sets = larger(rules->sets, 2);
    deck_fit(&learning->deck, &learning->setup.rules);
    progress_open(&learning->progress, &learning->deck);
    return go_on(house, learning, request->seed);
}

static struct play *next(struct house *house, struct play *before, struct fault *fault)
{
    struct learning *learning = (struct learning *)before->course;
    (void)fault;
    learning->last_asked = NO_QUESTION;
    return go_on(house, learning, NULL);
}

static bool note_answer(struct house *house, struct learning *learning, int entry,
                        enum answer answer, struct fault *fault)
{
    if (!house->keeps_files)
        schedule_answer(&learning->progress.recalls[entry], answer, schedule_today());
    bool saved = !house->keeps_files ||
                 progress_answer(&learning->progress, entry, answer, schedule_today(), fault);
    learning->course.at_risk |= !saved;
    return saved;
}

static void after_pick(struct house *house, struct play *play)
{
    struct learning *learning = (struct learning *)play->course;
    struct fault fault;
    bool saved = true;
    if (play->dealer->view.game.held > 0 || play->lesson.is_question)
        return;
    for (int key = 0; key < learning->round.count; key++) {
        enum answer answer = schedule_judge(&play->dealer->view, key);
        if (answer != ANSWER_NONE)
            saved &= note_answer(house, learning, learning->round.entries[key], answer, &fault);
    }
    learning->last_asked = NO_QUESTION;
    sum_up(play, saved, &fault);
}

static struct play *take_back(struct house *house, struct learning *learning)
{
    int entry = learning->last_asked;
    struct fault fault;
    bool saved = progress_refresh(&learning->progress, &fault);
    if (learning->progress.recalls[entry].misses <= learning->own_misses) {
        learning->progress.recalls[entry] = learning->before_asked;
        saved = !house->keeps_files || progress_restore(&learning->progress, entry, &fault);
    }
    learning->last_asked = NO_QUESTION;
    begin_day(learning);
    struct play *play = ask(house, learning, entry);
    sum_up(play, saved, &fault);
    return play;
}

static struct play *judge(struct house *house, struct play *play, enum judgement judgement)
{
    struct learning *learning = (struct learning *)play->course;
    struct fault fault;
    if (judgement == JUDGED_BY_MISTAKE)
        return take_back(house, learning);

    int entry = learning->last_asked = play->dealer->deal.cards[0].entry;
    learning->before_asked = learning->progress.recalls[entry];
    learning->own_misses = learning->before_asked.misses + (judgement == JUDGED_MISSED);
    bool saved =
        note_answer(house, learning, entry,
                    judgement == JUDGED_KNOWN ? ANSWER_RECALLED : ANSWER_FORGOTTEN, &fault);
    play = go_on(house, learning, NULL);
    if (!saved)
        sum_up(play, saved, &fault);
    return play;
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
    .judge = judge,
    .close_course = close_course,
};
