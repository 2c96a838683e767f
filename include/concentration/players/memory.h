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
    int progress;              /* the last turn that showed a new card or took a set */
    uint64_t whole;            /* a bit for each key of which a whole set is known */
    int seen_at[MAX_CARDS];    /* the pick that last showed each place; 0 if none has */
    uint8_t known[MAX_KEYS];   /* cards of each key that have been shown and not taken */
    int reached[MAX_SET_SIZE]; /* how often one of those counts has risen to each short of a set */
    uint8_t newest[MAX_KEYS];  /* a list of each key's places, as place + 1 ... */
    uint8_t older[MAX_CARDS];  /* ... that ends in 0 */
};

/* The cards that have never been turned. */
int memory_unseen(const struct memory *memory, const struct game *game);

/* The cards with this key that have been shown, taken or not. */
int memory_shown(const struct memory *memory, int key);

/* Call it after game_pick. */
static inline void memory_note(struct memory *memory, const struct game *game, struct event event)
{
    if (memory->seen_at[event.place] == 0) {
        int known = ++memory->known[event.key];
        if (known >= game->set_size)
            memory->whole |= UINT64_C(1) << event.key;
        else
            memory->reached[known]++;
        memory->older[event.place] = memory->newest[event.key];
        memory->newest[event.key] = (uint8_t)(event.place + 1);
        memory->progress = game->turns + (event.outcome == OUTCOME_TURNED);
    }
    memory->seen_at[event.place] = ++memory->picks;
    if (event.outcome == OUTCOME_MATCHED) {
        int left = memory->known[event.key] - game->set_size;
        memory->known[event.key] = (uint8_t)left;
        if (left < game->set_size)
            memory->whole ^= UINT64_C(1) << event.key;
        memory->progress = game->turns;
    }
}

/* Turns in a row, up to now, that missed with known cards alone. */
static inline int memory_idle_turns(const struct memory *memory, const struct game *game)
{
    return game->turns - memory->progress;
}

/* A face-down place known to hold a key. There must be one. */
static inline int memory_find(const struct memory *memory, const struct game *game, int key)
{
    ptrdiff_t link = memory->newest[key];

    while (game->places[link - 1] != PLACE_DOWN)
        link = memory->older[link - 1];
    return (int)link - 1;
}

/* All such places. Returns how many there are. */
int memory_find_all(const struct memory *memory, const struct game *game, int key,
                    int places[MAX_CARDS]);

#endif
