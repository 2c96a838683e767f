#include "concentration/store/choices.h"

#include "concentration/base/scan.h"
#include "store/state_file.h"

#include <string.h>

static const struct state_file file = {.name = "choices", .version = 1, .most_mebibytes = 16};
static const char *const header_words[HEADER_CHOICES] = {"guess", "yes", "no"};

struct search {
    const char *deck;
    struct choice choice;
    int columns;          /* 0 until the deck is found */
    bool inside;          /* the lines being read are this deck's */
    struct buffer others; /* the lines of all other decks */
};

static bool read_line(void *data, char *text)
{
    struct search *search = data;
    struct choice *choice = search->inside ? &search->choice : &(struct choice){0};
    const char *line = text;
    int number = 0;

    if (scan_word(&line, "deck") && scan_int(&line, 1, MAX_LIST_COLUMNS, &number)) {
        search->inside = strcmp(line, search->deck) == 0;
        search->columns = search->inside ? number : search->columns;
    } else if (scan_word(&line, "header") &&
               scan_choice(&line, header_words, HEADER_CHOICES, &number)) {
        choice->header = (enum header_choice)number;
    } else if (scan_word(&line, "columns")) {
        text_copy(choice->columns, sizeof choice->columns, line);
    } else if (scan_word(&line, "separator")) {
        text_copy(choice->separator, sizeof choice->separator, line);
    } else {
        /* It may have been the first line of another deck. */
        search->inside = false;
        return false;
    }
    if (!search->inside)
        buffer_format(&search->others, "%s\n", text);
    return true;
}

bool choices_find(const char *deck, struct choice *choice, int *columns)
{
    struct search search = {.deck = deck, .choice = *choice};
    state_file_read(&file, &(struct state_reader){.read_line = read_line, .data = &search},
                    &(struct fault){0});
    buffer_free(&search.others);
    *choice = search.choice;
    *columns = search.columns;
    return search.columns > 0;
}

struct update {
    struct search search; /* first, so that read_line can be given the whole */
    const struct choice *choice;
    int columns;
};

static enum state_change put_deck_last(void *data, struct buffer *lines)
{
    const struct update *update = data;
    const struct choice *choice = update->choice;
    buffer_format(lines, "%sdeck %d %s\nheader %s\ncolumns %s\nseparator %s\n",
                  update->search.others.bytes ? update->search.others.bytes : "", update->columns,
                  update->search.deck, header_words[choice->header], choice->columns,
                  choice->separator);
    return STATE_REPLACE;
}

bool choices_keep(const char *deck, const struct choice *choice, int columns, struct fault *fault)
{
    struct update update = {{.deck = deck}, choice, columns};
    bool kept =
        state_file_update(&file, &(struct state_reader){.read_line = read_line, .data = &update},
                          put_deck_last, fault);
    buffer_free(&update.search.others);
    return kept;
}
