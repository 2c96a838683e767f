#include "decks/markup.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* No piece of markup is searched for further than this, so that reading takes linear time. */
enum { LONGEST_MARKUP = 4096, FIRST_LATIN_1 = 0xA0 };

struct slice {
    const char *at, *end;
};

static bool starts_with(struct slice slice, const char *text)
{
    return (size_t)(slice.end - slice.at) >= strlen(text) &&
           strncasecmp(slice.at, text, strlen(text)) == 0;
}

/* Just past the next `text`, or NULL. */
static const char *find_past(struct slice slice, const char *text)
{
    size_t room = (size_t)(slice.end - slice.at);
    const char *found =
        memmem(slice.at, room < LONGEST_MARKUP ? room : LONGEST_MARKUP, text, strlen(text));
    return found ? found + strlen(text) : NULL;
}

/* Each read_ function returns the end of its markup, or NULL if it is only text. This one reads
 * "&amp;", "&eacute;", "&#233;" or "&#xE9;". */
static const char *read_entity(struct slice slice, struct buffer *out)
{
    static const char latin_1[] =
        " nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg "
        "plusmn sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 "
        "iquest Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave "
        "Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute "
        "Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil egrave "
        "eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml "
        "divide oslash ugrave uacute ucirc uuml yacute thorn yuml ";
    static const char others[] =
        " amp & lt < gt > quot \" apos ' lsquo ‘ rsquo ’ ldquo “ rdquo ” bdquo „ ndash – mdash — "
        "hellip … euro € oelig œ OElig Œ bull • rarr → larr ← ";
    size_t length =
        strspn(slice.at + 1, "#abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789");
    const char *end = slice.at + length + 2;
    if (length < 2 || length > 8 || end > slice.end || end[-1] != ';')
        return NULL;

    struct phrase name = phrase_format(" %.*s ", (int)length, slice.at + 1);
    const char *other = strstr(others, name.text);
    const char *latin = strstr(latin_1, name.text);
    /* The names are in the order of their codes, so counting blanks gives the code. */
    long code = latin ? FIRST_LATIN_1 : 0;
    for (const char *at = latin_1; latin && at < latin; at++)
        code += *at == ' ';
    if (name.text[1] == '#')
        code = tolower((unsigned char)name.text[2]) == 'x' ? strtol(name.text + 3, NULL, 16)
                                                           : strtol(name.text + 2, NULL, 10);
    if (other)
        buffer_add(out, other + length + 2, strcspn(other + length + 2, " "));
    else if (code > 0)
        buffer_format(out, "%s", text_of_character(code).text);
    return other || code > 0 ? end : NULL;
}

/* "<b>" leaves nothing, and "<br>" or "</div>" a blank. */
static const char *read_tag(struct slice slice, struct buffer *out)
{
    /* What is between these is not shown. */
    static const char *const hidden[][2] = {{"<!--", "-->"},
                                            {"<style", "</style>"},
                                            {"<script", "</script>"},
                                            {"<rt", "</rt>"},
                                            {"<rp", "</rp>"}};
    static const char blocks[] =
        " br p div li ul ol tr td th hr h1 h2 h3 h4 dd dt table blockquote pre ";
    for (int i = 0; i < LENGTH(hidden); i++)
        if (starts_with(slice, hidden[i][0]))
            return find_past(slice, hidden[i][1]);

    const char *name = slice.at + 1 + (slice.at[1] == '/');
    const char *end = isalpha((unsigned char)*name) ? find_past(slice, ">") : NULL;
    if (end &&
        strcasestr(blocks, phrase_format(" %.*s ", (int)strcspn(name, " />\t\r\n"), name).text))
        buffer_add(out, " ", 1);
    return end;
}

/* Drops a sound, "[sound:dog[1].mp3]", or the reading after kanji, as in "犬[いぬ]". */
static const char *read_brackets(struct slice slice, struct buffer *out)
{
    const char *end = find_past(slice, "]");
    if (starts_with(slice, "[sound:")) {
        for (const char *open = slice.at;
             end && (open = memchr(open + 1, '[', (size_t)(end - open - 1))) &&
             end - slice.at < LONGEST_MARKUP;)
            end = find_past((struct slice){end, slice.end}, "]");
        return end;
    }
    if (!end || out->length == 0 || !text_is_wide(slice.at + 1) ||
        !(out->bytes[out->length - 1] & 0x80))
        return NULL;
    /* In "私の 犬[いぬ]" the blank only marks where the kanji start, so it goes too. */
    char *word = out->bytes + out->length;
    while (word > out->bytes && word[-1] & 0x80 && out->bytes + out->length - word < FACE_SIZE)
        word--;
    if (word - 1 > out->bytes && word[-1] == ' ' && word[-2] & 0x80)
        memmove(word - 1, word, (size_t)(out->bytes + out->length-- - word) + 1);
    return end;
}

