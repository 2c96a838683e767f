#include "concentration/study/study.h"

#include "concentration/base/alloc.h"
#include "concentration/cards/pack.h"
#include "concentration/study/exact.h"

#include <stdlib.h>

/* Enough to put par within a twentieth of a turn, in a few milliseconds. */
enum { PAR_GAMES = 3000 };

void study_start(struct study *study, const struct rules *rules, const enum level levels[],
                 int seats, uint64_t seed)
{
    *study = (struct study){
        .rules = rules,
        .seats = seats,
        .seed = seed,
        .seeds = rng_open(seed, STREAM_STUDY),
    };
    computers_seat(&study->computers, rules, levels, seats);
}

static void play_game(struct study *study, struct game *game)
{
    uint64_t seed = rng_seed(&study->seeds);
    struct computers *computers = &study->computers;
    struct deal deal;
    struct memory memory = {0};

    pack_deal(study->rules, rng_open(seed, STREAM_DEAL), &deal);
    game_start(game, study->rules, study->seats, (int)(study->games % study->seats));
    computers_start(computers, seed);
    while (!game->over) {
        enum outcome outcome = OUTCOME_TURNED;
        while (outcome == OUTCOME_TURNED) {
            int place = computers_choose(computers, game, &memory);
            int key = deal.cards[place].key;
            outcome = game_pick(game, place, key);
            memory_note(&memory, game, (struct event){place, key, outcome});
        }
        if (outcome == OUTCOME_MISSED)
            computers_end_stalemate(computers->levels, game, &memory);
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
    for (int seat = 0; study->seats > 1 && seat < study->seats; seat++)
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
    computers_free(&study->computers);
    free(study->lengths);
}

double study_par(const struct rules *rules)
{
    if (rules_keys_are_unique(rules))
        return exact_mean(rules);

    struct study study;
    double turns = 0;
    study_start(&study, rules, &(enum level){LEVEL_PERFECT}, 1, 0);
    study_play(&study, PAR_GAMES);
    for (size_t length = 0; length < study.length_count; length++)
        turns += (double)length * (double)study.lengths[length];
    study_free(&study);
    return turns / PAR_GAMES;
}
