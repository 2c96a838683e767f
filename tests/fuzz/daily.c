#include "concentration/store/daily.h"

#include "fuzz.h"

/* Whatever the file holds, finishing a day never shortens the streak. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct daily result = {.day = 20820, .turns = 12};
    fuzz_write_state("daily", data, size);
    int streak = daily_look_up(result.day).streak;
    if (daily_keep(&result, &(struct fault){0}))
        REQUIRE(daily_look_up(result.day).stage >= DAILY_SHOWN &&
                daily_look_up(result.day).streak >= streak);
    result = daily_look_up(result.day);
    REQUIRE(!result.marks[strspn(result.marks, "+-x")]);
    return 0;
}