static void strip_plain(const struct dialect *dialect, struct slice slice, bool quoted,
                        struct buffer *out)
{
    while (slice.at < slice.end) {
        const char *end = NULL;
        if (dialect->html && *slice.at == '<')
            end = read_tag(slice, out);
        else if (dialect->html && *slice.at == '&')
            end = read_entity(slice, out);
        else if (dialect->anki && *slice.at == '[')
            end = read_brackets(slice, out);
        else if ((dialect->typed || dialect->separator[0] == '|') && starts_with(slice, "**"))
            end = slice.at + 2;
        if (!end) {
            for (end = slice.at + 1; end < slice.end && *slice.at != '"' && *end != '"' &&
                                     *end != '<' && *end != '&' && *end != '[' && *end != '*';)
                end++;
            buffer_add(out, slice.at, (size_t)(end - slice.at));
            end += quoted && *slice.at == '"'; /* "" stands for one quote */
        }
        slice.at = end;
    }
}

bool markup_image(const struct dialect *dialect, struct list_cell cell, struct buffer *out)
{
    struct slice slice = {cell.text, cell.text + cell.length};
    if (!dialect->html || !(slice.at = find_past(slice, "<img")) ||
        !(slice.end = find_past(slice, ">")) || !(slice.at = find_past(slice, "src=")))
        return false;
    /* src="a.png", src='a.png', src=a.png, or src=""a.png"" in a quoted cell. */
    const char *quote = *slice.at == '"' ? "\"" : *slice.at == '\'' ? "'" : " ";
    slice.at += strspn(slice.at, quote);
    const char *end = find_past(slice, quote);
    out->length = 0;
    buffer_add(out, "", 0);
    strip_plain(&(struct dialect){.html = true},
                (struct slice){slice.at, (end ? end : slice.end) - 1}, false, out);
    return true;
}

bool markup_decode_address(char *text)
{
    const char *rest = text;
    for (; *rest; text++) {
        bool escape =
            *rest == '%' && isxdigit((unsigned char)rest[1]) && isxdigit((unsigned char)rest[2]);
        *text = (char)(escape ? strtol((char[]){rest[1], rest[2], '\0'}, NULL, 16) : *rest);
        rest += escape ? 3 : 1;
    }
    *text = '\0';
    return text != rest;
}

bool markup_has_cloze(const struct dialect *dialect, struct list_cell cell)
{
    const char *open =
        dialect->anki ? find_past((struct slice){cell.text, cell.text + cell.length}, "{{c") : NULL;
    return open && isdigit((unsigned char)*open);
}

/* "{{c1::Paris::hint}} is in {{c2::France}}" gives the question "… is in France" and the answer
 * "Paris". Only the clozes with the first one's number are asked. */
static void strip_clozes(const struct dialect *dialect, struct slice slice, bool quoted,
                         enum cloze_side side, struct buffer *out)
{
    static const char *const fillers[][2] = {
        [CLOZE_QUESTION] = {"…", "…"}, [CLOZE_ANSWER] = {", ", ""}};
    long asked = -1;
    for (const char *open = NULL; (open = find_past(slice, "{{c"));) {
        const char *answer = find_past((struct slice){open, slice.end}, "::");
        const char *close = answer ? find_past((struct slice){answer, slice.end}, "}}") : NULL;
        if (!close)
            break;
        const char *hint = find_past((struct slice){answer, close}, "::");
        bool first = asked < 0;
        asked = first ? labs(strtol(open, NULL, 10) % 1000) : asked;
        bool is_asked = first || strtol(open, NULL, 10) == asked;
        if (side == CLOZE_QUESTION)
            strip_plain(dialect, (struct slice){slice.at, open - strlen("{{c")}, quoted, out);
        if (is_asked)
            buffer_format(out, "%s", fillers[side][first]);
        if (is_asked == (side == CLOZE_ANSWER) &&
            !starts_with((struct slice){answer, close}, "image-occlusion:"))
            strip_plain(dialect, (struct slice){answer, (hint ? hint : close) - 2}, quoted, out);
        slice.at = close;
    }
    if (side == CLOZE_QUESTION)
        strip_plain(dialect, slice, quoted, out);
}

void markup_strip(const struct dialect *dialect, struct list_cell cell, enum cloze_side side,
                  struct buffer *out)
{
    struct slice slice = {cell.text, cell.text + cell.length};
    buffer_add(out, "", 0);
    /* Whatever markup it has, a cell this long is no face. */
    if (cell.length > 4 * (size_t)LONGEST_MARKUP)
        buffer_add(out, cell.text, cell.length);
    else if (markup_has_cloze(dialect, cell))
        strip_clozes(dialect, slice, cell.quoted, side, out);
    else
        strip_plain(dialect, slice, cell.quoted, out);
}
