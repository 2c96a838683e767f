#include "decks/verdict.h"

#include "concentration/base/alloc.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { LINES_LOOKED_AT = 200, BYTES_LOOKED_AT = 4096, FEWEST_JUDGED = 4 };

static const char *skip_blanks(const char *text)
{
    return text + strspn(text, " \t\r\n");
}

/* Obsidian's "?" between front and back counts for two, and a heading that asks for one. */
static int weigh_question(const char *line, size_t length)
{
    if (length == 0 || line[length - 1] != '?')
        return 0;
    return strspn(line, "?") == length ? 2 : *line == '#';
}

/* These formats show in their lines: "  answer: ...", "},", "** Front", "  - Back", "## Why?". */
static const char *name_of_nesting(const char *first)
{
    int lines = 0, keys = 0, inner_keys = 0, repeats = 0, records = 0, branches = 0, questions = 0;
    for (const char *text = first;
         *text && lines < LINES_LOOKED_AT && text - first < BYTES_LOOKED_AT;
         text += strcspn(text, "\n"), text += *text == '\n') {
        const char *start = text + strspn(text, " \t");
        bool bullet = *start && strchr("-*+", *start) && start[1] == ' ';
        const char *word = bullet ? start + 2 : start;
        size_t length = strcspn(word, " \t\r\n"), rest = strcspn(word, "\r\n");
        bool key = length > 1 && word[length - 1] == ':' && islower((unsigned char)*word);
        lines += length > 0;
        keys += key;
        inner_keys += key && start > text && !bullet;
        repeats += key && memmem(first, (size_t)(text - first), word, length);
        records += rest == 2 && strncmp(word, "},", 2) == 0;
        branches += strncmp(text, "** ", 3) == 0 || strncmp(text, "*** ", 4) == 0 ||
                    (bullet && start > text && strcspn(word, "-=:>|\t\r\n") == rest);
        questions += weigh_question(word, rest);
    }
    if (records > 1 && 20 * records >= lines)
        return "JSON";
    if (3 * keys > lines &&
        ((inner_keys > 1 && inner_keys < keys) || (repeats > 1 && 2 * repeats >= keys)))
        return "YAML";
    if (questions > 2 && 3 * questions >= lines)
        return _("a file of cards with several lines each");
    return branches > 1 && 4 * branches >= lines ? _("an outline") : NULL;
}

static const char *name_of_format(const char *text)
{
    const char *inner = text + strspn(text, "[ \t\r\n");
    const char *tag_end = *text == '<' ? text + strcspn(text, ">\t\n") : text;
    if ((*inner == '{' && *skip_blanks(inner + 1) == '"') || (*text == '[' && *inner == '"'))
        return "JSON";
    if (*tag_end == '>' &&
        (text[1] == '?' || (text[1] == '!' && text[2] != '-') ||
         (text[1] != '!' && tag_end[1] == '\n' && *skip_blanks(tag_end + 1) == '<')))
        return _("XML or HTML");
    return name_of_nesting(text);
}

bool verdict_on_format(const char *text, size_t length, const char *path, struct fault *fault)
{
    const char *ending = strrchr(path, '.') ? strrchr(path, '.') : "";
    if (strcmp(ending, ".apkg") == 0 || strcmp(ending, ".colpkg") == 0 ||
        (length > 4 && memcmp(text, "PK\3\4", 4) == 0 &&
         memmem(text, length < BYTES_LOOKED_AT ? length : BYTES_LOOKED_AT, "collection.anki", 15)))
        return fault_set(
            fault,
            _("%s: this is an Anki package (.apkg); in Anki, choose Export, Notes in Plain Text"),
            path);
    if (strncmp(text, "PK\3\4", 4) == 0 || strncmp(text, "\xD0\xCF\x11\xE0", 4) == 0)
        return fault_set(fault,
                         _("%s: this is a spreadsheet (.xlsx, .ods) or another packed file; save "
                           "it as CSV UTF-8"),
                         path);
    const char *name = name_of_format(skip_blanks(text));
    return !name ||
           fault_set(
               fault,
               _("%s: this is %s, not a table; write one set on each line, as in: dog, der Hund"),
               path, name);
}

/* A key such as "id" with its quotes, a bracket left open, or a closing tag or a comment. */
static bool is_markup(const char *face)
{
    size_t last = strlen(face) - 1;
    return (*face == '"' && face[last] == '"' && !strchr(face, ' ')) ||
           (last > 1 && strchr("{[", face[last])) || strstr(face, "</") || strstr(face, "<!--") ||
           strstr(face, "{{");
}

bool verdict_on_cards(const struct deck *deck, const char *path, struct fault *fault)
{
    int *counts = alloc_array((size_t)deck->sets * (size_t)deck->width, sizeof *counts);
    const char *seen = NULL;
    for (int side = 0; side < deck->width && deck->sets >= FEWEST_JUDGED && !seen; side++) {
        int markup = 0;
        for (int face = side; face < deck->sets * deck->width; face += deck->width) {
            markup += face < LINES_LOOKED_AT && is_markup(deck->faces[face]);
            if (5 * ++counts[deck->face_ids[face]] > 4 * deck->sets ||
                2 * markup > smaller(deck->sets, LINES_LOOKED_AT / deck->width))
                seen = deck->faces[face];
        }
        memset(counts, 0, (size_t)deck->sets * (size_t)deck->width * sizeof *counts);
    }
    free(counts);
    return !seen ||
           fault_set(fault,
                     _("%s: the cards of one column would be nearly all alike, or keys and markup, "
                       "such as: %.80s. If it is a table, choose its columns with --columns"),
                     path, seen);
}
