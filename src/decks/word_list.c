#include "concentration/decks/word_list.h"

#include "concentration/base/alloc.h"
#include "concentration/decks/images.h"
#include "decks/columns.h"
#include "decks/markup.h"
#include "decks/verdict.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { SHORTEST_WRAPPED = 24, PAST_EVERY_COLUMN = INT16_MAX };

struct reader {
    struct dialect dialect;
    const struct deck_settings *settings;
    struct reading *reading;
    struct sample *sample;
    int chosen[MAX_SET_SIZE]; /* the columns of the table that is being read */
    int first_line;           /* the first after any titles */
    struct list_cell header;  /* its whole line, since some files repeat it */
    bool continues; /* a line with no separator goes on from the one before, as in Quizlet */
    bool ragged;    /* a row may have more cells than most */

    int flaws[FLAW_COUNT];
    struct buffer cell;  /* the text of the cell being read */
    struct buffer image; /* the image that this cell names */
    struct buffer faces; /* as deck_adopt takes them */
    struct path folder;
    bool has_images; /* one was found, so "x.png" now names an image even if it is missing */
};

const char *word_list_flaw(enum flaw flaw)
{
    static const char *const reasons[FLAW_COUNT] = {
        [FLAW_MISSING] =
            N_("a card's text is missing, or the separator is not as in the other rows"),
        [FLAW_NO_IMAGE] =
            N_("an image is not beside the file; Anki keeps them in collection.media"),
        [FLAW_TOO_LONG] = N_("a face is longer than the limit of 300 characters"),
        [FLAW_EXTRA_CELLS] =
            N_("it has more cells than most rows; quote a face that has the separator in it"),
        [FLAW_TOO_WIDE] = N_("it has more columns than the limit of 32"),
        [FLAW_OPEN_QUOTE] = N_("a quote opens and is not closed"),
        [FLAW_COMMENT] =
            N_("it starts with #, which makes it a comment; quote the face if it is one"),
    };
    return _(reasons[flaw]);
}

static bool check_encoding(const char *text, size_t length, const char *path, struct fault *fault)
{
    const char *at = text + text_valid_length(text);
    if (at == text + length)
        return true;
    bool utf16 = strncmp(text, "\xFF\xFE", 2) == 0 || strncmp(text, "\xFE\xFF", 2) == 0;
    return fault_set(
        fault,
        utf16 ? _("%s:%d: the file is not UTF-8 text: it is UTF-16; save it as CSV UTF-8")
        : *at
            ? _("%s:%d: the file is not UTF-8 text: it has another encoding; save it as CSV UTF-8")
            : _("%s:%d: the file is not UTF-8 text: it has NUL bytes; save it as CSV UTF-8"),
        path, rows_line_at(text, at));
}

/* Lines that hold no set count towards no other limit, yet each is read once for every separator
 * that is tried. */
static bool check_lines(const char *text, size_t length, const char *path, struct fault *fault)
{
    return length == 0 || rows_line_at(text, text + length - 1) <= MAX_DECK_LINES ||
           fault_set(fault, _("%s: the file has more lines than the limit of %d"), path,
                     MAX_DECK_LINES);
}

static struct list_cell cell_at(const struct reader *reader, const struct row *row, int column)
{
    return column < row->count ? markup_drop_front(&reader->dialect, row->cells[column])
                               : (struct list_cell){.text = ""};
}

/* Leaves the text in `reader->cell`. */
static void strip_cell(struct reader *reader, struct list_cell cell, enum cloze_side side)
{
    reader->cell.length = 0;
    markup_strip(&reader->dialect, cell, side, &reader->cell);
}

static bool find_image(struct reader *reader, const char *image)
{
    bool found = images_is_name(image) && images_exists(&reader->folder, image);
    reader->has_images |= found;
    return found;
}

/* The image that the cell just stripped names: "" if none, and NULL if its <img> is not there. A
 * cell that is only a file's name is emptied. */
