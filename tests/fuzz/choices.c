#include "fuzz.h"

#include "concentration/store/deck_settings.h"

/* Whatever the file holds, a choice that is kept is found again. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct deck_settings found = {0};
    fuzz_write_state("choices", data, size);
    if (deck_settings_keep("/a", &(struct deck_settings){.columns = "2,3"}, 3))
        REQUIRE(deck_settings_find("/a", &found) == 3 && strcmp(found.columns, "2,3") == 0);
    return 0;
}
