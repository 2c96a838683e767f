#include "fuzz.h"

#include "concentration/store/record_file.h"
#include "concentration/ui/score_words.h"

static int count_ladders(const struct scores *scores)
{
    int count = 0;

    for (int i = 0; i < scores->count; i++)
        count += scores->records[i].ladder.turns > 0;
    return count;
}

/* Whatever can be read is text, and is written back without damage. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const struct view view = {
        .setup = {.rules = {.sets = 1, .set_size = 2, .deck = "cards"}, .seats = 1, .names = {"A"}},
        .game.turns = 1};
    struct scores records = {0};
    struct scores copy = {0};
    struct buffer shown = {0};
    struct fault fault;

    fuzz_write_state("records", data, size);
    if (record_file_load(&records, &fault)) {
        words_scores(&records, CHARTS_UNICODE, &shown);
        REQUIRE(!strchr(shown.bytes, '\033'));
        REQUIRE(record_file_enter(&(struct finished_game){.view = &view, .id = "~", .fresh = true},
                                  &(struct standing){0}, &fault));
        REQUIRE(record_file_load(&copy, &fault) && copy.damaged_line <= records.damaged_line &&
                count_ladders(&copy) == count_ladders(&records));
    }
    scores_free(&records);
    scores_free(&copy);
    buffer_free(&shown);
    return 0;
}
