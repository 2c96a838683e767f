#include "concentration/store/deck_settings.h"

#include "concentration/base/scan.h"
#include "concentration/store/state_file.h"

#include <string.h>

static const struct state_file file = {.name = "choices", .version = 1, .most_mebibytes = 16};
static const char *const header_words[HEADER_SETTINGS] = {"guess", "yes", "no"};

static bool read_setting(const char *line, struct deck_settings *settings)
{
    int header = 0;

    if (scan_word(&line, "columns"))
        text_copy(settings->columns, sizeof settings->columns, line);
    else if (scan_word(&line, "separator"))
        text_copy(settings->separator, sizeof settings->separator, line);
    else if (scan_word(&line, "header") &&
             scan_choice(&line, header_words, HEADER_SETTINGS, &header))
        settings->header = (enum header_setting)header;
    else
        return false;
    return true;
}

/* Returns the deck's number of columns, or 0. The lines of all other decks go to `out`. */
static int read_file(struct state *state, const char *deck, struct deck_settings *settings)
{
    bool inside = false; /* this deck's lines */
    int columns = 0;

    for (const char *line = NULL; (line = state_next(state));) {
        const char *rest = line;
        int count = 0;
        if (scan_word(&rest, "deck") && scan_int(&rest, 1, MAX_LIST_COLUMNS, &count)) {
            inside = strcmp(rest, deck) == 0;
            columns = inside ? count : columns;
        } else if (!read_setting(line, inside ? settings : &(struct deck_settings){0})) {
            inside = false; /* it may have been the first line of another deck */
            state_reject(state);
            continue;
        }
        if (!inside)
            buffer_format(&state->out, "%s\n", line);
    }
    return columns;
}

int deck_settings_find(const char *deck, struct deck_settings *settings)
{
    struct state state = state_open(&file, STATE_READ);
    int columns = read_file(&state, deck, settings);

    state_close(&state, STATE_UNCHANGED, NULL);
    return columns;
}

bool deck_settings_keep(const char *deck, const struct deck_settings *settings, int columns)
{
    struct state state = state_open(&file, STATE_UPDATE);

    read_file(&state, deck, &(struct deck_settings){0});
    buffer_format(&state.out, "deck %d %s\nheader %s\ncolumns %s\nseparator %s\n", columns, deck,
                  header_words[settings->header], settings->columns, settings->separator);
    return state_close(&state, STATE_REPLACE, NULL);
}

void deck_settings_list(struct buffer *paths)
{
    struct state state = state_open(&file, STATE_READ);

    for (const char *line = NULL; (line = state_next(&state));)
        if (scan_word(&line, "deck") && scan_int(&line, 1, MAX_LIST_COLUMNS, &(int){0}))
            buffer_format(paths, "%s\n", line);
    state_close(&state, STATE_UNCHANGED, NULL);
}