static const char *take_image(struct reader *reader, struct list_cell cell)
{
    struct buffer *text = &reader->cell;
    struct buffer *image = &reader->image;
    if (markup_image(&reader->dialect, cell, image))
        return find_image(reader, image->bytes) ||
                       (markup_decode_address(image->bytes) && find_image(reader, image->bytes))
                   ? image->bytes
                   : NULL;
    while (text->length > 0 && text->bytes[text->length - 1] == ' ')
        text->bytes[--text->length] = '\0';
    if (reader->has_images ? !images_is_name(text->bytes) : !find_image(reader, text->bytes))
        return "";
    image->length = 0;
    buffer_add(image, text->bytes, text->length);
    text->bytes[text->length = 0] = '\0';
    return image->bytes;
}

static int find_cloze(const struct reader *reader, const struct row *row)
{
    for (int column = 0; column < smaller(row->count, MAX_LIST_COLUMNS); column++)
        if (markup_has_cloze(&reader->dialect, row->cells[column]))
            return column;
    return -1;
}

/* Whether `row`, which `rows` has just passed, heads a Markdown table. A box has rules with
 * corners. */
static bool starts_table(const struct reader *reader, const struct row *row, struct rows rows)
{
    struct row next;
    return reader->dialect.table && row->count > 1 && !row->rule &&
           rows_next(&rows, &reader->dialect, &next) && next.rule && next.count > 1 &&
           !memchr(next.cells[0].text, '+', next.cells[0].length);
}

/* In a file of tables, all but their rows is prose. */
static bool is_data(const struct reader *reader, const struct row *row)
{
    return !row->comment && !row->rule && row->filled > 0 &&
           (row->count > 1 || !(reader->dialect.table || reader->dialect.labels) ||
            reader->reading->column_count == 1);
}

/* Stops at the next table. Returns whether blanks follow the file's separators. */
static bool take_sample(struct reader *reader, struct rows rows, struct sample *sample)
{
    struct row row;
    int spaced = 0;
    while (sample->rows < SAMPLE_ROWS && rows_next(&rows, &reader->dialect, &row)) {
        struct sample_row *kept = &sample->row[sample->rows];
        bool ruled = starts_table(reader, &row, rows);
        if (ruled && sample->rows > 0)
            break;
        if (!is_data(reader, &row))
            continue;
        *kept = (struct sample_row){.ruled = ruled};
        kept->line = row.line;
        kept->cloze = find_cloze(reader, &row) >= 0;
        kept->regular = kept->cloze || (row.filled >= smaller(sample->columns, 2) &&
                                        2 * row.count > sample->columns);
        for (int column = 0; column < smaller(sample->columns, row.count); column++) {
            strip_cell(reader, cell_at(reader, &row, column), CLOZE_QUESTION);
            const char *image = take_image(reader, cell_at(reader, &row, column));
            kept->too_long[column] =
                text_clean(kept->cells[column], PREVIEW_SIZE, reader->cell.bytes) > MAX_FACE_LENGTH;
            kept->image[column] = image && *image;
            if (kept->image[column] && !*kept->cells[column])
                text_clean(kept->cells[column], PREVIEW_SIZE, image);
        }
        /* A box may have a rule under every row, so its header is known by a "Meaning". */
        kept->ruled |= reader->dialect.table && sample->rows == 0 &&
                       isupper((unsigned char)*kept->cells[1]) && header_is_answer(kept->cells[1]);
        spaced += row.count == sample->columns && row.count > 1 && row.cells[1].spaced;
        sample->rows++;
    }
    return 4 * spaced >= sample->rows;
}

/* In a typed list, a line goes on from the one before if it is indented, or if that one is long:
 * twice as long before a capital, which may start a heading. Obsidian's cards and columns that are
 * lined up need the indent. */
