#include "fuzz.h"

#include "concentration/ui/renderings.h"

/* Whatever chafa writes, a print that is taken fits its card. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    for (enum medium medium = MEDIUM_BLOCKS; medium <= MEDIUM_KITTY; medium++) {
        struct rendering_order order = {medium, 256, {12, 4}, {10, 20}, {0}};
        struct rendering rendering = {0};
        buffer_add(&rendering.bytes, (const char *)data, size);
        renderings_finish(&rendering, &order);
        REQUIRE(rendering.size.columns <= order.room.columns &&
                rendering.size.rows <= order.room.rows);
        REQUIRE(medium != MEDIUM_KITTY || rendering.size.rows == 0 ||
                strncmp(rendering.bytes.bytes, "\033_G", 3) == 0);
        buffer_free(&rendering.bytes);
    }
    return 0;
}
