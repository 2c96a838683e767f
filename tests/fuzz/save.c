#include "fuzz.h"

#include "concentration/store/save_format.h"

/* Any save that loads can be played on, written again and loaded again. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = fuzz_text(data, size);
    struct buffer again = {0};
    struct fault fault;
    size_t whole = 0;
    struct table *table = save_format_read(text, "f", 0, &whole, &fault);

    if (table) {
        const struct view *view = &table->view;
        REQUIRE(whole <= size);
        for (int i = 0; i < 50 && table_computer_due(table, 0) != NEVER; i++) {
            int before = view->pick_count;
            table_computer_pick(table, 0);
            REQUIRE(view->pick_count == before + 1);
        }
        save_format_header(&again, table);
        for (int i = 0; i < view->pick_count; i++)
            save_format_pick(&again, view, i);

        struct table *copy = save_format_read(again.bytes, "f", 0, &whole, &fault);
        REQUIRE(copy && copy->view.game.turns == view->game.turns);
        table_free(copy);
    }
    table_free(table);
    buffer_free(&again);
    free(text);
    return 0;
}
