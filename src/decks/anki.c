#include "decks/anki.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_COLUMN = 63 };

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

void anki_read_header(struct anki *anki, const char *comment)
{
    static const char *const headers[] = {
        "guid column:", "notetype column:", "deck column:", "tags column:"};

    anki->html |= starts_with(comment, "html:true");
    for (int i = 0; i < LENGTH(headers); i++) {
        long column =
            starts_with(comment, headers[i]) ? strtol(comment + strlen(headers[i]), NULL, 10) : 0;
        if (column >= 1 && column <= MAX_COLUMN)
            anki->other_columns |= UINT64_C(1) << column;
    }
}

bool anki_is_face_column(const struct anki *anki, int column)
{
    return column > MAX_COLUMN || !(anki->other_columns >> column & 1);
}

/* What stands for the markup at `*text`, which it steps past; NULL if there is none. */
static const char *read_markup(const char **text)
{
    static const struct {
        const char *start;
        char end;
        const char *meaning;
    } markups[] = {
        {"<br", '>', " "},   {"<div", '>', " "},   {"</div", '>', " "},   {"<li", '>', " "},
        {"<", '>', ""},      {"[sound:", ']', ""}, {"&nbsp;", ';', " "},  {"&amp;", ';', "&"},
        {"&lt;", ';', "<"},  {"&gt;", ';', ">"},   {"&quot;", ';', "\""}, {"&#x27;", ';', "'"},
        {"&#39;", ';', "'"}, {"&apos;", ';', "'"},
    };

    for (int i = 0; i < LENGTH(markups); i++) {
        if (starts_with(*text, markups[i].start)) {
            /* Markup never runs past the next '<', which also keeps the search short. */
            const char *end =
                *text + 1 + strcspn(*text + 1, (char[]){markups[i].end, '<', '[', '\0'});
            if (*end != markups[i].end)
                return NULL;
            *text = end + 1;
            return markups[i].meaning;
        }
    }
    return NULL;
}

void anki_strip_markup(char *field)
{
    const char *in = field;

    while (*in) {
        const char *meaning = strchr("<[&", *in) ? read_markup(&in) : NULL;
        if (!meaning)
            *field++ = *in++;
        else if (*meaning)
            *field++ = *meaning;
    }
    *field = '\0';
}
