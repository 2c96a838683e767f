#include "concentration/store/record.h"

#include "concentration/base/alloc.h"
#include "concentration/game/ladder.h"

#include <stdlib.h>
#include <string.h>

bool record_is_kept_for(const struct setup *setup)
{
    return setup_count(setup, LEVEL_PERSON) == 1 && setup->levels[0] == LEVEL_PERSON;
}

struct rules record_rules(const struct setup *setup)
{
    struct rules rules = setup->rules;
    rules.sets = setup->style == STYLE_LADDER ? 1 : rules.sets;
    return rules;
}

struct record *scores_add(struct scores *scores, const struct rules *rules)
{
    scores->records =
        alloc_grow(scores->records, &scores->room, scores->count + 1, sizeof *scores->records);
    scores->records[scores->count] = (struct record){.rules = *rules};
    return &scores->records[scores->count++];
}

struct record *scores_find(struct scores *scores, const struct rules *rules)
{
    for (size_t i = 0; i < scores->count; i++) {
        const struct rules *kept = &scores->records[i].rules;
        if (kept->sets == rules->sets && kept->set_size == rules->set_size &&
            kept->match == rules->match && strcmp(kept->deck, rules->deck) == 0)
            return &scores->records[i];
    }
    return scores_add(scores, rules);
}

void scores_free(struct scores *scores)
{
    free(scores->records);
    free(scores->rivalries);
    *scores = (struct scores){0};
}

static bool beats(const struct best_game *one, const struct best_game *other)
{
    return one->turns != other->turns ? one->turns < other->turns : one->time < other->time;
}

static int enter_solo(struct record *record, const struct view *view, const char *date)
{
    struct best_game game = {.turns = view->game.turns, .time = view_time(view, 0)};
    int rank = record->best_count;

    text_copy(game.date, sizeof game.date, date);
    text_copy(game.name, sizeof game.name, view->setup.names[0]);
    if (view->setup.style == STYLE_LADDER) {
        game.turns = ladder_with(view).cleared;
        if (game.turns <= record->ladder.turns)
            return NO_RANK;
        record->ladder = game;
        return 0;
    }
    for (; rank > 0 && beats(&game, &record->best[rank - 1]); rank--)
        if (rank < BEST_GAMES)
            record->best[rank] = record->best[rank - 1];
    if (rank == BEST_GAMES)
        return NO_RANK;
    record->best[rank] = game;
    record->best_count = smaller(record->best_count + 1, BEST_GAMES);
    return rank;
}

int record_enter(struct record *record, const struct view *view, const char *date)
{
    const int *scores = view->game.scores;

    if (view->setup.seats == 1)
        return enter_solo(record, view, date);
    for (int seat = 1; seat < view->setup.seats; seat++)
        record->versus[view->setup.levels[seat]][game_compare_scores(scores[0], scores[seat])]++;
    return NO_RANK;
}

int record_games_against(const struct record *record, enum level level)
{
    const int *results = record->versus[level];

    return results[RESULT_WIN] + results[RESULT_DRAW] + results[RESULT_LOSS];
}
