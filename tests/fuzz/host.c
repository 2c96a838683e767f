#include "concentration/net/host.h"

#include "fuzz.h"

#include "net/ends.h"

/* A host, hearing anything at all from two visitors. A byte 1 divides what they say. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = fuzz_text(data, size);
    size_t first = strcspn(text, "\1");
    struct setup setup = {.rules = {.sets = 2, .set_size = 2, .deck = "cards"}, .opener = 1};
    struct host host = {0};
    static const struct deal deal = {.cards = {{.key = 1}, {.key = 1}},
                                     .faces = {{FACE_TEXT, 0, "a", ""},
                                               {FACE_TEXT, 0, "a", ""},
                                               {FACE_TEXT, 0, "b", ""},
                                               {FACE_TEXT, 0, "b", ""}}};

    for (int seat = 0; seat < 2 + (int)(size % 2); seat++)
        setup_add_seat(&setup, LEVEL_PERSON, "");

    struct dealer *dealer = dealer_open(&setup, &deal, 1, &(struct table){.name = "t"}, 0);
    for (int i = 0; i < MAX_VISITORS; i++)
        host.visitors[i] = NO_VISITOR;
    buffer_add(&host.visitors[0].link.in, text, first);
    if (first < size)
        buffer_add(&host.visitors[1].link.in, text + first + 1, size - first - 1);

    while (host_obey(&host, dealer, 0))
        host_publish(&host, dealer, 0);
    for (int i = 0; i < dealer->view.pick_count; i++)
        REQUIRE(dealer->view.picks[i].seat != HOST_SEAT);
    for (int seat = 0; seat < setup.seats; seat++)
        REQUIRE(fuzz_is_clean(dealer->view.setup.names[seat], MAX_NAME_LENGTH));
    for (int i = 0; i < MAX_VISITORS; i++)
        link_close(&host.visitors[i].link);
    dealer_free(dealer);
    free(text);
    return 0;
}
