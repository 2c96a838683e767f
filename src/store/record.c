#include "concentration/store/record.h"

#include <string.h>

bool record_is_kept_for(const struct setup *setup)
{
    return setup_count(setup, LEVEL_PERSON) == 1 && setup->levels[0] == LEVEL_PERSON;
}

bool record_has_rules(const struct record *record, const struct rules *rules)
{
    return record->rules.sets == rules->sets && record->rules.set_size == rules->set_size &&
           record->rules.match == rules->match && strcmp(record->rules.deck, rules->deck) == 0;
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
    for (int seat = 1; seat < view->setup.seats; seat++) {
        enum result result = scores[0] > scores[seat] ? RESULT_WIN : RESULT_LOSS;
        record
            ->versus[view->setup.levels[seat]][scores[0] == scores[seat] ? RESULT_DRAW : result]++;
    }
    return NO_RANK;
}

int record_games_against(const struct record *record, enum level level)
{
    const int *results = record->versus[level];

    return results[RESULT_WIN] + results[RESULT_DRAW] + results[RESULT_LOSS];
}
