#include "concentration/players/computer.h"

#include <string.h>

void computers_seat(struct computers *computers, const struct rules *rules,
                    const enum level levels[], int seats)
{
    *computers = (struct computers){
        .solvable = master_is_exact(rules, seats),
        .solver = {.sets = rules->sets, .set_size = rules->set_size},
    };
    memcpy(computers->levels, levels, (size_t)seats * sizeof *levels);
}

void computers_start(struct computers *computers, const struct game *game, uint64_t seed)
{
    static const int primes_above_max_cards[] = {107, 109, 113, 127, 131, 137, 139, 149};
    struct rng rng = rng_open(seed, STREAM_COMPUTERS);

    for (int seat = 0; seat < game->seats; seat++)
        computers->seeds[seat] = rng_seed(&rng);
    computers->next_unseen = rng_below(&rng, game->cards);
    computers->stride =
        primes_above_max_cards[rng_below(&rng, LENGTH(primes_above_max_cards))] % game->cards;
}

void computers_free(struct computers *computers)
{
    solver_free(&computers->solver);
}

bool computer_passed(enum level level, const struct game *game, const struct memory *memory)
{
    return level == LEVEL_MASTER && memory_idle_turns(memory, game) > 0;
}