static bool may_wrap(const struct reader *reader, const char *line)
{
    const char *separator = reader->dialect.separator;
    size_t shortest = isupper((unsigned char)*line) ? 2 * SHORTEST_WRAPPED : SHORTEST_WRAPPED;
    return !reader->dialect.typed || *line == ' ' || *line == '\t' ||
           (reader->cell.length >= shortest && separator[0] != separator[1] &&
            rows_skip_bullet(line) == line);
}

/* The cell of `next` that goes on from `column` of `row`, or NULL. In a drawn box, such a line has
 * no front. */
static const struct list_cell *continuation(const struct reader *reader, const struct row *row,
                                            const struct row *next, int column)
{
    int front = reader->chosen[0];
    if (!is_data(reader, next))
        return NULL;
    if (reader->dialect.table)
        return front < column && column < next->used && next->cells[front].length == 0
                   ? &next->cells[column]
                   : NULL;
    return column == 1 && row->count == 2 && next->count == 1 ? next->cells : NULL;
}

static void add_continuations(struct reader *reader, const struct row *row, int column,
                              struct rows *rows)
{
    struct row next;
    const struct list_cell *cell = NULL;
    for (struct rows ahead = *rows;
         may_wrap(reader, ahead.next) && rows_next(&ahead, &reader->dialect, &next) &&
         (cell = continuation(reader, row, &next, column));
         *rows = ahead) {
        buffer_add(&reader->cell, " ", 1);
        markup_strip(&reader->dialect, *cell, CLOZE_QUESTION, &reader->cell);
        if (reader->reading->joined++ == 0)
            reader->reading->first_joined = next.line;
    }
}

static enum flaw add_face(struct reader *reader, const char *image)
{
    char face[FACE_SIZE];
    int length = text_clean(face, sizeof face, reader->cell.bytes);
    if (length == 0 && image && *image)
        face_name_image(image, face);
    buffer_add(&reader->faces, face, strlen(face) + 1);
    buffer_add(&reader->faces, image ? image : "", (image ? strlen(image) : 0) + 1);
    if (!*face)
        return image ? FLAW_MISSING : FLAW_NO_IMAGE;
    return length > MAX_FACE_LENGTH ? FLAW_TOO_LONG : FLAW_NONE;
}

static enum flaw flaw_of_shape(const struct reader *reader, const struct row *row)
{
    int columns = reader->reading->column_count;
    if (row->open_quote)
        return FLAW_OPEN_QUOTE;
    if (row->used <= columns || reader->ragged)
        return FLAW_NONE;
    return columns == MAX_LIST_COLUMNS ? FLAW_TOO_WIDE : FLAW_EXTRA_CELLS;
}

static enum flaw add_set(struct reader *reader, const struct row *row, struct rows *rows)
{
    const struct reading *reading = reader->reading;
    int cloze = reading->width == MIN_SET_SIZE ? find_cloze(reader, row) : -1;
    size_t before = reader->faces.length;
    enum flaw flaw = flaw_of_shape(reader, row);

    for (int side = 0; side < reading->width && !flaw; side++) {
        struct list_cell cell = cell_at(reader, row, cloze >= 0 ? cloze : reader->chosen[side]);
        strip_cell(reader, cell, cloze >= 0 && side ? CLOZE_ANSWER : CLOZE_QUESTION);
        const char *image = cloze >= 0 && side ? "" : take_image(reader, cell);
        if (reader->continues && (!reader->dialect.table || side == reading->width - 1))
            add_continuations(reader, row, reader->chosen[side], rows);
        flaw = add_face(reader, image);
    }
    if (flaw)
        reader->faces.length = before;
    return flaw;
}

static bool comment_looks_like_set(const struct reader *reader, const struct row *comment)
{
    struct rows rest = {comment->cells[0].text + 1, 0};
    struct row row;
    if (dialect_is_declaration(comment->cells[0].text) || *rest.next == '#' ||
        !rows_next(&rest, &reader->dialect, &row))
        return false;
    if (reader->reading->column_count == 1)
        return row.filled > 0 && comment->cells[0].text[1] != ' ';
    return row.count == reader->reading->column_count && row.filled >= 2;
}

