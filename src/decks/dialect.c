#include "decks/dialect.h"

#include "concentration/base/alloc.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* In a tie, the earlier wins. */
static const struct {
    const char *text;
    const char *anki_name;
    bool typed;
} separators[] = {
    {"\t", "tab", false},      {"|", "pipe", false}, {"│", NULL, false},   {"║", NULL, false},
    {" -> ", NULL, true},      {" → ", NULL, true},  {" => ", NULL, true}, {" = ", NULL, true},
    {";", "semicolon", false}, {" - ", NULL, true},  {"::", NULL, true},   {",", "comma", false},
    {": ", NULL, true},        {"  ", NULL, true},
};

/* The first four name a column that holds no face. */
static const char *const declarations[] = {
    "#guid column:", "#notetype column:", "#deck column:", "#tags column:", "#separator:", "#html:",
    "#columns:",     "#notetype:",        "#deck:",        "#tags:",        "#if matches:"};
enum { DECLARES_SEPARATOR = 4, DECLARES_HTML };

static int find_declaration(const char *line)
{
    int index = LENGTH(declarations) - 1;
    while (index >= 0 && strncasecmp(line, declarations[index], strlen(declarations[index])) != 0)
        index--;
    return index;
}

bool dialect_is_declaration(const char *comment)
{
    return find_declaration(comment) >= 0;
}

static void set_separator(struct dialect *dialect, const char *name)
{
    const char *text = strcasecmp(name, "space") == 0   ? " "
                       : strcasecmp(name, "colon") == 0 ? ":"
                       : strcmp(name, "\\t") == 0       ? "\t"
                                                        : name;
    dialect->typed = false;
    for (int i = 0; i < LENGTH(separators); i++) {
        if (strcmp(separators[i].text, name) == 0 ||
            (separators[i].anki_name && strcasecmp(separators[i].anki_name, name) == 0)) {
            text = separators[i].text;
            dialect->typed = separators[i].typed;
        }
    }
    text_copy(dialect->separator, SEPARATOR_SIZE, text);
}

/* Returns whether Anki has said if the fields are HTML. */
static bool read_declarations(struct dialect *dialect, struct rows *rows)
{
    struct rows ahead = *rows;
    struct row row;
    bool html_declared = false;
    while (rows_next(&ahead, &(struct dialect){0}, &row)) {
        struct phrase line =
            phrase_format("%.*s", smaller((int)row.cells[0].length, 200), row.cells[0].text);
        int index = find_declaration(line.text);
        const char *value = line.text + (index < 0 ? 0 : strlen(declarations[index]));
        /* Excel writes "sep=;". */
        if (row.line == 1 && strncmp(line.text, "sep=", 4) == 0 && line.text[4]) {
            set_separator(dialect, (char[]){line.text[4], '\0'});
            *rows = ahead;
        } else if (!row.comment) {
            break;
        }
        dialect->anki |= index >= 0;
        html_declared |= index == DECLARES_HTML;
        if (index == DECLARES_HTML)
            dialect->html = strncmp(value, "true", 4) == 0;
        else if (index == DECLARES_SEPARATOR) /* "#separator:;", or a padded "#separator:Comma,," */
            set_separator(dialect,
                          isalpha((unsigned char)*value)
                              ? phrase_format("%.*s", (int)strcspn(value, "\t,; "), value).text
                              : value);
        else if (index >= 0 && index < DECLARES_SEPARATOR) /* "#tags column:3" */
            dialect->other_columns |= UINT64_C(1) << (strtoul(value, NULL, 10) - 1) % 64;
    }
    return html_declared;
}

struct evenness {
    int rows;  /* that have anything in them */
    int cut;   /* those that have the separator at all */
    int even;  /* those that have `cells` cells */
    int cells; /* the commonest number of cells in a row */
};

