#include "concentration/store/choices.h"

#include "concentration/base/files.h"
#include "concentration/base/scan.h"

#include <string.h>
#include <unistd.h>

enum { MAX_MEBIBYTES = 16 };

static const char kind[] = "concentration-choices";
static const char *const header_words[HEADER_CHOICES] = {"guess", "yes", "no"};

/* The lines after the first; NULL if it cannot be read. */
static char *load(struct buffer *text, struct fault *fault)
{
    if (!files_load_state("choices", MAX_MEBIBYTES, text, fault))
        return NULL;
    char *rest = text->bytes;
    if (!files_check_not_newer(rest, kind, 1, "choices", fault))
        return NULL;
    scan_line(&rest);
    return rest;
}

bool choices_find(const char *deck, struct choice *choice, int *columns)
{
    struct buffer text = {0};
    char *rest = load(&text, &(struct fault){0});
    bool found = false;
    bool inside = false;
    int header = 0;
    for (const char *line = NULL; rest && (line = scan_line(&rest));) {
        if (scan_word(&line, "deck"))
            inside = scan_int(&line, 1, MAX_LIST_COLUMNS, found ? &(int){0} : columns) &&
                     strcmp(line, deck) == 0;
        else if (inside && scan_word(&line, "header") &&
                 scan_choice(&line, header_words, HEADER_CHOICES, &header))
            choice->header = (enum header_choice)header;
        else if (inside && scan_word(&line, "columns"))
            text_copy(choice->columns, sizeof choice->columns, line);
        else if (inside && scan_word(&line, "separator"))
            text_copy(choice->separator, sizeof choice->separator, line);
        found |= inside;
    }
    buffer_free(&text);
    return found;
}

bool choices_keep(const char *deck, const struct choice *choice, int columns, struct fault *fault)
{
    struct buffer before = {0};
    struct buffer after = {0};
    int lock = files_lock_state("choices", fault);
    char *rest = lock >= 0 ? load(&before, fault) : NULL;
    bool inside = false;

    buffer_format(&after, "%s 1\ndeck %d %s\nheader %s\ncolumns %s\nseparator %s\n", kind, columns,
                  deck, header_words[choice->header], choice->columns, choice->separator);
    for (const char *line = NULL; rest && (line = scan_line(&rest));) {
        const char *words = line;
        if (scan_word(&words, "deck"))
            inside = scan_int(&words, 1, MAX_LIST_COLUMNS, &(int){0}) && strcmp(words, deck) == 0;
        if (!inside)
            buffer_format(&after, "%s\n", line);
    }
    bool kept = rest && files_replace_state("choices", &after, false, fault);
    if (lock >= 0)
        close(lock);
    buffer_free(&before);
    buffer_free(&after);
    return kept;
}
