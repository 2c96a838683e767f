#include "ui/curses/terminal/input.h"

#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct decoder decoder = {0};
    struct input inputs[MAX_INPUTS_A_BYTE];
    millis now = 0;

    for (size_t i = 0; i < size; i++) {
        now += data[i] == 1 ? 200 : 0;
        input_escape_is_due(&decoder, now);
        for (int count = input_feed(&decoder, data[i], now, inputs); count > 0; count--) {
            int code = inputs[count - 1].code;
            /* No letter is made up, and a click takes a whole report. */
            REQUIRE(code > 0 && (code < 'A' || code >= INPUT_UP || code == data[i]));
            REQUIRE(code != INPUT_CLICK || i >= sizeof "\033[M..." - 2);
        }
    }
    /* Whatever came before, after a pause a key is a key. */
    REQUIRE(input_feed(&decoder, 'q', now + 5000, inputs) >= 1);
    return 0;
}
