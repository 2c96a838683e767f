#include "fuzz.h"

#include "concentration/ui/prints.h"

/* Whatever chafa writes, a print that is taken fits its card. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    for (enum medium medium = MEDIUM_BLOCKS; medium <= MEDIUM_KITTY; medium++) {
        struct print_order order = {medium, 256, {12, 4}, {10, 20}};
        struct print print = {0};
        buffer_add(&print.bytes, (const char *)data, size);
        prints_finish(&print, &order);
        REQUIRE(print.size.columns <= order.room.columns && print.size.rows <= order.room.rows);
        REQUIRE(medium != MEDIUM_KITTY || print.size.rows == 0 ||
                strncmp(print.bytes.bytes, "\033_G", 3) == 0);
        buffer_free(&print.bytes);
    }
    return 0;
}
