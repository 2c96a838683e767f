#include "concentration/store/choices.h"

#include "fuzz.h"

/* Whatever the file holds, a choice that is kept is found again. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct choice found = {0};
    int columns = 0;
    fuzz_write_state("choices", data, size);
    if (choices_keep("/a", &(struct choice){.columns = "2,3"}, 3, &(struct fault){0}))
        REQUIRE(choices_find("/a", &found, &columns) && columns == 3 &&
                strcmp(found.columns, "2,3") == 0);
    return 0;
}
