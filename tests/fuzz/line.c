#include "fuzz.h"

#include "concentration/cards/rules.h"
#include "concentration/game/grid.h"
#include "ui/line/token.h"

#include <strings.h>

static void check(const struct token *token)
{
    struct grid grid = grid_for(MAX_CARDS);
    int named = token->kind == TOKEN_PLACE ? grid_place(grid, token->row, token->column) : NO_PLACE;
    REQUIRE(token->kind == TOKEN_ENTER ? !*token->text : fuzz_is_clean(token->text, TOKEN_SIZE));
    REQUIRE(token->number == NO_NUMBER || token->kind <= TOKEN_DISCARD);
    /* A word names a place if and only if it is that place's name, either way round. */
    for (int place = 0; place < grid.cards; place++) {
        struct place_name name = grid_name(grid, place);
        REQUIRE((named == place) ==
                (strcasecmp(token->text, name.text) == 0 ||
                 strcasecmp(token->text, (char[]){name.text[1], name.text[0], 0}) == 0));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = fuzz_text(data, size);
    struct tokenizer tokenizer = {0};
    struct token token;
    text[size] = '\n';
    for (size_t i = 0; i <= size; i++) {
        token_feed(&tokenizer, text[i]);
        while (token_next(&tokenizer, &token))
            check(&token);
    }
    REQUIRE(tokenizer.count == 0);
    free(text);
    return 0;
}
