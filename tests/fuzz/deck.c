#include "fuzz.h"

#include "concentration/decks/word_list.h"

/* Any deck that loads has clean faces and can be dealt in full, with no face in two sets. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = fuzz_text(data, size);
    struct rules rules = {.sets = MAX_SETS, .set_size = MIN_SET_SIZE};
    struct deck deck = {0};
    struct fault fault;
    struct deal deal;

    struct reading reading;
    struct deck_settings settings = {.set_size = 2 + (int)(size % 3),
                                     .header = (enum header_setting)(size / 3 % HEADER_SETTINGS)};
    if (word_list_read(&deck, &reading, text, size, "f", &settings, &fault)) {
        for (int face = 0; face < deck.sets * deck.width; face++)
            REQUIRE(fuzz_is_clean(deck.faces[face], MAX_FACE_LENGTH));
        deck_fit(&deck, &rules);
        deck_deal(&deck, &rules, size, &deal);
        for (int one = 0; one < rules_cards(&rules); one++)
            for (int other = 0; other < one; other++)
                REQUIRE(deal.cards[one].key == deal.cards[other].key ||
                        strcmp(deal.faces[one].text, deal.faces[other].text) != 0);
    }
    deck_free(&deck);
    word_list_free(&reading);
    free(text);
    return 0;
}
