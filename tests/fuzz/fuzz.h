/* What the fuzzers share. Each is one file with LLVMFuzzerTestOneInput. */
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include "concentration/base/files.h"
#include "concentration/base/text.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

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

static inline int fuzz_remove(const char *path, const struct stat *status, int type,
                              struct FTW *walk)
{
    (void)status;
    (void)type;
    (void)walk;
    return remove(path);
}

static inline char *fuzz_folder(void)
{
    static char folder[] = "/tmp/concentration-fuzz-XXXXXX";
    return folder;
}

static inline void fuzz_clear_state(void)
{
    nftw(fuzz_folder(), fuzz_remove, 4, FTW_DEPTH | FTW_PHYS);
}

/* Makes the input the only file of a private state folder. */
static inline void fuzz_write_state(const char *name, const uint8_t *data, size_t size)
{
    char *folder = fuzz_folder();
    struct buffer text = {fuzz_text(data, size), size, size + 1};
    struct path path;
    struct fault fault;

    if (strstr(folder, "XXXXXX"))
        REQUIRE(mkdtemp(folder) && setenv("XDG_STATE_HOME", folder, 1) == 0 &&
                atexit(fuzz_clear_state) == 0);
    fuzz_clear_state();
    REQUIRE(files_state_path(name, &path, &fault) &&
            close(files_replace(&path, &text, false, &fault)) == 0);
    buffer_free(&text);
}

#endif
