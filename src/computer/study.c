#include "concentration/computer/study.h"

#include "concentration/base/alloc.h"
#include "concentration/cards/pack.h"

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
    size_t turns = (size_t)game->turns;

    if (turns >= study->length_count) {
        study->lengths =
            alloc_grow(study->lengths, &study->length_room, turns + 1, sizeof *study->lengths);
        while (study->length_count <= turns)
            study->lengths[study->length_count++] = 0;
    }
    study->lengths[turns]++;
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

void study_free(struct study *study)
{
    solver_free(&study->solver);
    free(study->lengths);
}

double study_par(const struct rules *rules, struct solver *solver)
{
    struct setup alone = {.rules = *rules, .seats = 1, .levels = {LEVEL_PERFECT}};
    struct study study;
    struct game game;
    double turns = 0;

    game_start(&game, &alone);
    if (solver_take_on(solver, &game))
        return solver_turns(solver, (struct position){0});
    study_start(&study, &alone, 0);
    study_play(&study, PAR_GAMES);
    for (size_t length = 0; length < study.length_count; length++)
        turns += (double)length * (double)study.lengths[length];
    study_free(&study);
    return turns / (double)PAR_GAMES;
}
