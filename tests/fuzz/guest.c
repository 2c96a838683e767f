#include "concentration/net/guest.h"

#include "fuzz.h"

#include "concentration/ui/words.h"
#include "net/ends.h"

/* A guest, hearing anything at all from its host. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = fuzz_text(data, size);
    struct guest *guest = calloc(1, sizeof *guest);
    struct fault fault;
    static struct coach coach;
    static struct solver solver;

    REQUIRE(guest);
    guest->link.fd = -1;
    guest->answer_by = NEVER;
    buffer_add(&guest->link.in, text, size);
    for (enum news news = NEWS_NONE;
         (news = guest_next(guest, 0, &fault)) != NEWS_NONE && news != NEWS_FAULT;) {
        const struct view *view = guest->mirror.state.view;
        REQUIRE(guest->mirror.state.seat < view->setup.seats);
        REQUIRE(!strchr(
            words_refusal(view, guest->mirror.state.refusal, guest->mirror.state.refused_place)
                .text,
            '\033'));
        if (view->seed_shown)
            coach_review(&coach, view, &solver);
        if (view->seed_shown)
            REQUIRE(!strchr(words_of(view)->result(view).text, '\033'));
    }
    guest_close(guest);
    free(text);
    return 0;
}
