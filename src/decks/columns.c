#include "decks/columns.h"

#include "concentration/base/scan.h"

#include <stdlib.h>
#include <string.h>

/* From the best for a card to the worst. */
enum worth {
    WORTH_ANSWER,
    WORTH_USEFUL,
    WORTH_ASIDE,
    WORTH_REPETITIVE,
    WORTH_NUMBERS,
    WORTH_SPARSE,
    WORTH_CODES,
    WORTH_NOTHING
};

/* "A12", "DEU", "n5-0042" or a URL. */
static bool is_code(const char *cell)
{
    size_t length = strlen(cell);
    if (strchr(cell, ' ') || text_is_wide(cell))
        return false;
    return strstr(cell, "://") || (strpbrk(cell, "0123456789") && !strpbrk(cell, "+*=")) ||
           (length >= 2 && length <= 3 && strspn(cell, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") == length);
}

static enum worth worth_of(const struct sample *sample, int first, bool has_header, int column,
                           bool answered)
{
    int rows = 0, filled = 0, numbers = 0, codes = 0, repeats = 0, same_as_left = 0,
        counting_up = 0;
    const struct sample_row *start = &sample->row[first + has_header];
    for (const struct sample_row *row = start; row < sample->row + sample->rows; row++) {
        const char *cell = row->cells[column];
        const struct sample_row *earlier = start;
        rows += !row->cloze;
        if (!*cell || row->cloze || row->too_long[column])
            continue;
        while (strcmp(earlier->cells[column], cell) != 0)
            earlier++;
        filled++;
        numbers += rows_is_number(cell);
        codes += !row->image[column] && is_code(cell);
        repeats += earlier < row;
        same_as_left += column > 0 && strcmp(row->cells[column - 1], cell) == 0;
        counting_up +=
            row > start && strtoul(cell, NULL, 10) - 1 == strtoul(row[-1].cells[column], NULL, 10);
    }
    if (sample->other_columns >> column & 1 || filled == 0)
        return WORTH_NOTHING;
    if (2 * filled >= rows && has_header && header_is_answer(sample->row[first].cells[column]) &&
        !answered)
        return WORTH_ANSWER;
    /* In Anki a number that does not count the notes is an answer, such as a year. */
    if (10 * numbers >= 9 * filled && (!sample->anki || 2 * counting_up >= filled))
        return 2 * counting_up >= filled ? WORTH_CODES : WORTH_NUMBERS;
    if (2 * filled < rows)
        return WORTH_SPARSE;
    if (2 * repeats >= filled || 6 * same_as_left > filled)
        return WORTH_REPETITIVE;
    if ((10 * codes >= 9 * filled && codes > numbers) ||
        (has_header && header_is_aside(sample->row[first].cells[column])))
        return WORTH_ASIDE;
    return WORTH_USEFUL;
}

static bool is_chosen(const struct reading *reading, int column)
{
    for (int i = 0; i < reading->width; i++)
        if (reading->chosen[i] == column)
            return true;
    return false;
}

static int find_column(const struct sample *sample, int first, bool has_header, const char *name)
{
    char clean[PREVIEW_SIZE];
    int number = 0;
    text_clean(clean, sizeof clean, name);
    if (scan_int(&(const char *){clean}, 1, sample->columns, &number) && !strchr(clean, ' '))
        return number - 1;
    for (int column = 0; has_header && column < sample->columns; column++)
        if (strcmp(text_to_lower(sample->row[first].cells[column]).text,
                   text_to_lower(clean).text) == 0)
            return column;
    return -1;
}

static bool take_asked_columns(const struct sample *sample, int first, const char *asked, int most,
                               struct reading *reading, struct fault *fault)
{
    struct phrase names = phrase_format("%s", asked);
    char *rest = NULL;
    for (char *name = strtok_r(names.text, ",", &rest); name && reading->width < most;
         name = strtok_r(NULL, ",", &rest)) {
        int column = find_column(sample, first, reading->has_header, name);
        reading->bad_settings = column < 0 || is_chosen(reading, column);
        if (reading->bad_settings)
            return fault_set(fault,
                             _("--columns takes different numbers from 1 to %d, or names from the "
                               "header, not %s"),
                             sample->columns, name);
        reading->chosen[reading->width++] = column;
    }
    return true;
}

bool columns_choose(const struct sample *sample, int first, const struct deck_settings *settings,
                    struct reading *reading, struct fault *fault)
{
    enum worth worths[MAX_LIST_COLUMNS];
    bool answered = false; /* only one column is taken for the answer */
    int wanted = settings->set_size ? settings->set_size : MIN_SET_SIZE;
    for (int column = 0; column < sample->columns; column++) {
        worths[column] = worth_of(sample, first, reading->has_header, column, answered);
        answered |= worths[column] == WORTH_ANSWER;
        reading->widest += worths[column] != WORTH_NOTHING;
    }
    if (!take_asked_columns(sample, first, settings->columns, wanted, reading, fault))
        return false;
    if (reading->width == 1)
        return true;

    /* The best columns, but in the file's order. */
    bool taken[MAX_LIST_COLUMNS] = {false};
    int missing = wanted - reading->width;
    for (enum worth worth = WORTH_ANSWER; worth < WORTH_NOTHING; worth++)
        for (int column = 0; column < sample->columns; column++)
            if (worths[column] == worth && !is_chosen(reading, column))
                taken[column] = missing-- > 0;
    for (int column = 0; column < sample->columns; column++)
        if (taken[column])
            reading->chosen[reading->width++] = column;
    /* With too few usable columns, take any: reading the rows will then report what is wrong. */
    for (int column = 0; column < sample->columns && reading->width < MIN_SET_SIZE; column++)
        if (!is_chosen(reading, column) && !(sample->other_columns >> column & 1))
            reading->chosen[reading->width++] = column;
    reading->width = larger(reading->width, 1);
    return true;
}
