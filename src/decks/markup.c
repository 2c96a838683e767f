#include "decks/markup.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* No piece of markup is searched for further than this, so that reading takes linear time. */
enum { LONGEST_MARKUP = 4096, DEEPEST_CLOZE = 10, FIRST_LATIN_1 = 0xA0 };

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
                        struct buffer *out);

/* "[text](address)", or Obsidian's "[[text]]" and "[[note|text]]". */
static const char *read_link(struct slice slice, struct buffer *out)
{
    bool wiki = starts_with(slice, "[[");
    struct slice text = {slice.at + 1 + wiki, NULL};
    text.end = text.at + strcspn(text.at, "[]");
    struct slice rest = {text.end, slice.end};
    if (rest.at > rest.end || !starts_with(rest, wiki ? "]]" : "]("))
        return NULL;
    const char *end = find_past(rest, wiki ? "]]" : ")");
    text.at = wiki && find_past(text, "|") ? find_past(text, "|") : text.at;
    if (end)
        strip_plain(&(struct dialect){.html = true}, text, false, out);
    return end;
}

/* "\*", "`code`", "*emphasis*", "__strong__", "~~struck~~" or a link. A mark without its partner is
 * only text, as in "2**3"; so are "a_b_c" and "2*3*4", and outside a table "a*b*c" and "__init__".
 */
static const char *read_markdown(const struct dialect *dialect, struct slice slice, char before,
                                 struct buffer *out)
{
    if (*slice.at == '\\' && dialect->table && slice.at + 1 < slice.end &&
        ispunct((unsigned char)slice.at[1])) {
        buffer_add(out, slice.at + 1, 1);
        return slice.at + 2;
    }
    if (*slice.at == '[')
        return read_link(slice, out);
    if (!strchr("`*_~", *slice.at) || before == *slice.at)
        return NULL;
    char mark[4] = "";
    size_t length = strspn(slice.at, (char[]){*slice.at, '\0'});
    if (length >= sizeof mark || slice.at + length >= slice.end)
        return NULL;
    struct slice inner = {slice.at + length, slice.end};
    const char *end = find_past(inner, memcpy(mark, slice.at, length));
    if (!end)
        return NULL;
    inner.end = end - length;
    for (const char *at = inner.at; *mark == '`' && at < inner.end; at++)
        buffer_add(out, at, at[0] != '\\' || at[1] != '|');
    if (*mark == '`')
        return end;
    bool in_words = *mark == '*' && (dialect->table || length > 1);
    if (*inner.at == ' ' || inner.end[-1] == ' ' || (*mark == '~' && length != 2) ||
        (in_words ? isdigit : isalnum)((unsigned char)before) ||
        (mark[1] == '_' && !dialect->table))
        return NULL;
    strip_plain(dialect, inner, false, out);
    return end;
}