/* Chooses the columns of a later table by its own header, unless the user has chosen. */
static void take_up_table(struct reader *reader, struct rows rows, int columns)
{
    struct reading own = {.has_header = true};
    reader->sample->rows = 0;
    reader->sample->columns = smaller(columns, MAX_LIST_COLUMNS);
    take_sample(reader, rows, reader->sample);
    if (reader->sample->rows == 0 ||
        !columns_choose(reader->sample, 0, reader->settings, &own, &(struct fault){0}))
        return;
    /* The rows of a table that is too narrow lack a face. */
    for (int side = 0; side < MAX_SET_SIZE; side++)
        reader->chosen[side] = side < own.width ? own.chosen[side] : PAST_EVERY_COLUMN;
}

static bool is_repeated_header(const struct reader *reader, const struct row *row)
{
    return reader->header.length > 0 &&
           strncmp(row->cells[0].text, reader->header.text, reader->header.length) == 0 &&
           strchr("\r\n", row->cells[0].text[reader->header.length]);
}

static void note_skip(struct reader *reader, int line, enum flaw flaw)
{
    struct reading *reading = reader->reading;
    reading->skips = alloc_extend(reading->skips, reading->skip_count, sizeof *reading->skips);
    reading->skips[reading->skip_count++] = (struct skip){line, flaw};
}

static bool read_sets(struct reader *reader, struct rows rows, bool tight, const char *path,
                      struct fault *fault)
{
    struct reading *reading = reader->reading;
    struct dialect tight_dialect = reader->dialect;
    struct row row;
    tight_dialect.tight = true;
    for (struct rows start = rows; rows_next(&rows, &reader->dialect, &row); start = rows) {
        enum flaw flaw = FLAW_NONE;
        if (tight && row.used > reading->column_count && !row.comment) {
            rows = start;
            rows_next(&rows, &tight_dialect, &row);
        }
        if (reading->has_header && row.line == reader->first_line)
            reader->header = (struct list_cell){.text = row.cells[0].text,
                                                .length = strcspn(row.cells[0].text, "\r\n")};
        if (row.comment)
            flaw = comment_looks_like_set(reader, &row) ? FLAW_COMMENT : FLAW_NONE;
        else if (row.line > reader->first_line && starts_table(reader, &row, rows))
            take_up_table(reader, start, row.used);
        else if (is_data(reader, &row) && row.line >= reader->first_line + reading->has_header &&
                 !is_repeated_header(reader, &row))
            reading->sets += !(flaw = add_set(reader, &row, &rows));
        if (flaw)
            note_skip(reader, row.line, flaw);
        /* Prose after a "# " is no sign that the file has been misunderstood. */
        reader->flaws[flaw] += flaw != FLAW_COMMENT || row.cells[0].text[1] != ' ';
        if (reading->sets > MAX_DECK_SETS)
            return fault_set(fault, _("%s:%d: the deck has more sets than the limit of %d"), path,
                             row.line, MAX_DECK_SETS);
    }
    return true;
}

static bool check_mostly_usable(const struct reader *reader, const char *path, struct fault *fault)
{
    const struct reading *reading = reader->reading;
    const struct skip *first = reading->skips;
    enum flaw worst = FLAW_MISSING;
    int unusable = 0;
    for (enum flaw flaw = FLAW_MISSING; flaw < FLAW_COUNT; flaw++) {
        unusable += reader->flaws[flaw];
        worst = reader->flaws[flaw] > reader->flaws[worst] ? flaw : worst;
    }
    if (unusable <= reading->sets)
        return reading->sets > 0 ||
               fault_set(fault, _("%s: the file has no sets; write one on each line"), path);
    while (first->flaw != worst)
        first++;
    return fault_set(fault, _("%s:%d: %s (%d of the %d rows cannot be used)"), path, first->line,
                     word_list_flaw(worst), unusable, unusable + reading->sets);
}