/* A separator is likely to be only punctuation inside "yes, please", [[a|b]] or {{c1::a}}. */
static bool cuts_quotation(const struct row *row)
{
    for (int i = 0; i < smaller(row->count, MAX_LIST_COLUMNS); i++) {
        const struct list_cell *cell = &row->cells[i];
        bool quote = false, brackets = false;
        for (const char *at = cell->text; at < cell->text + cell->length; at++) {
            quote ^= *at == '"';
            brackets ^= at[0] == at[1] && strchr("[]{}", *at) && !cell->quoted;
        }
        if (quote || brackets)
            return true;
    }
    return false;
}

static struct evenness measure_evenness(struct rows rows, const struct dialect *dialect)
{
    struct evenness evenness = {.cells = 1};
    int rows_with[MAX_LIST_COLUMNS + 1] = {0};
    struct row row;
    while (evenness.rows < SAMPLE_ROWS && rows_next(&rows, dialect, &row)) {
        if (row.comment || row.rule || row.filled == 0)
            continue;
        int cells = smaller(row.count, MAX_LIST_COLUMNS);
        evenness.rows++;
        evenness.cut += row.count > 1;
        if (row.filled > 1 && (dialect->separator[0] == '\t' || !cuts_quotation(&row)) &&
            ++rows_with[cells] > evenness.even)
            evenness = (struct evenness){evenness.rows, evenness.cut, rows_with[cells], cells};
    }
    return evenness;
}

static bool has_near_start(const char *text, const char *sign)
{
    return memmem(text, strnlen(text, 8192), sign, strlen(sign)) != NULL;
}

/* A rule between bars makes a table, however much prose stands around it. */
static const char *bar_of_table(struct rows rows)
{
    struct row row;
    while (rows.line < SAMPLE_ROWS && rows_next(&rows, &(struct dialect){.separator = "|"}, &row))
        if (row.rule && row.cells[0].text[0] != '<' &&
            (row.count > 1 || row.cells[0].text[0] == '+'))
            return has_near_start(rows.next, "|") ? "|" : "";
    return "";
}

static void choose_separator(struct dialect *dialect, struct rows rows, char rival[SEPARATOR_SIZE])
{
    struct evenness all[LENGTH(separators)];
    int best = 0;
    for (int i = 0; i < LENGTH(separators); i++) {
        set_separator(dialect, separators[i].text);
        all[i] = measure_evenness(rows, dialect);
        /* Two blanks in a few rows are a slip of the hand. */
        if (strcmp(dialect->separator, "  ") == 0 && 2 * all[i].even <= all[i].rows)
            all[i].even = 0;
        /* Nobody types a tab as punctuation, so it counts double. */
        if (all[i].even > all[best].even * (best == 0 ? 2 : 1))
            best = i;
    }
    bool splits = all[best].even > 0 && 3 * all[best].even >= all[best].rows;
    set_separator(dialect, splits ? separators[best].text : "");
    for (int i = LENGTH(separators) - 1; splits && i >= 0; i--)
        /* One mark inside another, as ": " is in ":: ", is no rival; nor are blanks. */
        if (i != best && all[i].even >= all[best].even && separators[i].text[1] != ' ')
            text_copy(rival, SEPARATOR_SIZE, separators[i].text);
}

/* For a list that no usual separator splits. A spreadsheet may have added empty cells ("dog,,"), or
 * the first mark in each row may be the owner's own separator ("dog::Hund", "dog=Hund"). A mark
 * that could be part of a face ("and/or", "3:15") only becomes the rival. */
