#include "fuzz.h"

#include "concentration/computer/coach.h"
#include "concentration/computer/computer.h"
#include "store/save_format.h"

/* Any save that loads can be played on, written again and loaded again. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = fuzz_text(data, size);
    struct buffer again = {0};
    struct fault fault;
    size_t whole = 0;
    static struct solver solver;
    static struct coach coach;
    struct dealer *dealer = save_format_read(text, "f", 0, &whole, &fault);

    if (dealer) {
        const struct view *view = &dealer->view;
        REQUIRE(whole <= size);
        for (int i = 0; i < 50 && dealer_computer_due(dealer, 0) != NEVER; i++) {
            int before = view->pick_count;
            dealer_pick(dealer, view->game.seat,
                        computer_choose(view->setup.levels[view->game.seat], dealer->seed,
                                        &view->game, &solver),
                        0);
            REQUIRE(view->pick_count == before + 1);
        }
        if (view->game.over)
            coach_review(&coach, view, &solver);
        save_format_header(&again, dealer);
        save_format_picks(&again, view, 0, 0);

        struct dealer *copy = save_format_read(again.bytes, "f", 0, &whole, &fault);
        REQUIRE(copy && copy->view.game.turns == view->game.turns);
        dealer_free(copy);
    }
    dealer_free(dealer);
    buffer_free(&again);
    free(text);
    return 0;
}