static void strip_plain(const struct dialect *dialect, struct slice slice, bool quoted,
                        struct buffer *out)
{
    bool markdown = dialect->typed || (dialect->separator[0] == '|' && !dialect->anki);
    static const bool starts_markup[256] = {
        ['"'] = true, ['<'] = true, ['&'] = true, ['['] = true, ['*'] = true,
        ['_'] = true, ['~'] = true, ['`'] = true, ['\\'] = true};
    const char *start = slice.at;
    while (slice.at < slice.end) {
        const char *end = NULL;
        if (*slice.at == '<' && (dialect->html || (markdown && starts_with(slice, "<!--"))))
            end = read_tag(slice, out);
        else if (dialect->html && *slice.at == '&')
            end = read_entity(slice, out);
        else if (dialect->anki && *slice.at == '[')
            end = read_brackets(slice, out);
        else if (markdown)
            end = read_markdown(dialect, slice, (char)(slice.at > start ? slice.at[-1] : ' '), out);
        if (!end) {
            for (end = slice.at + 1;
                 end < slice.end && *slice.at != '"' && !starts_markup[(unsigned char)*end];)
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

struct cloze {
    const char *open, *end; /* of all of it */
    long number;
    struct slice answer;
};

/* The first "{{c1::answer::hint}}", with any that are nested in it. */
static bool find_cloze(struct slice slice, struct cloze *cloze)
{
    const char *number = find_past(slice, "{{c");
    const char *at = number && isdigit((unsigned char)*number)
                         ? find_past((struct slice){number, slice.end}, "::")
                         : NULL;
    if (!at)
        return false;
    *cloze = (struct cloze){number - 3, NULL, strtol(number, NULL, 10), {at, NULL}};
    for (int depth = 1; at + 1 < slice.end && depth <= DEEPEST_CLOZE; at++) {
        if (at[0] != at[1] || !strchr("{}:", *at))
            continue;
        if (depth == 1 && *at != '{' && !cloze->answer.end)
            cloze->answer.end = at;
        depth += (*at == '{') - (*at == '}');
        cloze->end = ++at + 1;
        if (depth == 0)
            return true;
    }
    return false;
}

bool markup_has_cloze(const struct dialect *dialect, struct list_cell cell)
{
    struct slice slice = {cell.text, cell.text + cell.length};
    struct cloze cloze;
    /* One that fills its field would leave no question, so that field is an ordinary face. */
    return dialect->anki && find_cloze(slice, &cloze) &&
           (cloze.open > slice.at || cloze.end + strspn(cloze.end, " ") < slice.end);
}

/* "{{c1::Paris::hint}} is in {{c2::France}}" gives the question "… is in France" and the answer
 * "Paris". Only the clozes with the first one's number are asked. */
static void strip_clozes(const struct dialect *dialect, struct slice slice, bool quoted,
                         enum cloze_side side, struct buffer *out)
{
    static const char *const fillers[][2] = {
        [CLOZE_QUESTION] = {"…", "…"}, [CLOZE_ANSWER] = {", ", ""}, [CLOZE_SHOWN] = {"", ""}};
    struct cloze cloze;
    for (long asked = -1; find_cloze(slice, &cloze); slice.at = cloze.end) {
        bool first = asked < 0;
        asked = first ? cloze.number : asked;
        bool is_asked = cloze.number == asked && side != CLOZE_SHOWN;
        if (side != CLOZE_ANSWER)
            strip_plain(dialect, (struct slice){slice.at, cloze.open}, quoted, out);
        if (is_asked)
            buffer_format(out, "%s", fillers[side][first]);
        if (is_asked == (side == CLOZE_ANSWER) && !starts_with(cloze.answer, "image-occlusion:"))
            strip_clozes(dialect, cloze.answer, quoted, CLOZE_SHOWN, out);
    }
    if (side != CLOZE_ANSWER)
        strip_plain(dialect, slice, quoted, out);
}

struct list_cell markup_drop_front(const struct dialect *dialect, struct list_cell cell)
{
    struct slice slice = {cell.text, cell.text + cell.length};
    const char *id = dialect->anki ? find_past(slice, "<hr id=") : NULL;
    const char *back = id ? find_past((struct slice){id, slice.end}, ">") : NULL;
    if (back && find_past((struct slice){id, back}, "answer"))
        cell = (struct list_cell){back, (size_t)(slice.end - back), cell.quoted, false};
    return cell;
}

void markup_strip(const struct dialect *dialect, struct list_cell cell, enum cloze_side side,
                  struct buffer *out)
{
    struct slice slice = {cell.text, cell.text + cell.length};
    buffer_add(out, "", 0);
    /* Whatever markup it has, a cell this long is no face. */
    if (cell.length > 4 * (size_t)LONGEST_MARKUP)
        buffer_add(out, cell.text, cell.length);
    else if (dialect->anki)
        strip_clozes(dialect, slice, cell.quoted,
                     markup_has_cloze(dialect, cell) ? side : CLOZE_SHOWN, out);
    else
        strip_plain(dialect, slice, cell.quoted, out);
}
