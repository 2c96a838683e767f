/* Allocation that does not return on failure. The game is saved at every pick, so none is lost. */
#ifndef CONCENTRATION_BASE_ALLOC_H
#define CONCENTRATION_BASE_ALLOC_H

#include "concentration/base/common.h"

/* Returns memory that a library has allocated, or ends the program if it is NULL. */
void *alloc_check(void *memory) __attribute__((returns_nonnull));
/* An array of zeros. */
void *alloc_array(size_t count, size_t size) __attribute__((returns_nonnull));

/* Makes room for one more after `count` items, in an array that has only ever grown this way. */
void *alloc_extend(void *items, int count, size_t size) __attribute__((returns_nonnull));

#endif
