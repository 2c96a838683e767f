#include "concentration/game/schedule.h"

#include "concentration/base/system.h"

#include <limits.h>
#include <string.h>
#include <time.h>

enum { DAY_STARTS_AT = 4 * 60 * 60 };

static const int intervals[LAST_STEP + 1] = {1, 1, 3, 7, 16, 35, 80, 180, 365};

int schedule_day_of(int64_t seconds)
{
    return system_day_of(seconds - DAY_STARTS_AT);
}

int schedule_today(void)
{
    return schedule_day_of(time(NULL));
}

bool schedule_can_teach(const struct deck *deck)
{
    return deck->width >= MIN_SET_SIZE && deck->apart_count >= 2;
}

bool schedule_is_new(struct recall recall)
{
    return recall.step == 0 && !recall.matched && recall.misses == 0;
}

static bool is_missed(struct recall recall)
{
    return recall.step == 0 && !recall.matched && recall.misses > 0;
}

/* INT_MAX for a set that is not waiting to be asked. A flight west can put the last answer one day
 * ahead; more than that was a wrong clock. */
static int days_until_asked(struct recall recall, int today)
{
    if (recall.step <= 0 && !recall.matched)
        return INT_MAX;
    return recall.day > today + 1 ? 0 : larger(recall.day + intervals[recall.step] - today, 0);
}

static bool missed_in(const struct view *view, int last_pick, int key)
{
    const struct pick *pick = &view->picks[last_pick];
    return pick->outcome == OUTCOME_MISSED && (pick->key == key || pick[-1].key == key);
}

bool schedule_was_missed(const struct view *view, int key)
{
    for (int i = 0; i < view->pick_count; i++)
        if (missed_in(view, i, key))
            return true;
    return false;
}

enum answer schedule_judge(const struct view *view, int key)
{
    const struct pick *pick = &view->picks[view->pick_count - 1];
    if (missed_in(view, view->pick_count - 1, key))
        return ANSWER_MISMATCHED;
    bool clean =
        pick->outcome == OUTCOME_MATCHED && pick->key == key && !schedule_was_missed(view, key);
    return clean ? ANSWER_MATCHED : ANSWER_NONE;
}

/* A round never changes what recall has proved, and only a set that is due can be proved. To have
 * forgotten always counts, whatever was answered in another terminal. */
static bool counts(struct recall recall, enum answer answer, int today)
{
    if (answer == ANSWER_RECALLED || answer == ANSWER_FORGOTTEN)
        return answer == ANSWER_FORGOTTEN || days_until_asked(recall, today) == 0;
    return recall.step == 0 &&
           (answer == ANSWER_MISMATCHED || (answer == ANSWER_MATCHED && !recall.matched));
}

bool schedule_answer(struct recall *recall, enum answer answer, int today)
{
    if (!counts(*recall, answer, today))
        return false;
    *recall = (struct recall){
        .step = answer == ANSWER_RECALLED ? smaller(recall->step + 1, LAST_STEP) : 0,
        .matched = answer == ANSWER_MATCHED,
        .day = today,
        .misses = recall->misses + (answer == ANSWER_MISMATCHED || answer == ANSWER_FORGOTTEN),
        .first_day = schedule_is_new(*recall) ? today : recall->first_day,
    };
    return true;
}

/* At random, so that the order of the file gives no answer away. */
int schedule_question(const struct deck *deck, const struct recall recalls[], int today,
                      uint64_t seed)
{
    struct rng rng = rng_open(seed, STREAM_STUDY);
    int chosen = NO_QUESTION;
    for (int entry = 0, due = 0; entry < deck->sets; entry++)
        if (days_until_asked(recalls[entry], today) == 0 && rng_below(&rng, ++due) == 0)
            chosen = entry;
    return chosen;
}

int schedule_prompt(const struct deck *deck, const struct recall recalls[], int entry)
{
    for (int side = 0; side < deck->width; side++) {
        int holders = 0;
        for (int set = 0; set < deck->sets; set++)
            holders +=
                recalls[set].step != REPEATED && deck->face_ids[set * deck->width + side] ==
                                                     deck->face_ids[entry * deck->width + side];
        if (holders == 1)
            return side;
    }
    return 0;
}

