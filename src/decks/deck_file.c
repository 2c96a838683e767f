#include "decks/deck_file.h"

#include "concentration/base/alloc.h"
#include "concentration/base/buffer.h"
#include "concentration/cards/deck.h"
#include "decks/anki.h"
#include "decks/rows.h"

#include <stdlib.h>
#include <string.h>

struct reader {
    const char *path;
    struct anki anki;
    struct buffer cell;  /* the one being read */
    struct buffer faces; /* one after another, each with its NUL */
    int sets;
    int rows_with[MAX_SET_SIZE + 1];  /* by their number of faces */
    int first_with[MAX_SET_SIZE + 1]; /* the line of the first such row */
};

static bool check_encoding(const char *text, size_t length, const char *path, struct fault *fault)
{
    const char *at = text + text_valid_length(text);
    if (at == text + length)
        return true;

    bool utf16 = strncmp(text, "\xFF\xFE", 2) == 0 || strncmp(text, "\xFE\xFF", 2) == 0;
    const char *cause = utf16 ? "it is UTF-16"
                        : *at ? "it has another encoding"
                              : "it has NUL bytes";
    return fault_set(fault, _("%s:%d: the file is not UTF-8 text: %s; save it as CSV UTF-8"), path,
                     rows_line_at(text, at), cause);
}

static void undouble_quotes(char *text)
{
    const char *in = text;

    for (; *in; in += *in == '"' && in[1] ? 2 : 1)
        *text++ = *in;
    *text = '\0';
}

/* Returns its length in characters; an empty face is not added. */
static int add_face(struct reader *reader, const struct cell *cell)
{
    char face[FACE_SIZE];

    reader->cell.length = 0;
    buffer_add(&reader->cell, cell->text, cell->length);
    if (cell->quoted && strchr(reader->cell.bytes, '"'))
        undouble_quotes(reader->cell.bytes);
    if (reader->anki.html)
        anki_strip_markup(reader->cell.bytes);

    int length = text_clean(face, sizeof face, reader->cell.bytes);
    if (length > 0)
        buffer_add(&reader->faces, face, strlen(face) + 1);
    return length;
}

static bool add_row(struct reader *reader, const struct row *row, struct fault *fault)
{
    int faces = larger(row->count - MAX_CELLS, 0);

    for (int i = 0; i < smaller(row->count, MAX_CELLS); i++) {
        if (!anki_is_face_column(&reader->anki, row->cells[i].column))
            continue;
        int length = add_face(reader, &row->cells[i]);
        if (length > MAX_FACE_LENGTH)
            return fault_set(fault, _("%s:%d: a face has %d characters, and the limit is %d"),
                             reader->path, row->line, length, MAX_FACE_LENGTH);
        faces += length > 0;
    }
    if (faces > MAX_SET_SIZE)
        return fault_set(fault, _("%s:%d: this row has %d faces, and a set has at most %d"),
                         reader->path, row->line, faces, MAX_SET_SIZE);
    if (faces > 0 && ++reader->sets > MAX_DECK_SETS)
        return fault_set(fault, _("%s:%d: the deck has more sets than the limit of %d"),
                         reader->path, row->line, MAX_DECK_SETS);
    if (reader->rows_with[faces]++ == 0)
        reader->first_with[faces] = row->line;
    return true;
}

static bool read_rows(struct reader *reader, const char *text, struct fault *fault)
{
    /* Excel may name the separator on a first line of its own. */
    bool named = strncmp(text, "sep=", 4) == 0 && text[4] && strchr("\t;,|", text[4]) &&
                 strchr("\r\n", text[5]);
    const char name[] = {text[named ? 4 : 0], '\0'};
    struct rows rows =
        named ? rows_start(text + 5, name) : rows_start(text, rows_find_separator(text));
    struct row row;

    for (enum row_status status = ROW_READ; (status = rows_next(&rows, &row)) != ROW_END;) {
        if (status == ROW_OPEN_QUOTE)
            return fault_set(fault, _("%s:%d: a quote opens here and is not closed"), reader->path,
                             row.line);
        if (row.comment)
            anki_read_header(&reader->anki, row.comment);
        else if (!add_row(reader, &row, fault))
            return false;
    }
    return reader->sets > 0 ||
           fault_set(fault, _("%s: the file has no sets; write one on each line"), reader->path);
}

/* The faces in each row. Where rows differ, the blame goes to the first that is unlike most. */
static bool find_width(const struct reader *reader, int *width, struct fault *fault)
{
    int odd = 0;

    *width = 1;
    for (int faces = 2; faces <= MAX_SET_SIZE; faces++)
        if (reader->rows_with[faces] > reader->rows_with[*width] ||
            (reader->rows_with[faces] == reader->rows_with[*width] &&
             (*width == 1 || reader->first_with[faces] < reader->first_with[*width])))
            *width = faces;
    for (int faces = 1; faces <= MAX_SET_SIZE; faces++)
        if (faces != *width && reader->rows_with[faces] > 0 &&
            (odd == 0 || reader->first_with[faces] < reader->first_with[odd]))
            odd = faces;
    if (odd == 0)
        return true;

    const char *advice = odd > *width ? "put quotes round a face that has a separator in it"
                                      : "add what is missing, or remove the row";
    if (reader->first_with[odd] < reader->first_with[*width])
        advice = "if it is a title, remove it or start it with #";
    return fault_set(fault, _("%s:%d: this row has %d face%s and line %d has %d; %s"), reader->path,
                     reader->first_with[odd], odd, odd == 1 ? "" : "s", reader->first_with[*width],
                     *width, advice);
}

bool deck_file_parse(struct deck *deck, const char *text, size_t length, const char *path,
                     struct fault *fault)
{
    size_t mark = text_byte_order_mark(text);
    struct reader reader = {.path = path};
    int width = 0;
    bool read = check_encoding(text, length, path, fault) &&
                read_rows(&reader, text + mark, fault) && find_width(&reader, &width, fault);

    buffer_free(&reader.cell);
    if (!read) {
        buffer_free(&reader.faces);
        return false;
    }
    deck->kind = FACE_TEXT;
    deck->sets = reader.sets;
    deck->width = width;
    deck->storage = reader.faces.bytes;
    deck->faces = alloc_array((size_t)deck->sets * (size_t)width, sizeof *deck->faces);

    const char *face = deck->storage;
    for (int i = 0; i < deck->sets * width; i++, face += strlen(face) + 1)
        deck->faces[i] = face;
    deck_index(deck);
    return true;
}
