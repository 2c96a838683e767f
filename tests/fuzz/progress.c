#include "concentration/store/progress.h"

#include "fuzz.h"

#include "concentration/decks/library.h"

/* Whatever the progress file holds, a whole round can be dealt from it. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct library library;
    fuzz_write_state("progress", data, size);
    const struct deck *deck = library_open(&library, "letters", NULL, &(struct fault){0});
    struct progress progress;
    int entries[MAX_SETS] = {0};
    int count = 0;

    progress_open(&progress, deck, (int[]){0, 1, 2, 3});
    progress.source = 7;
    progress_refresh(&progress, &(struct fault){0});
    schedule_choose(deck, progress.recalls, 20820, DEFAULT_ROUND_SETS, size, entries, &count);
    struct lesson lesson = schedule_sum_up(progress.recalls, deck->sets, 20820);
    REQUIRE(count == DEFAULT_ROUND_SETS && lesson.known + lesson.unmet <= 26 &&
            lesson.days_to_wait >= 0);
    progress_free(&progress);
    return 0;
}
