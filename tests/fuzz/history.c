#include "concentration/store/history.h"

#include "fuzz.h"

#include "concentration/ui/score_words.h"

/* Whatever the history holds, the scores are text, and count no more games than it has lines. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_write_state("history", data, size);
    struct scores scores = {0};
    struct buffer shown = {0};
    int lines = 0;
    for (size_t i = 0; i < size; i++)
        lines += data[i] == '\n';
    history_load_scores(&scores, NULL, &(struct fault){0});
    for (int i = 0; i < scores.count; i++)
        lines -= scores.records[i].games;
    words_scores(&scores, CHARTS_UNICODE, &shown);
    REQUIRE(lines >= 0 && !strchr(shown.bytes, '\033'));
    buffer_free(&shown);
    scores_free(&scores);
    return 0;
}
