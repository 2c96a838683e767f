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
    struct lesson lesson;

    progress_open(&progress, deck);
    progress_refresh(&progress, &(struct fault){0});
    struct round round =
        schedule_round(deck, progress.recalls, &(struct round){0}, DEFAULT_ROUND_SETS, 20, size);
    schedule_sum_up(&lesson, deck, progress.recalls, 20820);
    REQUIRE(round.count >= 2 && lesson.known + lesson.unmet <= 26 && lesson.days_to_wait >= 0 &&
            (schedule_question(deck, progress.recalls, 20820, size) == NO_QUESTION) ==
                (lesson.to_ask == 0));
    progress_free(&progress);
    return 0;
}
