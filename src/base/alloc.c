#include "concentration/base/alloc.h"

#include "concentration/base/rescue.h"

#include <stdlib.h>

void *alloc_check(void *memory)
{
    if (!memory)
        rescue_and_fail("out of memory");
    return memory;
}

void *alloc_array(size_t count, size_t size)
{
    return alloc_check(calloc(count ? count : 1, size));
}

/* The room doubles whenever the count reaches a power of two, so nobody has to remember it. */
void *alloc_extend(void *items, int count, size_t size)
{
    if (count & (count - 1))
        return items;
    return alloc_check(realloc(items, (count ? 2 * (size_t)count : 1) * size));
}
