#include "decks/rows.h"

#include "concentration/base/text.h"

#include <string.h>

enum { SAMPLE_ROWS = 500 };
static const char any_separator[] = "\t;,";

static bool is_line_end(char c)
{
    return c == '\n' || c == '\r' || c == '\0';
}

static int count_line_ends(const char *from, const char *to)
{
    int lines = 0;

    for (; from < to; from++)
        lines += *from == '\n' || (*from == '\r' && from[1] != '\n');
    return lines;
}

int rows_line_at(const char *text, const char *at)
{
    return 1 + count_line_ends(text, at);
}

struct rows rows_start(const char *text, const char *separators)
{
    struct rows rows = {text, 1, separators, "\r\n"};

    text_append(rows.cell_ends, sizeof rows.cell_ends, "%s", separators);
    return rows;
}

static bool is_separator(const struct rows *rows, char c)
{
    return c && strchr(rows->separators, c);
}

static const char *skip_blanks(const struct rows *rows, const char *text)
{
    while ((*text == ' ' || *text == '\t') && !is_separator(rows, *text))
        text++;
    return text;
}

static const char *closing_quote(const char *text)
{
    const char *quote = strchr(text, '"');

    while (quote && quote[1] == '"')
        quote = strchr(quote + 2, '"');
    return quote;
}

/* False for a quote that is never closed. */
static bool read_cell(struct rows *rows, struct cell *cell)
{
    const char *start = skip_blanks(rows, rows->next);

    if (*start == '"') {
        const char *end = closing_quote(start + 1);
        if (!end)
            return false;
        const char *after = skip_blanks(rows, end + 1);
        int lines = count_line_ends(start, end);
        if (is_separator(rows, *after) || is_line_end(*after)) {
            start += 1 + strspn(start + 1, " \t\r\n");
            *cell = (struct cell){.text = start, .length = (size_t)(end - start), .quoted = true};
            rows->next = after;
            rows->line += lines;
            return true;
        }
        /* Closed on its line with more to follow, it is only a face that begins with a quotation.
         */
        if (lines > 0)
            return false;
    }
    rows->next = start + strcspn(start, rows->cell_ends);
    *cell = (struct cell){.text = start, .length = (size_t)(rows->next - start)};
    return true;
}

static bool read_cells(struct rows *rows, struct row *row)
{
    for (int column = 1;; column++, rows->next++) {
        struct cell cell;
        if (!read_cell(rows, &cell))
            return false;
        cell.column = column;
        cell.end = rows->next;
        if (cell.length > 0 && row->count++ < MAX_CELLS)
            row->cells[row->count - 1] = cell;
        if (!is_separator(rows, *rows->next))
            break;
    }
    /* A comment that has been through a spreadsheet may come back in quotes. */
    if (row->count == 1 && strncmp(row->cells[0].text, "# ", 2) == 0)
        row->count = 0;
    return true;
}

enum row_status rows_next(struct rows *rows, struct row *row)
{
    const char *start = skip_blanks(rows, rows->next);
    enum row_status status = ROW_READ;

    if (!*rows->next)
        return ROW_END;
    row->line = rows->line;
    row->comment = *start == '#' ? start + 1 : NULL;
    row->count = 0;
    if (!row->comment && !read_cells(rows, row)) {
        row->line = rows->line;
        status = ROW_OPEN_QUOTE;
    }
    rows->next += strcspn(rows->next, "\r\n");
    rows->next += *rows->next == '\r';
    rows->next += *rows->next == '\n';
    rows->line++;
    return status;
}

/* How plainly the file uses a separator. */
enum evidence { EVIDENCE_NONE, EVIDENCE_SOME_ROWS, EVIDENCE_MOST_ROWS };

static bool splits(const struct row *row, char separator)
{
    for (int i = 0; i + 1 < smaller(row->count, MAX_CELLS); i++)
        if (memchr(row->cells[i].end, separator,
                   (size_t)(row->cells[i + 1].text - row->cells[i].end)))
            return true;
    return false;
}

/* All three separators cut the cells here, so that quotes are honoured whichever the file uses. */
static enum evidence weigh(const char *text, char separator)
{
    struct rows rows = rows_start(text, any_separator);
    struct row row;
    int filled = 0;
    int split = 0;

    while (filled < SAMPLE_ROWS && rows_next(&rows, &row) != ROW_END) {
        filled += row.count > 0;
        split += splits(&row, separator);
    }
    if (split == 0)
        return EVIDENCE_NONE;
    return 2 * split >= filled ? EVIDENCE_MOST_ROWS : EVIDENCE_SOME_ROWS;
}

const char *rows_find_separator(const char *text)
{
    static const char *const separators[] = {"\t", ";", ","};
    const char *best = any_separator; /* with one face a row, they only make empty cells */
    enum evidence strongest = EVIDENCE_NONE;

    for (int i = 0; i < LENGTH(separators); i++) {
        enum evidence evidence = weigh(text, *separators[i]);
        if (evidence > strongest) {
            best = separators[i];
            strongest = evidence;
        }
    }
    return best;
}
