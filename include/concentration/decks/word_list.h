/* Reading a deck from a list of words, in whatever shape its owner keeps it. */
#ifndef CONCENTRATION_DECKS_WORD_LIST_H
#define CONCENTRATION_DECKS_WORD_LIST_H

#include "concentration/base/fault.h"
#include "concentration/cards/deck.h"

enum {
    MAX_DECK_SETS = 200000,
    MAX_DECK_LINES = 1000000,
    MAX_DECK_MEBIBYTES = 128,
    MAX_LIST_COLUMNS = 32,
    SEPARATOR_SIZE = 16,
    PREVIEW_ROWS = 8,
    PREVIEW_SIZE = 64,
};

enum header_setting { HEADER_GUESS, HEADER_YES, HEADER_NO, HEADER_SETTINGS };

/* How the user asks for a file to be read. Whatever is empty is guessed. */
struct deck_settings {
    int set_size; /* 0 for pairs */
    enum header_setting header;
    char separator[SEPARATOR_SIZE];
    char columns[256]; /* numbers or header names, with commas between */
};

enum flaw {
    FLAW_NONE,
    FLAW_MISSING,
    FLAW_NO_IMAGE,
    FLAW_TOO_LONG,
    FLAW_EXTRA_CELLS,
    FLAW_TOO_WIDE,
    FLAW_OPEN_QUOTE,
    FLAW_COMMENT,
    FLAW_COUNT,
};

struct skip {
    int line;
    enum flaw flaw;
};

/* How a word list was read, for the preview and the warnings. */
struct reading {
    char separator[SEPARATOR_SIZE]; /* empty for a list of single faces */
    char rival[SEPARATOR_SIZE];     /* another separator that fits as well, or empty */
    int titles;                     /* lines passed over at the top */
    bool has_header;
    int column_count;
    int chosen[MAX_SET_SIZE]; /* the columns that became cards, from 0 */
    int width;                /* how many columns were chosen */
    int widest;               /* how many could be chosen */
    int sets;
    int joined, first_joined; /* lines joined to the line above: how many, and the first */
    struct skip *skips;
    int skip_count;
    int preview_rows; /* from the header, if there is one */
    char preview[PREVIEW_ROWS][MAX_LIST_COLUMNS][PREVIEW_SIZE];
    bool bad_settings; /* it failed because --columns is wrong */
};

/* Fills an empty deck, all but its name. A NUL must follow the text. `reading` is to be freed even
 * after a failure. */
bool word_list_read(struct deck *deck, struct reading *reading, const char *text, size_t length,
                    const char *path, const struct deck_settings *settings, struct fault *fault);
const char *word_list_flaw(enum flaw flaw);
void word_list_free(struct reading *reading);

#endif
