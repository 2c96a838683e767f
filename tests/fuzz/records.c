#include "fuzz.h"

#include "concentration/front/words.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct buffer text = {fuzz_text(data, size), size, size + 1};
    struct records records = {0};
    struct records copy = {0};
    struct buffer again = {0};
    struct fault fault;

    if (records_parse(&records, &text, "f", &fault)) {
        for (size_t i = 0; i < records.count; i++)
            for (int rank = 0; rank < records.items[i].best_count; rank++)
                REQUIRE(!strchr(words_best(&records.items[i], rank).text, '\033'));
        records_format(&records, &again);
        REQUIRE(records_parse(&copy, &again, "f", &fault) && copy.count == records.count &&
                copy.damaged_line == 0);
    }
    records_free(&records);
    records_free(&copy);
    buffer_free(&again);
    buffer_free(&text);
    return 0;
}
