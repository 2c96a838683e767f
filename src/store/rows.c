#include "concentration/store/rows.h"

#include <string.h>

enum { SAMPLE_ROWS = 1000 };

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

struct rows rows_start(const char *text, char separator)
{
    return (struct rows){text, 1, separator};
}

static const char *skip_blanks(const char *text, char separator)
{
    while ((*text == ' ' || *text == '\t') && *text != separator)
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
    const char *start = skip_blanks(rows->next, rows->separator);

    if (*start == '"') {
        const char *end = closing_quote(start + 1);
        if (!end)
            return false;
        const char *after = skip_blanks(end + 1, rows->separator);
        int lines = count_line_ends(start, end);
        if (*after == rows->separator || is_line_end(*after)) {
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
    rows->next = start;
    while (*rows->next != rows->separator && !is_line_end(*rows->next))
        rows->next++;
    *cell = (struct cell){.text = start, .length = (size_t)(rows->next - start)};
    return true;
}

static bool read_cells(struct rows *rows, struct row *row)
{
    for (;; rows->next++) {
        struct cell cell;
        if (!read_cell(rows, &cell))
            return false;
        cell.column = ++row->columns;
        if (cell.length > 0 && row->count++ < MAX_CELLS)
            row->cells[row->count - 1] = cell;
        if (*rows->next != rows->separator)
            return true;
    }
}

enum row_status rows_next(struct rows *rows, struct row *row)
{
    const char *start = skip_blanks(rows->next, rows->separator);
    enum row_status status = ROW_READ;

    if (!*rows->next)
        return ROW_END;
    row->line = rows->line;
    row->comment = *start == '#' ? start + 1 : NULL;
    row->columns = 0;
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
enum evidence { EVIDENCE_NONE, EVIDENCE_EMPTY_CELLS, EVIDENCE_SOME_ROWS, EVIDENCE_MOST_ROWS };

static enum evidence weigh(const char *text, char separator)
{
    struct rows rows = rows_start(text, separator);
    struct row row;
    int filled = 0;
    int split = 0;
    bool found = false;

    while (filled < SAMPLE_ROWS && rows_next(&rows, &row) != ROW_END) {
        filled += row.count > 0;
        split += row.count > 1;
        found |= row.columns > 1;
    }
    if (split > 0)
        return 2 * split >= filled ? EVIDENCE_MOST_ROWS : EVIDENCE_SOME_ROWS;
    return found ? EVIDENCE_EMPTY_CELLS : EVIDENCE_NONE;
}

char rows_find_separator(const char *text)
{
    char best = '\t';
    enum evidence strongest = EVIDENCE_NONE;

    for (const char *separator = "\t;,"; *separator; separator++) {
        enum evidence evidence = weigh(text, *separator);
        if (evidence > strongest) {
            best = *separator;
            strongest = evidence;
        }
    }
    return best;
}
