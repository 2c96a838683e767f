#include "decks/rows.h"

#include <string.h>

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

bool rows_is_number(const char *cell)
{
    return strpbrk(cell, "0123456789") && !cell[strspn(cell, "0123456789.,-+%:/ ")];
}

static bool is_line_end(char c)
{
    return c == '\n' || c == '\r' || c == '\0';
}

/* A word processor turns blanks into no-break spaces, and hyphens into dashes. This undoes it. */
static wchar_t as_typed(wchar_t character)
{
    return character == L'\u00A0'                   ? L' '
           : character == L'–' || character == L'—' ? L'-'
                                                    : character;
}

/* The length of the separator at `text`, or 0 if there is none. */
static size_t separator_at(const struct dialect *dialect, const char *text)
{
    const char *end = text;
    for (const char *wanted = dialect->separator; *wanted;) {
        wchar_t character = text_next(&end);
        if (text_next(&wanted) != (dialect->typed ? as_typed(character) : character))
            return 0;
    }
    /* Obsidian has ":::" beside "::", and columns are lined up with any number of blanks. */
    if (dialect->typed && dialect->separator[0] == dialect->separator[1])
        end += strspn(end, dialect->separator);
    return dialect->tight && *end == ' ' ? 0 : (size_t)(end - text);
}

static const char *skip_blanks(const struct dialect *dialect, const char *text)
{
    /* Looking for the separator at each blank is slow, and a line of nothing else can hold only a
     * separator that is itself blank. */
    const char *separator = dialect->separator;
    bool blank = *separator && !separator[strspn(separator, " \t")];
    if (!blank && is_line_end(text[strspn(text, " \t")]))
        return text + strspn(text, " \t");
    while ((*text == ' ' || *text == '\t') && !separator_at(dialect, text))
        text++;
    return text;
}

const char *rows_skip_bullet(const char *text)
{
    static const char *const bullets[] = {"* ", "- ", "+ ", "• "};
    size_t digits = strspn(text, "0123456789");
    if (digits > 0 &&
        (strncmp(text + digits, ". ", 2) == 0 || strncmp(text + digits, ") ", 2) == 0) &&
        !strchr("-=", text[digits + 2]))
        return text + digits + 2;
    for (int i = 0; i < LENGTH(bullets); i++)
        if (strncmp(text, bullets[i], strlen(bullets[i])) == 0)
            return text + strlen(bullets[i]);
    return text;
}

static const char *closing_quote(const char *text)
{
    const char *quote = strchr(text, '"');
    while (quote && quote[1] == '"')
        quote = strchr(quote + 2, '"');
    return quote;
}

/* False if the quote at `start` is only the first character of a face. */
static bool read_quoted(struct rows *rows, const struct dialect *dialect, const char *start,
                        struct row *row, struct list_cell *cell)
{
    const char *end = closing_quote(start + 1);
    const char *after = end ? skip_blanks(dialect, end + 1) : NULL;
    int lines = end ? count_line_ends(start, end) : 0;
    /* Quizlet uses tabs and never quotes, so there a quote cannot reach into another row's cells.
     */
    bool maybe_quizlet = dialect->separator[0] == '\t' && !dialect->anki;
    if (!end || !(separator_at(dialect, after) || is_line_end(*after)) ||
        (maybe_quizlet && lines > 0 && memchr(start, '\t', (size_t)(end - start)))) {
        row->open_quote |= (!end || lines > 0) && !maybe_quizlet;
        return false;
    }
    cell->text = start + 1 + strspn(start + 1, " \t\r\n");
    cell->length = (size_t)(end - cell->text);
    cell->quoted = true;
    rows->next = after;
    rows->line += lines;
    return true;
}

static struct list_cell read_cell(struct rows *rows, const struct dialect *dialect, struct row *row)
{
    const char *start = skip_blanks(dialect, rows->next);
    const char stops[] = {'\r', '\n', dialect->separator[0], *(dialect->typed ? "\u00A0" : ""),
                          '\0'};
    struct list_cell cell = {.text = start, .spaced = start > rows->next};
    if (*start == '"' && !dialect->typed && !dialect->table &&
        read_quoted(rows, dialect, start, row, &cell))
        return cell;

