/* What the fuzzers share. Each is one file with LLVMFuzzerTestOneInput. */
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include "concentration/base/buffer.h"
#include "concentration/base/text.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(condition) ((condition) ? (void)0 : abort())

static inline bool fuzz_is_clean(const char *text, int most)
{
    char clean[TEXT_SIZE(256)];
    return text_accept(clean, most, text) && strcmp(clean, text) == 0;
}

/* A copy with a NUL after it and no spare room, so that reading past the end is caught. */
static inline char *fuzz_text(const uint8_t *data, size_t size)
{
    static bool ready;
    char *text = calloc(size + 1, 1);

    if (!ready) {
        setenv("LC_ALL", "C.UTF-8", 1);
        language_init("");
        ready = text_is_utf8();
    }
    REQUIRE(text && ready);
    return memcpy(text, data, size);
}

#endif
