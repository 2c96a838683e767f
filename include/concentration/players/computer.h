/* The computers at one table. They are given the game and the memory, and never the deal. */
#ifndef CONCENTRATION_PLAYERS_COMPUTER_H
#define CONCENTRATION_PLAYERS_COMPUTER_H

#include "concentration/players/forgetful.h"
#include "concentration/players/master.h"

struct computers {
    enum level levels[MAX_SEATS];
    uint64_t seed;
    bool solvable;
    struct solver solver;
    int next_unseen; /* a perfect memory turns unseen cards in reading order */
};

void computers_seat(struct computers *computers, const struct rules *rules,
                    const enum level levels[], int seats);

/* Call it before each game; what the solver has worked out is kept. */
void computers_start(struct computers *computers, uint64_t seed);

void computers_free(struct computers *computers);

/* Call it after a miss: it ends the game if every seat in a row has passed deliberately. */
static inline void computers_end_stalemate(const enum level levels[], struct game *game,
                                           const struct memory *memory)
{
    if (memory_idle_turns(memory, game) < game->seats)
        return;
    for (int seat = 0; seat < game->seats; seat++)
        if (levels[seat] != LEVEL_MASTER)
            return;
    game_stop(game);
}

/* The pick of the computer whose turn it is. The pick must then be made. */
static inline int computers_choose(struct computers *computers, const struct game *game,
                                   const struct memory *memory)
{
    enum level level = computers->levels[game->seat];

    if (level < LEVEL_PERFECT)
        return forgetful_choose(level, computers->seed, game, memory);

    if (memory->whole) {
        if (game->held == 0)
            return memory_find(memory, game, __builtin_ctzll(memory->whole));
        if (memory->whole >> game->held_key & 1)
            return memory_find(memory, game, game->held_key);
    } else if (level == LEVEL_MASTER && computers->solvable) {
        int place = master_choose(&computers->solver, game, memory);
        if (place != NO_PLACE)
            return place;
    }

    int place = computers->next_unseen;
    while (memory->seen_at[place] != 0)
        place++;
    computers->next_unseen = place + 1;
    return place;
}

#endif
