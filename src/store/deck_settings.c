#include "concentration/store/deck_settings.h"

#include "concentration/base/scan.h"
#include "concentration/store/state_file.h"

#include <string.h>

static const struct state_file file = {.name = "choices", .version = 1, .most_mebibytes = 16};
static const char *const header_words[HEADER_SETTINGS] = {"guess", "yes", "no"};

struct settings_search {
    const char *deck;
    struct deck_settings settings;
    int columns;          /* 0 until the deck is found */
    bool inside;          /* the lines being read are this deck's */
    struct buffer others; /* the lines of all other decks */
};

static bool read_line(void *data, char *text)
{
    struct settings_search *search = data;
    struct deck_settings *settings =
        search->inside ? &search->settings : &(struct deck_settings){0};
    const char *line = text;
    int number = 0;

    if (scan_word(&line, "deck") && scan_int(&line, 1, MAX_LIST_COLUMNS, &number)) {
        search->inside = strcmp(line, search->deck) == 0;
        search->columns = search->inside ? number : search->columns;
    } else if (scan_word(&line, "header") &&
               scan_choice(&line, header_words, HEADER_SETTINGS, &number)) {
        settings->header = (enum header_setting)number;
    } else if (scan_word(&line, "columns")) {
        text_copy(settings->columns, sizeof settings->columns, line);
    } else if (scan_word(&line, "separator")) {
        text_copy(settings->separator, sizeof settings->separator, line);
    } else {
        /* It may have been the first line of another deck. */
        search->inside = false;
        return false;
    }
    if (!search->inside)
        buffer_format(&search->others, "%s\n", text);
    return true;
}

bool deck_settings_find(const char *deck, struct deck_settings *settings, int *columns)
{
    struct settings_search search = {.deck = deck, .settings = *settings};
    state_file_read(&file, &(struct state_reader){.read_line = read_line, .data = &search},
                    &(struct fault){0});
    buffer_free(&search.others);
    *settings = search.settings;
    *columns = search.columns;
    return search.columns > 0;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): other readers of lines change them */
static bool take_path(void *paths, char *text)
{
    const char *line = text;
    if (scan_word(&line, "deck") && scan_int(&line, 1, MAX_LIST_COLUMNS, &(int){0}))
        buffer_format(paths, "%s\n", line);
    return true;
}

void deck_settings_list(struct buffer *paths)
{
    state_file_read(&file, &(struct state_reader){.read_line = take_path, .data = paths},
                    &(struct fault){0});
}

struct settings_update {
    struct settings_search search; /* first, so that read_line can be given the whole */
    const struct deck_settings *settings;
    int columns;
};

static enum state_change put_deck_last(void *data, struct buffer *lines)
{
    const struct settings_update *update = data;
    const struct deck_settings *settings = update->settings;
    buffer_format(lines, "%sdeck %d %s\nheader %s\ncolumns %s\nseparator %s\n",
                  update->search.others.bytes ? update->search.others.bytes : "", update->columns,
                  update->search.deck, header_words[settings->header], settings->columns,
                  settings->separator);
    return STATE_REPLACE;
}

bool deck_settings_keep(const char *deck, const struct deck_settings *settings, int columns,
                        struct fault *fault)
{
    struct settings_update update = {{.deck = deck}, settings, columns};
    bool kept =
        state_file_update(&file, &(struct state_reader){.read_line = read_line, .data = &update},
                          put_deck_last, fault);
    buffer_free(&update.search.others);
    return kept;
}
