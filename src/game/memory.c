#include "concentration/game/memory.h"

void memory_note_card(struct memory *memory, int place, int key, int set_size)
{
    if (memory->seen_at[place] == 0) {
        memory->shown[key]++;
        if (++memory->known[key] >= set_size)
            memory->whole |= UINT64_C(1) << key;

        memory->seen[place / 64] |= UINT64_C(1) << place % 64;
        memory->older[place] = memory->newest[key];
        memory->newest[key] = (uint8_t)(place + 1);
    }
    memory->seen_at[place] = ++memory->picks;
}

void memory_note_taken(struct memory *memory, int key, int set_size)
{
    memory->known[key] = (uint8_t)(memory->known[key] - set_size);
    if (memory->known[key] < set_size)
        memory->whole &= ~(UINT64_C(1) << key);
}
