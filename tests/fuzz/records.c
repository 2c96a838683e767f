#include "fuzz.h"

#include "concentration/store/record_file.h"
#include "concentration/ui/words.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct buffer text = {fuzz_text(data, size), size, size + 1};
    struct scores records = {0};
    struct scores copy = {0};
    struct buffer again = {0};
    struct fault fault;

    if (record_file_parse(&records, &text, "f", &fault)) {
        for (size_t i = 0; i < records.count; i++)
            for (int rank = 0; rank < records.records[i].best_count; rank++)
                REQUIRE(!strchr(words_best(&records.records[i], rank, true).text, '\033'));
        record_file_format(&records, &again);
        REQUIRE(record_file_parse(&copy, &again, "f", &fault) && copy.count == records.count &&
                copy.damaged_line == 0);
    }
    scores_free(&records);
    scores_free(&copy);
    buffer_free(&again);
    buffer_free(&text);
    return 0;
}
