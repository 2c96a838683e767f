#include "concentration/store/record.h"

#include "concentration/base/alloc.h"

#include <stdlib.h>
#include <string.h>

bool record_is_kept_for(const struct setup *setup)
{
    return way_of(setup)->ranking != UNRANKED && setup_count(setup, LEVEL_PERSON) == 1 &&
           setup->levels[0] == LEVEL_PERSON;
}

struct record *scores_add(struct scores *scores, const struct rules *rules)
{
    scores->records =
        alloc_grow(scores->records, &scores->room, scores->count + 1, sizeof *scores->records);
    scores->records[scores->count] = (struct record){.rules = *rules};
    return &scores->records[scores->count++];
}

static bool have_same_cards(const struct rules *one, const struct rules *other)
{
    return one->set_size == other->set_size && one->match == other->match &&
           strcmp(one->deck, other->deck) == 0;
}

struct record *scores_find(struct scores *scores, const struct rules *rules)
{
    for (size_t i = 0; i < scores->count; i++)
        if (scores->records[i].rules.sets == rules->sets &&
            have_same_cards(&scores->records[i].rules, rules))
            return &scores->records[i];
    return scores_add(scores, rules);
}

struct ladder_record *scores_find_ladder(struct scores *scores, const struct rules *rules)
{
    for (size_t i = 0; i < scores->ladder_count; i++)
        if (have_same_cards(&scores->ladders[i].rules, rules))
            return &scores->ladders[i];
    scores->ladders = alloc_grow(scores->ladders, &scores->ladder_room, scores->ladder_count + 1,
                                 sizeof *scores->ladders);
    struct ladder_record *ladder = &scores->ladders[scores->ladder_count++];
    *ladder = (struct ladder_record){.rules = *rules};
    ladder->rules.sets = 0;
    return ladder;
}

void scores_free(struct scores *scores)
{
    free(scores->records);
    free(scores->ladders);
    free(scores->trends);
    free(scores->rivalries);
    *scores = (struct scores){0};
}

static bool beats(const struct best_game *one, const struct best_game *other)
{
    return one->turns != other->turns ? one->turns < other->turns : one->time < other->time;
}

static int enter_solo(struct record *record, const struct best_game *game)
{
    int rank = record->best_count;
    for (; rank > 0 && beats(game, &record->best[rank - 1]); rank--)
        if (rank < BEST_GAMES)
            record->best[rank] = record->best[rank - 1];
    if (rank == BEST_GAMES)
        return NO_RANK;
    record->best[rank] = *game;
    record->best_count = smaller(record->best_count + 1, BEST_GAMES);
    return rank;
}

static int enter_ladder(struct ladder_record *ladder, const struct best_game *game, int cleared)
{
    if (cleared <= ladder->rules.sets)
        return NO_RANK;
    ladder->rules.sets = cleared;
    ladder->game = *game;
    return 0;
}

struct standing scores_enter(struct scores *scores, const struct finished_game *game, bool counts)
{
    const struct view *view = game->view;
    const struct setup *setup = &view->setup;
    struct record *record = scores_find(scores, &setup->rules);
    struct ladder_record *ladder = scores_find_ladder(scores, &setup->rules);
    struct best_game best = {.turns = view->game.turns, .time = view_time(view, 0)};
    int rank = NO_RANK;

    text_copy(best.date, sizeof best.date, text_of_day(game->day).text);
    text_copy(best.name, sizeof best.name, setup->names[0]);
    if (counts && way_of(setup)->ranking == RANKED_BY_SIZE)
        rank = enter_ladder(ladder, &best, way_of(setup)->size_cleared(view));
    else if (counts && setup->seats == 1)
        rank = enter_solo(record, &best);
    for (int seat = 1; counts && seat < setup->seats; seat++)
        record->versus[setup->levels[seat]]
                      [game_compare_scores(view->game.scores[0], view->game.scores[seat])]++;
    return (struct standing){*record, *ladder, rank, game->fresh};
}

bool record_is_empty(const struct record *record)
{
    int entries = record->best_count + record->games;
    for (enum level level = LEVEL_EASY; level < LEVEL_COUNT; level++)
        entries += record_games_against(record, level);
    return entries == 0;
}

int record_games_against(const struct record *record, enum level level)
{
    const int *results = record->versus[level];

    return results[RESULT_WIN] + results[RESULT_DRAW] + results[RESULT_LOSS];
}
