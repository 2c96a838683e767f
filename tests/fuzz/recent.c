#include "concentration/store/recent.h"

#include "fuzz.h"

/* Whatever the file holds, names are text and decks are absolute paths. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct recent recent;
    fuzz_write_state("recent", data, size);
    recent_note(&(struct setup){.rules.deck = "/a"}, 0, false);
    recent_load(&recent);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        REQUIRE(!*recent.names[seat] || fuzz_is_clean(recent.names[seat], MAX_NAME_LENGTH));
    for (int i = 0; i < RECENT_DECKS; i++)
        REQUIRE(!*recent.decks[i] || *recent.decks[i] == '/');
    return 0;
}