static void try_other_marks(struct dialect *dialect, struct rows rows, char rival[SEPARATOR_SIZE])
{
    static const char marks[] = "\t,;/=:~_@*+<>|-";
    struct dialect trial = {0};
    struct row row = {0};
    for (struct rows ahead = rows;
         rows_next(&ahead, dialect, &row) && (row.comment || row.filled == 0);)
        continue;
    const char *line = row.filled > 0 ? row.cells[0].text : "";
    size_t start = strcspn(line, marks);
    if (start >= row.cells[0].length)
        return;
    size_t length = strchr("\t,;", line[start]) ? 1 : strspn(line + start, marks + 3);
    text_copy(trial.separator, length < SEPARATOR_SIZE ? length + 1 : SEPARATOR_SIZE, line + start);

    struct evenness evenness = measure_evenness(rows, &trial);
    if (strchr("\t,;", line[start]) && 2 * evenness.cut >= evenness.rows)
        text_copy(dialect->separator, SEPARATOR_SIZE, trial.separator);
    else if (evenness.even > 1 && 5 * evenness.even >= 4 * evenness.rows)
        text_copy(length > 1 ||
                          ((strchr("=:", line[start]) || strncmp(line + start, "/ ", 2) == 0) &&
                           !isdigit((unsigned char)*line))
                      ? dialect->separator
                      : rival,
                  SEPARATOR_SIZE, trial.separator);
}

int dialect_find(struct dialect *dialect, struct rows *rows, const char *asked,
                 char rival[SEPARATOR_SIZE])
{
    static const char *const signs[] = {"[sound:", "{{c1::", "<br",    "</div>",
                                        "</span>", "</b>",   "&nbsp;", "<img "};
    bool html_declared = read_declarations(dialect, rows);
    const char *bar = dialect->anki ? "" : bar_of_table(*rows);
    struct evenness labelled = measure_evenness(*rows, &(struct dialect){.labels = true});
    dialect->labels = !*asked && !dialect->anki && labelled.even > 1 &&
                      10 * labelled.even >= labelled.rows && !has_near_start(rows->next, "\nB:");
    if (*asked || *bar || dialect->labels)
        set_separator(dialect, *asked ? asked : dialect->labels ? "A:" : bar);
    if (!dialect->separator[0])
        choose_separator(dialect, *rows, rival);
    if (!*asked && (!dialect->separator[0] || dialect->separator[0] == ':') &&
        has_near_start(rows->next, "{{c1::"))
        set_separator(dialect, "\t");
    if (!dialect->separator[0])
        try_other_marks(dialect, *rows, rival);
    /* Anki's older exports declare nothing, so they are known by their markup. */
    for (int i = 0;
         i < LENGTH(signs) && !html_declared && (dialect->separator[0] == '\t' || dialect->anki);
         i++)
        if (has_near_start(rows->next, signs[i]))
            dialect->anki = dialect->html = true;
    dialect->table = (*bar && *dialect->separator == '|') || strcmp(dialect->separator, "│") == 0 ||
                     strcmp(dialect->separator, "║") == 0;
    dialect->html |= dialect->table ||
                     (strcmp(dialect->separator, "::") == 0 && has_near_start(rows->next, "</"));

    int cells = measure_evenness(*rows, dialect).cells;
    dialect->most_cells = dialect->typed ? cells : 0;
    return cells;
}

struct rows dialect_skip_front_matter(const char *text)
{
    const char *key = text + strspn(text, "-\r\n");
    const char *end = strncmp(text, "---", 3) == 0 && key[strcspn(key, ": \n")] == ':'
                          ? strstr(key, "\n---")
                          : NULL;
    if (!end || !end[strspn(end, "- \r\n")])
        return (struct rows){text, 1};
    return (struct rows){end + 1, rows_line_at(text, end + 1)};
}

char *dialect_split_rows(const char *text)
{
    size_t length = strcspn(text, "\r\n");
    int rows = 1;
    int with_separator = 0;
    if (text[length + strspn(text + length, "\r\n")])
        return NULL;
    char *copy = alloc_check(strdup(text));
    for (char *row = copy, *end = NULL; (end = strchr(row, ';')); row = end + 1, rows++) {
        with_separator += strcspn(row, "\t,-;") < (size_t)(end - row);
        *end = '\n';
    }
    if (with_separator > 0 && 2 * with_separator >= rows - 1)
        return copy;
    free(copy);
    return NULL;
}
