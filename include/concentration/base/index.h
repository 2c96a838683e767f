/* Finding numbered things by a hash of their text. Two texts with one 64-bit hash count as one. */
#ifndef CONCENTRATION_BASE_INDEX_H
#define CONCENTRATION_BASE_INDEX_H

#include "concentration/base/common.h"

enum { NOT_FOUND = -1 };

/* Starts as zeros. */
struct index {
    struct index_slot *slots;
    size_t size, count;
};

/* For use within one run; it differs between machines. */
uint64_t index_hash(const char *text, size_t length);
/* Makes room for `count` entries at once, which is quicker than growing. */
void index_reserve(struct index *index, size_t count);
int index_find(const struct index *index, uint64_t hash);
/* Returns the number that the hash then has: the old one, if it was there already. */
int index_add(struct index *index, uint64_t hash, int number);
void index_free(struct index *index);

#endif
