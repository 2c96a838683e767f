#include "support/home.h"

#include "concentration/base/buffer.h"

#include <ftw.h>
#include <glob.h>
#include <sys/stat.h>

static char home[64];

void home_make(void)
{
    text_copy(home, sizeof home, "/tmp/concentration-test-XXXXXX");
    assert_non_null(mkdtemp(home));
    setenv("HOME", home, 1);
    unsetenv("XDG_STATE_HOME");
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status;
    (void)type;
    (void)walk;
    return remove(path);
}

void home_remove(void)
{
    nftw(home, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

int home_set_up(void **state)
{
    (void)state;
    use_utf8();
    home_make();
    return 0;
}

int home_tear_down(void **state)
{
    (void)state;
    home_remove();
    return 0;
}

const char *home_path(const char *leaf)
{
    return format("%s/%s", home, leaf);
}

void write_file(const char *path, const char *bytes, size_t length)
{
    FILE *file = fopen(path, "wb");

    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, length, file), length);
    fclose(file);
}

const char *home_write(const char *leaf, const char *text)
{
    char path[4096];

    text_copy(path, sizeof path, home_path(leaf));
    for (char *slash = path + strlen(home); (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(path, S_IRWXU);
        *slash = '/';
    }
    write_file(path, text, strlen(text));
    return home_path(leaf);
}

const char *read_file(const char *path)
{
    static struct buffer text;
    FILE *file = fopen(path, "rb");
    char block[4096];

    assert_non_null(file);
    text.length = 0;
    buffer_add(&text, "", 0);
    for (size_t count = 0; (count = fread(block, 1, sizeof block, file)) > 0;)
        buffer_add(&text, block, count);
    fclose(file);
    return text.bytes;
}

static int search(const char *pattern, const char **first)
{
    glob_t found;
    int count = glob(home_path(pattern), 0, NULL, &found) == 0 ? (int)found.gl_pathc : 0;

    *first = count > 0 ? format("%s", found.gl_pathv[0]) : "";
    globfree(&found);
    return count;
}

int home_count(const char *pattern)
{
    return search(pattern, &(const char *){NULL});
}

const char *home_find(const char *pattern)
{
    const char *first = NULL;

    assert_true(search(pattern, &first) > 0);
    return first;
}
