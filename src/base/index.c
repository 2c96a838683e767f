#include "concentration/base/index.h"

#include "concentration/base/alloc.h"

#include <stdlib.h>
#include <string.h>

struct index_slot {
    uint64_t hash;
    int number; /* plus 1, so that 0 is a free slot */
};

uint64_t index_hash(const char *text, size_t length)
{
    uint64_t hash = length;
    for (size_t at = 0; at < length; at += sizeof hash) {
        uint64_t word = 0;
        if (length - at >= sizeof word)
            memcpy(&word, text + at, sizeof word);
        for (size_t i = at; length - at < sizeof word && i < length; i++)
            word = word << 8 | (unsigned char)text[i];
        hash = (hash ^ word) * UINT64_C(0x9E3779B97F4A7C15);
        hash = (hash ^ hash >> 32) * UINT64_C(0xBF58476D1CE4E5B9);
        hash ^= hash >> 29;
    }
    return hash;
}

static struct index_slot *slot_of(const struct index *index, uint64_t hash)
{
    size_t at = (size_t)hash & (index->size - 1);
    while (index->slots[at].number && index->slots[at].hash != hash)
        at = (at + 1) & (index->size - 1);
    return &index->slots[at];
}

void index_reserve(struct index *index, size_t count)
{
    struct index old = *index;
    if (5 * count < 4 * old.size)
        return;
    for (index->size = 16; 5 * count >= 4 * index->size;)
        index->size *= 2;
    index->slots = alloc_array(index->size, sizeof *index->slots);
    for (size_t i = 0; i < old.size; i++)
        if (old.slots[i].number)
            *slot_of(index, old.slots[i].hash) = old.slots[i];
    free(old.slots);
}

int index_find(const struct index *index, uint64_t hash)
{
    return index->size > 0 ? slot_of(index, hash)->number - 1 : NOT_FOUND;
}

int index_add(struct index *index, uint64_t hash, int number)
{
    index_reserve(index, index->count + 1);
    struct index_slot *slot = slot_of(index, hash);
    if (!slot->number) {
        *slot = (struct index_slot){hash, number + 1};
        index->count++;
    }
    return slot->number - 1;
}

void index_free(struct index *index)
{
    free(index->slots);
    *index = (struct index){0};
}
