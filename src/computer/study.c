#include "concentration/computer/study.h"

#include "concentration/base/alloc.h"
#include "concentration/cards/pack.h"
#include "concentration/computer/exact.h"

#include <math.h>
#include <stdlib.h>

/* Enough to put par within a twentieth of a turn, in a few milliseconds. */
enum { PAR_GAMES = 3000 };

void study_start(struct study *study, const struct setup *setup, uint64_t seed)
{
    *study = (struct study){.setup = *setup, .seed = seed, .seeds = rng_open(seed, STREAM_STUDY)};
}

/* Flattened, so that link-time optimisation brings the turn logic into this loop. */
__attribute__((flatten)) static void play_game(struct study *study, struct game *game)
{
    struct setup *setup = &study->setup;
    uint64_t seed = rng_seed(&study->seeds);
    struct card cards[MAX_CARDS];

    pack_deal(&setup->rules, rng_open(seed, STREAM_DEAL), cards);
    setup->opener = (int)(study->games % setup->seats);
    game_start(game, setup);
    while (!game->over) {
        int place = computer_choose(setup->levels[game->seat], seed, game, &study->solver);
        game_pick(game, place, cards[place].key);
    }
}

static void tally(struct study *study, const struct game *game)
{
    struct lengths *lengths = &study->simulated;

    while (lengths->end <= game->turns) {
        lengths->weights = alloc_extend(lengths->weights, lengths->end, sizeof *lengths->weights);
        lengths->weights[lengths->end++] = 0;
    }
    lengths->weights[game->turns]++;
    for (int seat = 0; game->seats > 1 && seat < game->seats; seat++)
        study->results[seat][game_result(game, seat)]++;
    study->games++;
}

void study_play(struct study *study, int64_t games)
{
    for (int64_t i = 0; i < games; i++) {
        struct game game;
        play_game(study, &game);
        tally(study, &game);
    }
}

double lengths_chance(const struct lengths *lengths, int first, int count)
{
    double weight = 0;

    for (int turns = first; turns < smaller(first + count, lengths->end); turns++)
        weight += lengths->weights[turns];
    return weight / lengths->total;
}

static void measure(struct lengths *lengths)
{
    double sum = 0;
    double variance = 0;

    for (int turns = 1; turns < lengths->end; turns++) {
        if (lengths->weights[turns] > 0) {
            lengths->shortest = lengths->shortest ? lengths->shortest : turns;
            lengths->longest = turns;
            lengths->total += lengths->weights[turns];
            sum += lengths->weights[turns] * turns;
        }
    }
    lengths->mean = sum / lengths->total;
    for (int turns = lengths->shortest; turns <= lengths->longest; turns++)
        variance += lengths_chance(lengths, turns, 1) * pow(turns - lengths->mean, 2);
    lengths->deviation = sqrt(variance);
}

void study_sum_up(struct study *study)
{
    study->exact = (struct lengths){.weights = alloc_array(EXACT_LENGTHS, sizeof(double)),
                                    .end = EXACT_LENGTHS};
    measure(&study->simulated);
    if (study->setup.seats == 1 && study->setup.levels[0] >= LEVEL_PERFECT &&
        exact_distribution(&study->setup.rules, study->exact.weights))
        measure(&study->exact);
}

void study_free(struct study *study)
{
    solver_free(&study->solver);
    free(study->simulated.weights);
    free(study->exact.weights);
}

double study_par(const struct rules *rules, struct solver *solver)
{
    struct setup alone = {.rules = *rules, .seats = 1, .levels = {LEVEL_PERFECT}};
    struct study study;
    struct game game;

    game_start(&game, &alone);
    if (solver_take_on(solver, &game))
        return solver_turns(solver, (struct position){0});
    study_start(&study, &alone, 0);
    study_play(&study, PAR_GAMES);
    measure(&study.simulated);
    study_free(&study);
    return study.simulated.mean;
}
