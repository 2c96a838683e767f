#include "concentration/base/text.h"

#include <langinfo.h>
#include <locale.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool environment_names_utf8(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};

    for (int i = 0; i < LENGTH(variables); i++) {
        const char *name = getenv(variables[i]);
        if (name && *name) {
            const char *codeset = strchr(name, '.') ? strchr(name, '.') + 1 : name;
            return strncasecmp(codeset, "UTF-8", 5) == 0 || strncasecmp(codeset, "UTF8", 4) == 0;
        }
    }
    return false;
}

bool text_init(void)
{
    if (setlocale(LC_CTYPE, "") && strcmp(nl_langinfo(CODESET), "UTF-8") == 0)
        return true;
    /* SSH forwards the name of a locale whether or not this host has it. */
    return setlocale(LC_CTYPE, "C.UTF-8") && environment_names_utf8();
}

wchar_t text_next(const char **text)
{
    if ((unsigned char)**text < 0x80)
        return (unsigned char)*(*text)++;

    wchar_t character = 0;
    size_t length = mbrtowc(&character, *text, strnlen(*text, 4), &(mbstate_t){0});
    bool valid = length <= 4;
    *text += valid ? length : 1;
    return valid ? character : L'?';
}

/* Unicode's white space. iswspace leaves out the no-break spaces, which spreadsheets are full of.
 */
static bool is_blank(wchar_t c)
{
    if (c < 0x80)
        return c == ' ' || (c >= '\t' && c <= '\r');
    return c == 0x85 || c == 0xA0 || c == 0x1680 || (c >= 0x2000 && c <= 0x200A) || c == 0x2028 ||
           c == 0x2029 || c == 0x202F || c == 0x205F || c == 0x3000;
}

static bool is_control(wchar_t c)
{
    return c < ' ' || (c >= 0x7F && c < 0xA0);
}

/* Soft hyphen, zero-width spaces and the marks that reorder a line. */
static bool is_invisible(wchar_t c)
{
    return c == 0xAD || c == 0x61C || c == 0x200B || c == 0x200E || c == 0x200F || c == 0xFEFF ||
           (c >= 0x202A && c <= 0x202E) || (c >= 0x2060 && c <= 0x2069);
}

int text_clean(char *out, size_t size, const char *text)
{
    size_t length = 0;
    int characters = 0;
    bool gap = false;

    while (*text) {
        /* Most characters need none of the care below. */
        if (*text > ' ' && *text < 0x7F && !gap && length + 1 < size) {
            out[length++] = *text++;
            characters++;
            continue;
        }

        const char *start = text;
        wchar_t character = text_next(&text);
        if (is_blank(character)) {
            gap = characters > 0;
            continue;
        }
        if (is_invisible(character))
            continue;

        bool replaced = character == L'?' || is_control(character);
        size_t bytes = replaced ? 1 : (size_t)(text - start);
        characters += 1 + gap;
        if (length + gap + bytes >= size) {
            size = 0;
        } else {
            out[length] = ' ';
            length += gap;
            for (size_t i = 0; i < bytes; i++)
                out[length++] = (char)(replaced ? '?' : start[i]);
        }
        gap = false;
    }
    out[length] = '\0';
    return characters;
}

bool text_is_clean(const char *text, int most)
{
    char clean[4096];
    int characters = text_clean(clean, sizeof clean, text);

    return characters >= 1 && characters <= most && strcmp(clean, text) == 0;
}

bool text_is_showable(const char *text, bool utf8)
{
    wchar_t block[64];

    while (text) {
        size_t count = mbsrtowcs(block, &text, LENGTH(block), &(mbstate_t){0});
        if (count == (size_t)-1)
            return false;
        for (size_t i = 0; i < count; i++)
            if (block[i] >= 0x80 && (!utf8 || wcwidth(block[i]) < 0))
                return false;
    }
    return true;
}

bool text_is_joiner(wchar_t character)
{
    return character == 0x200C || character == 0x200D || character == 0xFE0E ||
           character == 0xFE0F || (character >= 0x1F3FB && character <= 0x1F3FF);
}

int text_character_width(wchar_t character)
{
    return text_is_joiner(character) ? 0 : abs(wcwidth(character));
}

int text_width(const char *text)
{
    int width = 0;

    while (*text)
        width += text_character_width(text_next(&text));
    return width;
}

size_t text_fit(const char *text, int width)
{
    const char *end = text;

    for (const char *next = text; *next; end = next) {
        width -= text_character_width(text_next(&next));
        if (width < 0)
            break;
    }
    return (size_t)(end - text);
}

/* Returns the bytes in the line. */
static size_t skip_line(const char **text, int width)
{
    const char *start = *text;
    size_t length = text_fit(start, width);
    size_t blank = length;

    while (start[length] && blank > 0 && start[blank] != ' ')
        blank--;
    if (blank > 0)
        length = blank;
    *text += length;
    if (length == 0 && *start) {
        text_next(text);
        length = (size_t)(*text - start);
    }
    *text += strspn(*text, " ");
    return length;
}

void text_wrap_line(const char **text, int width, char *line, size_t size)
{
    const char *start = *text;
    size_t length = skip_line(text, width);

    text_copy(line, length < size ? length + 1 : size, start);
}

int text_count_lines(const char *text, int width)
{
    int lines = 0;

    for (; *text; lines++)
        skip_line(&text, width);
    return lines;
}

void text_to_ascii(char *text)
{
    for (const char *next = text; *next;) {
        wchar_t character = text_next(&next);
        *text++ = (char)(character < 0x80 ? character : L'?');
    }
    *text = '\0';
}

void text_copy(char *out, size_t size, const char *text)
{
    size_t length = strnlen(text, size - 1);

    memcpy(out, text, length);
    out[length] = '\0';
}

void text_append(char *out, size_t size, const char *format, ...)
{
    size_t length = strlen(out);
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(out + length, size - length, format, arguments);
    va_end(arguments);
}

const char *text_plural(int64_t count)
{
    return count == 1 ? "" : "s";
}
