#include "fuzz.h"

#include "concentration/game/grid.h"
#include "concentration/line/token.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = fuzz_text(data, size);
    struct tokenizer tokenizer = {0};
    struct token token;

    for (size_t i = 0; i <= size; i++) {
        if (!token_feed(&tokenizer, text[i], &token))
            continue;
        REQUIRE(text_is_clean(token.text, TOKEN_SIZE));
        if (token.kind == TOKEN_PLACE)
            REQUIRE(grid_place(grid_for(22), token.row, token.column) < 22);
    }
    free(text);
    return 0;
}
