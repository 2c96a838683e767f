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

void computers_start(struct computers *computers, uint64_t seed)
{
    computers->seed = seed;
    computers->next_unseen = 0;
}

void computers_free(struct computers *computers)
{
    solver_free(&computers->solver);
}
