/* Allocation that does not return on failure. The game is saved at every pick, so none is lost. */
#ifndef CONCENTRATION_BASE_ALLOC_H
#define CONCENTRATION_BASE_ALLOC_H

#include "concentration/base/common.h"

/* Returns memory that a library has allocated, or ends the program if it is NULL. */
void *alloc_check(void *memory) __attribute__((returns_nonnull));
/* An array of zeros. */
void *alloc_array(size_t count, size_t size) __attribute__((returns_nonnull));

/* Makes room for `needed` items in an array that has room for `*room`. */
void *alloc_grow(void *items, size_t *room, size_t needed, size_t size);

#endif
