#include "concentration/store/record.h"

#include "concentration/base/alloc.h"

#include <stdlib.h>
#include <string.h>

double curve_mean(const struct curve *curve, int run, int runs)
{
    int first = run * curve->games / runs;
    int end = (run + 1) * curve->games / runs;
    double sum = 0;

    for (int game = first; game < end; game++)
        sum += (double)curve->values[game];
    return sum / (end - first);
}

bool record_is_kept_for(const struct setup *setup)
{
    return way_of(setup)->ranking != UNRANKED && setup_count(setup, LEVEL_PERSON) == 1 &&
           setup->levels[0] == LEVEL_PERSON;
}

struct record *scores_add(struct scores *scores, const struct rules *rules)
{
    scores->records = alloc_extend(scores->records, scores->count, sizeof *scores->records);
    scores->records[scores->count] = (struct record){.rules = *rules};
    return &scores->records[scores->count++];
}

int scores_compare_rules(const struct rules *one, const struct rules *other)
{
    int order = strcmp(one->deck, other->deck);

    if (order == 0)
        order = one->match != other->match ? (int)one->match - (int)other->match
                                           : one->set_size - other->set_size;
    return order != 0 ? order : one->sets - other->sets;
}

struct record *scores_find(struct scores *scores, const struct rules *rules)
{
    for (int i = 0; i < scores->count; i++)
        if (scores_compare_rules(&scores->records[i].rules, rules) == 0)
            return &scores->records[i];
    return scores_add(scores, rules);
}

void scores_free(struct scores *scores)
{
    for (int i = 0; i < scores->trend_count; i++) {
        free(scores->trends[i].slips.values);
        free(scores->trends[i].over_par.values);
    }
    free(scores->records);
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

struct standing scores_enter(struct scores *scores, const struct finished_game *game, bool counts)
{
    const struct view *view = game->view;
    const struct setup *setup = &view->setup;
    bool by_size = way_of(setup)->ranking == RANKED_BY_SIZE;
    struct rules rules = setup->rules;
    struct best_game best = {.turns =
                                 by_size ? way_of(setup)->size_cleared(view) : view->game.turns,
                             .time = view_time(view, 0)};
    int rank = NO_RANK;

    rules.sets = by_size ? LADDER_SETS : rules.sets;
    struct record *record = scores_find(scores, &rules);
    text_copy(best.date, sizeof best.date, text_of_day(game->day).text);
    text_copy(best.name, sizeof best.name, setup->names[0]);
    if (counts && by_size && best.turns > record->ladder.turns) {
        record->ladder = best;
        rank = 0;
    } else if (counts && !by_size && setup->seats == 1) {
        rank = enter_solo(record, &best);
    }
    for (int seat = 1; counts && seat < setup->seats; seat++)
        record->versus[setup->levels[seat]]
                      [game_compare_scores(view->game.scores[0], view->game.scores[seat])]++;
    return (struct standing){*record, rank, game->fresh};
}

bool record_is_empty(const struct record *record)
{
    int entries = record->best_count + record->games + record->ladder.turns;
    for (enum level level = LEVEL_EASY; level < LEVEL_COUNT; level++)
        entries += record_games_against(record, level);
    return entries == 0;
}

int record_games_against(const struct record *record, enum level level)
{
    const int *results = record->versus[level];

    return results[RESULT_WIN] + results[RESULT_DRAW] + results[RESULT_LOSS];
}
