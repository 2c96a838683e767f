#include "concentration/players/memory.h"

int memory_unseen(const struct memory *memory, const struct game *game)
{
    int unseen = 0;

    for (int place = 0; place < game->cards; place++)
        unseen += memory->seen_at[place] == 0;
    return unseen;
}
