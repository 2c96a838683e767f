/* Everything that has been shown, and when. It is built from public events alone, so one memory
 * serves all the computers and the review; a forgetful player recalls only part of it. */
#ifndef CONCENTRATION_PLAYERS_MEMORY_H
#define CONCENTRATION_PLAYERS_MEMORY_H

#include "concentration/cards/deal.h"
#include "concentration/game/game.h"
#include "concentration/game/grid.h"

/* All zeros at the start of a game. */
struct memory {
    int picks;
    int progress;                   /* the last turn that showed a new card or took a set */
    uint64_t whole;                 /* a bit for each key of which a whole set is known */
    int seen_at[MAX_CARDS];         /* the pick that last showed each place; 0 if none has */
    uint8_t known[MAX_KEYS];        /* cards of each key that have been shown and not taken */
    uint8_t reached[MAX_CARDS + 1]; /* how often one of those counts has risen to each number */
    uint8_t newest[MAX_KEYS];       /* a list of each key's places, as place + 1 ... */
    uint8_t older[MAX_CARDS];       /* ... that ends in 0 */
};

/* The cards that have never been turned. */
int memory_unseen(const struct memory *memory, const struct game *game);

/* Call it after game_pick. */
static inline void memory_note(struct memory *memory, const struct game *game, struct event event)
{
    if (memory->seen_at[event.place] == 0) {
        uint8_t known = ++memory->known[event.key];
        memory->reached[known]++;
        if (known == game->set_size)
            memory->whole |= UINT64_C(1) << event.key;
        memory->older[event.place] = memory->newest[event.key];
        memory->newest[event.key] = (uint8_t)(event.place + 1);
        memory->progress = game->turns + (event.outcome == OUTCOME_TURNED);
    }
    memory->seen_at[event.place] = ++memory->picks;
    if (event.outcome == OUTCOME_MATCHED) {
        memory->known[event.key] -= (uint8_t)game->set_size;
        if (memory->known[event.key] < game->set_size)
            memory->whole ^= UINT64_C(1) << event.key;
        memory->progress = game->turns;
    }
}

/* Turns in a row, up to now, that missed with known cards alone. */
static inline int memory_idle_turns(const struct memory *memory, const struct game *game)
{
    return game->turns - memory->progress;
}

static inline int memory_follow(const struct memory *memory, const struct game *game, int link)
{
    while (link > 0 && game->places[link - 1] != PLACE_DOWN)
        link = memory->older[link - 1];
    return link - 1;
}

/* The face-down places known to hold a key: the first, and the one after `place`; then NO_PLACE. */
static inline int memory_first(const struct memory *memory, const struct game *game, int key)
{
    return memory_follow(memory, game, memory->newest[key]);
}

static inline int memory_next(const struct memory *memory, const struct game *game, int place)
{
    return memory_follow(memory, game, memory->older[place]);
}

#endif