    const char *end = start + strcspn(start, stops);
    while (!is_line_end(*end) &&
           (!separator_at(dialect, end) || row->count + 1 == dialect->most_cells ||
            (dialect->table && end > start && end[-1] == '\\')))
        end += 1 + strcspn(end + 1, stops);
    rows->next = end;
    cell.length = (size_t)(end - start);
    return cell;
}

static void read_cells(struct rows *rows, const struct dialect *dialect, struct row *row)
{
    for (;; rows->next += separator_at(dialect, rows->next)) {
        struct list_cell cell = read_cell(rows, dialect, row);
        if (row->count < MAX_LIST_COLUMNS)
            row->cells[row->count] = cell;
        row->count += row->count < INT16_MAX;
        row->used = cell.length > 0 ? row->count : row->used;
        row->filled += cell.length > 0;
        if (is_line_end(*rows->next))
            return;
    }
}

/* "| - | - |", "+----+----+" or "├────┼────┤", but not "| - | minus |". */
static bool is_rule(const char *text)
{
    bool drawn = false;
    size_t length = 0;
    for (; !is_line_end(*text); length++) {
        wchar_t character = text_next(&text);
        drawn |= character == '-' || character == L'─' || character == L'═';
        if (!wcschr(L"|-:=+ ", character) && (character < L'─' || character > L'╿'))
            return false;
    }
    return drawn && length >= 3;
}

/* Just past the label that starts the line, such as "Q:" or "- **Answer:**"; or NULL. */
static const char *past_label(const char *text, int side)
{
    static const char *const labels[][3] = {{"Q", "Question", "Front"}, {"A", "Answer", "Back"}};
    text = rows_skip_bullet(text + strspn(text, " \t"));
    text += strspn(text, "*");
    for (int i = 0; i < LENGTH(labels[side]); i++) {
        size_t length = strlen(labels[side][i]);
        if (strncmp(text, labels[side][i], length) == 0 &&
            text[length + strspn(text + length, "*")] == ':')
            return text + length + strspn(text + length, "*:");
    }
    return NULL;
}

static bool is_tags(const char *line)
{
    return strncmp(line, "Tags:", strlen("Tags:")) == 0;
}

static bool ends_labelled(const char *line)
{
    return is_line_end(line[strspn(line, " \t")]) || *line == '#' || is_tags(line) ||
           is_rule(line) || past_label(line, 0) || past_label(line, 1);
}

/* A question, and its answer if one follows. Leaves `next` at the end of their last line. */
static void read_labelled(struct rows *rows, struct row *row, const char *start)
{
    for (const char *text = NULL; row->count < 2 && (text = past_label(start, row->count));) {
        const char *end = text + strcspn(text, "\n");
        while (*end && !ends_labelled(end + 1))
            end += 1 + strcspn(end + 1, "\n");
        row->cells[row->count++] = (struct list_cell){.text = text, .length = (size_t)(end - text)};
        row->used = row->filled = row->count;
        rows->line += count_line_ends(rows->next, end);
        rows->next = end;
        start = end + strspn(end, " \r\n");
    }
}

bool rows_next(struct rows *rows, const struct dialect *dialect, struct row *row)
{
    const char *start =
        dialect->typed ? rows->next + strspn(rows->next, " \t") : skip_blanks(dialect, rows->next);
    if (!*rows->next)
        return false;
    row->line = rows->line;
    row->count = row->used = row->filled = 0;
    row->open_quote = false;
    /* Obsidian keeps its dates in comments, which say as little as a rule does. */
    row->rule = is_rule(start) || (!dialect->anki && strncmp(start, "<!--", 4) == 0) ||
                (dialect->labels && is_tags(start));
    /* A "#" alone in its cell heads a column of numbers. */
    row->comment = *start == '#' && !(separator_at(dialect, start + 1) && rows->line == 1);

    if (dialect->typed)
        rows->next = rows_skip_bullet(start);
    else
        rows->next = start + (dialect->table || *start == '|' ? separator_at(dialect, start) : 0);
    if (dialect->labels && past_label(start, 0))
        read_labelled(rows, row, start);
    else
        read_cells(rows,
                   row->comment || dialect->labels ? &(struct dialect){.typed = true} : dialect,
                   row);
    /* A comment that has been through a spreadsheet may come back in quotes. */
    if (row->filled == 1 && strncmp(row->cells[0].text, "# ", 2) == 0)
        row->comment = true;
    rows->next += *rows->next == '\r';
    rows->next += *rows->next == '\n';
    rows->line++;
    return true;
}
