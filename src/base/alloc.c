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

void *alloc_grow(void *items, size_t *room, size_t needed, size_t size)
{
    if (needed <= *room)
        return items;
    *room = 2 * needed + 16;
    return alloc_check(realloc(items, *room * size));
}