static bool read_list(struct reader *reader, struct rows rows, const char *path,
                      const struct deck_settings *settings, struct fault *fault)
{
    struct reading *reading = reader->reading;
    struct sample *sample = reader->sample;
    const char *suffix = strrchr(path, '.');
    int first = 0;

    reading->column_count = sample->columns =
        dialect_find(&reader->dialect, &rows, settings->separator, reading->rival);
    sample->anki = reader->dialect.anki;
    sample->other_columns = reader->dialect.other_columns;
    bool spaced = take_sample(reader, rows, sample);
    /* Labelled questions need no header. */
    bool headless = reader->dialect.labels && settings->header != HEADER_YES;
    reading->has_header = header_find(sample, headless ? HEADER_NO : settings->header, &first) >= 0;
    bool chosen = columns_choose(sample, first, settings, reading, fault);
    if (reading->width == 1 && !*settings->columns && sample->row[first].cloze)
        reading->width = MIN_SET_SIZE;

    text_copy(reading->separator, SEPARATOR_SIZE,
              sample->columns > 1 ? reader->dialect.separator : "");
    reading->titles += first;
    for (; reading->preview_rows < PREVIEW_ROWS && first + reading->preview_rows < sample->rows;
         reading->preview_rows++)
        memcpy(reading->preview[reading->preview_rows],
               sample->row[first + reading->preview_rows].cells, sizeof reading->preview[0]);
    reader->first_line = sample->row[first].line;
    reader->ragged =
        *settings->columns || reader->dialect.table || strchr("\t|", reader->dialect.separator[0]);
    bool exported = suffix && (strcmp(suffix, ".tsv") == 0 || strcmp(suffix, ".csv") == 0);
    reader->continues =
        reader->dialect.table
            ? *reading->separator != '|'
            : sample->columns == 2 &&
                  (reader->dialect.typed || (*reading->separator == '\t' && !reader->dialect.anki &&
                                             !reading->has_header && !exported));
    memcpy(reader->chosen, reading->chosen, sizeof reader->chosen);
    return chosen &&
           read_sets(reader, rows, !spaced && strchr(",;", reader->dialect.separator[0]), path,
                     fault) &&
           check_mostly_usable(reader, path, fault);
}

bool word_list_read(struct deck *deck, struct reading *reading, const char *text, size_t length,
                    const char *path, const struct deck_settings *settings, struct fault *fault)
{
    struct reader reader = {.settings = settings,
                            .reading = reading,
                            .folder = images_folder(path),
                            .sample = alloc_array(1, sizeof *reader.sample)};
    struct rows rows = dialect_skip_front_matter(text + text_byte_order_mark(text));
    char *split = strcmp(settings->separator, ";") == 0 ? NULL : dialect_split_rows(rows.next);
    /* Whoever names the separator or the columns has said that it is a table. */
    bool vouched = *settings->separator || *settings->columns;
    *reading = (struct reading){.titles = rows.line - 1};
    bool read = check_lines(text, length, path, fault) &&
                (vouched ||
                 verdict_on_format(rows.next, length - (size_t)(rows.next - text), path, fault)) &&
                check_encoding(text, length, path, fault) &&
                read_list(&reader, (struct rows){split ? split : rows.next, rows.line}, path,
                          settings, fault);
    free(split);
    free(reader.sample);
    buffer_free(&reader.cell);
    buffer_free(&reader.image);
    if (!read) {
        buffer_free(&reader.faces);
        return false;
    }

    deck->sets = reading->sets;
    deck->width = reading->width;
    deck_adopt(deck, reader.faces.bytes);
    if (*settings->columns || verdict_on_cards(deck, path, fault))
        return true;
    deck_free(deck);
    return false;
}

void word_list_free(struct reading *reading)
{
    free(reading->skips);
    reading->skips = NULL;
}
