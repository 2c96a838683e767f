#include "concentration/players/memory.h"

int memory_unseen(const struct memory *memory, const struct game *game)
{
    int unseen = 0;

    for (int place = 0; place < game->cards; place++)
        unseen += memory->seen_at[place] == 0;
    return unseen;
}

int memory_shown(const struct memory *memory, int key)
{
    int count = 0;
    for (int link = memory->newest[key]; link > 0; link = memory->older[link - 1])
        count++;
    return count;
}

int memory_find_all(const struct memory *memory, const struct game *game, int key,
                    int places[MAX_CARDS])
{
    int count = 0;

    for (int link = memory->newest[key]; link > 0; link = memory->older[link - 1])
        if (game->places[link - 1] == PLACE_DOWN)
            places[count++] = link - 1;
    return count;
}
