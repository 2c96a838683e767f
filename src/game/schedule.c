#include "concentration/game/schedule.h"

#include <limits.h>
#include <string.h>

static const int intervals[LAST_STEP + 1] = {0, 1, 3, 7, 16, 35, 80, 180, 365};

/* In the order in which they are dealt. */
enum need { NEED_MISSED, NEED_JUST_MISSED, NEED_DUE, NEED_NEW, NEED_NONE, NEED_NEVER };

static bool is_new(struct recall recall)
{
    return recall.step == 0 && recall.misses == 0;
}

/* A flight west can put the last answer one day ahead. More than that was a wrong clock. */
static bool is_misdated(struct recall recall, int today)
{
    return recall.day > today + 1;
}

static int due_day(struct recall recall, int today)
{
    return is_misdated(recall, today) ? today : recall.day + intervals[recall.step];
}

static enum need need_of(struct recall recall, int today)
{
    if (recall.step == REPEATED)
        return NEED_NEVER;
    if (recall.step == 0)
        return is_new(recall) ? NEED_NEW : NEED_MISSED;
    return due_day(recall, today) <= today ? NEED_DUE : NEED_NONE;
}

bool schedule_can_teach(const struct deck *deck)
{
    return deck->width >= MIN_SET_SIZE && deck->apart_count >= 2;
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
        return ANSWER_WRONG;
    /* The last set matches whether it is known or not. */
    bool earned = pick->outcome == OUTCOME_MATCHED && pick->key == key && !view->game.over &&
                  !schedule_was_missed(view, key);
    return earned ? ANSWER_RIGHT : ANSWER_NONE;
}

bool schedule_answer(struct recall *recall, enum answer answer, int today)
{
    if (recall->step == REPEATED)
        return false;
    if (answer == ANSWER_WRONG)
        *recall = (struct recall){0, today, recall->misses + 1};
    else if (answer == ANSWER_RIGHT && (recall->step == 0 || today > recall->day))
        *recall = (struct recall){smaller(recall->step + 1, LAST_STEP), today, recall->misses};
    else if (answer == ANSWER_RIGHT && is_misdated(*recall, today))
        recall->day = today;
    else
        return false;
    return true;
}

struct round {
    const struct deck *deck;
    const struct recall *recalls;
    int today;
    const int *before;
    int before_count;
    int entries[MAX_SETS];
    int count;
};

static void add(struct round *round, int entry)
{
    for (int i = 0; i < round->count; i++)
        if (deck_sets_clash(round->deck, entry, round->entries[i]))
            return;
    round->entries[round->count++] = entry;
}

/* Goes once round the deck from `start`, adding sets with this need until there are `most`. */
static void fill(struct round *round, enum need wanted, int start, int most)
{
    for (int i = 0; i < round->deck->sets && round->count < most; i++) {
        int entry = start + i - (start + i < round->deck->sets ? 0 : round->deck->sets);
        enum need need = need_of(round->recalls[entry], round->today);
        for (int old = 0; need == NEED_MISSED && old < round->before_count; old++)
            if (round->before[old] == entry)
                need = NEED_JUST_MISSED;
        if (need == wanted)
            add(round, entry);
    }
}

void schedule_choose(const struct deck *deck, const struct recall recalls[], int today, int most,
                     uint64_t seed, int entries[MAX_SETS], int *count)
{
    struct round round = {.deck = deck,
                          .recalls = recalls,
                          .today = today,
                          .before = entries,
                          .before_count = *count};
    struct rng rng = rng_open(seed, STREAM_STUDY);

    fill(&round, NEED_MISSED, 0, most);
    /* The rest of these wait a round, or a few stubborn sets would keep all others out. */
    fill(&round, NEED_JUST_MISSED, 0, most / 2);
    fill(&round, NEED_DUE, 0, most);
    fill(&round, NEED_NEW, 0, most);
    fill(&round, NEED_JUST_MISSED, 0, most);
    for (int wanted = round.count + 1; wanted <= most && round.count + 1 == wanted; wanted++)
        fill(&round, NEED_NONE, rng_below(&rng, deck->sets), wanted);

    /* A set that shares a face with every other can be in no round. */
    *count = round.count >= 2 ? round.count : smaller(deck->apart_count, most);
    memcpy(entries, round.count >= 2 ? round.entries : deck->apart, sizeof round.entries);
}

struct lesson schedule_sum_up(const struct recall recalls[], int sets, int today)
{
    struct lesson lesson = {.days_to_wait = INT_MAX};
    for (const struct recall *recall = recalls; recall < recalls + sets; recall++) {
        if (recall->step == REPEATED)
            continue;
        int wait = recall->step == 0 ? 0 : larger(due_day(*recall, today) - today, 0);
        lesson.sets++;
        lesson.known += recall->step > 0;
        lesson.unmet += is_new(*recall);
        lesson.due += wait == 0 && !is_new(*recall);
        lesson.days_to_wait = smaller(lesson.days_to_wait, wait);
    }
    return lesson;
}

int schedule_most_missed(const struct recall recalls[], int sets, int entries[MOST_MISSED])
{
    int count = 0;
    for (int entry = 0; entry < sets; entry++) {
        int rank = count;
        if (recalls[entry].misses == 0)
            continue;
        for (; rank > 0 && recalls[entries[rank - 1]].misses < recalls[entry].misses; rank--)
            if (rank < MOST_MISSED)
                entries[rank] = entries[rank - 1];
        if (rank < MOST_MISSED)
            entries[rank] = entry;
        count = smaller(count + 1, MOST_MISSED);
    }
    return count;
}