enum need { NEED_MISSED, NEED_JUST_MISSED, NEED_NEW, NEED_NONE, NEED_NEVER };

struct chooser {
    const struct deck *deck;
    const struct recall *recalls;
    const struct round *before;
    struct round round;
};

static enum need need_of(const struct chooser *chooser, int entry)
{
    struct recall recall = chooser->recalls[entry];
    if (!is_missed(recall))
        return recall.step == REPEATED   ? NEED_NEVER
               : schedule_is_new(recall) ? NEED_NEW
                                         : NEED_NONE;
    for (int i = 0; i < chooser->before->count; i++)
        if (chooser->before->entries[i] == entry)
            return NEED_JUST_MISSED;
    return NEED_MISSED;
}

/* Goes once round the deck from `start`, adding sets with this need until there are `most`. */
static void fill(struct chooser *chooser, enum need wanted, int start, int most)
{
    const struct deck *deck = chooser->deck;
    struct round *round = &chooser->round;
    for (int i = 0; i < deck->sets && round->count < most; i++) {
        int entry = start + i - (start + i < deck->sets ? 0 : deck->sets);
        bool fits = need_of(chooser, entry) == wanted;
        for (int other = 0; fits && other < round->count; other++)
            fits = !deck_sets_clash(deck, entry, round->entries[other]);
        if (fits)
            round->entries[round->count++] = entry;
    }
}

struct round schedule_round(const struct deck *deck, const struct recall recalls[],
                            const struct round *before, int most, int most_new, uint64_t seed)
{
    struct chooser chooser = {deck, recalls, before, {0}};
    struct round *round = &chooser.round;
    struct rng rng = rng_open(seed, STREAM_STUDY);

    fill(&chooser, NEED_MISSED, 0, most);
    /* The rest of these wait a round, or a few stubborn sets would keep all others out. */
    fill(&chooser, NEED_JUST_MISSED, 0, most / 2);
    fill(&chooser, NEED_NEW, 0, smaller(most, round->count + most_new));
    fill(&chooser, NEED_JUST_MISSED, 0, most);
    int wanted = round->count == 0 ? most : 2;
    for (int size = round->count + 1; size <= wanted; size++)
        fill(&chooser, NEED_NONE, rng_below(&rng, deck->sets), size);
    fill(&chooser, NEED_NEW, 0, 2);

    /* A set that shares a face with every other has its round alone. */
    return *round;
}

static void rank_by_misses(struct lesson *lesson, int entry, int misses)
{
    int rank = lesson->worst_count;
    for (; rank > 0 && lesson->worst[rank - 1].misses < misses; rank--)
        if (rank < MOST_MISSED)
            lesson->worst[rank] = lesson->worst[rank - 1];
    if (rank < MOST_MISSED) {
        lesson->worst[rank].entry = entry;
        lesson->worst[rank].misses = misses;
    }
    lesson->worst_count = smaller(lesson->worst_count + 1, MOST_MISSED);
}

void schedule_sum_up(struct lesson *lesson, const struct deck *deck, const struct recall recalls[],
                     int today)
{
    int least_wait = INT_MAX;
    memset(lesson, 0, offsetof(struct lesson, is_question));
    lesson->deck = deck;
    lesson->day = today;
    for (int entry = 0; entry < deck->sets; entry++) {
        struct recall recall = recalls[entry];
        int wait = days_until_asked(recall, today);
        lesson->sets += recall.step != REPEATED;
        lesson->known += recall.step > 0;
        lesson->unmet += schedule_is_new(recall);
        lesson->to_ask += wait == 0;
        lesson->to_match += is_missed(recall);
        lesson->met_today += recall.first_day == today;
        least_wait = smaller(least_wait, wait);
        if (recall.misses > 0)
            rank_by_misses(lesson, entry, recall.misses);
    }
    lesson->days_to_wait = least_wait == INT_MAX || lesson->to_match > 0 ? 0 : least_wait;
}
