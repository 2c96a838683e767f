#include "fuzz.h"

#include "concentration/cards/deck.h"
#include "concentration/remote/host.h"

/* A host, hearing anything at all from two visitors. A byte 1 divides what they say. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = fuzz_text(data, size);
    size_t first = strcspn(text, "\1");
    struct setup setup = {.rules = {.sets = 2, .set_size = 2, .deck = "cards"}, .opener = 1};
    struct host host = {0};
    struct deal deal;

    for (int seat = 0; seat < 2 + (int)(size % 2); seat++)
        setup_add_seat(&setup, LEVEL_PERSON, "");
    deck_deal(NULL, &setup.rules, 1, &deal);
    struct table *table = table_open(&setup, &deal, 1, &(struct sharing){.table = "t"}, 0);
    for (int i = 0; i < MAX_VISITORS; i++)
        host.visitors[i] =
            (struct visitor){.link.fd = -1, .seat = NO_SEAT, .deadline = NEVER, .answer_by = NEVER};
    buffer_add(&host.visitors[0].link.in, text, first);
    if (first < size)
        buffer_add(&host.visitors[1].link.in, text + first + 1, size - first - 1);

    while (host_obey(&host, table, 0))
        host_publish(&host, table, 0);
    for (int i = 0; i < table->view.pick_count; i++)
        REQUIRE(table->view.picks[i].seat != HOST_SEAT);
    for (int seat = 0; seat < setup.seats; seat++)
        REQUIRE(fuzz_is_clean(table->view.setup.names[seat], MAX_NAME_LENGTH));
    for (int i = 0; i < MAX_VISITORS; i++)
        link_close(&host.visitors[i].link);
    table_free(table);
    free(text);
    return 0;
}
