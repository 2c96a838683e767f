#include "concentration/base/text.h"

#include "concentration/base/alloc.h"

#include <ctype.h>
#include <langinfo.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <utf8proc.h>

/* Past every limit on users' text. Sorting a longer run of accents could take minutes. */
enum { LONGEST_COMPOSED = 4096 };

bool text_is_utf8(void)
{
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

/* Negative, after a step of one byte, if there is no UTF-8 here. */
static utf8proc_int32_t decode(const char **text)
{
    utf8proc_int32_t character = (unsigned char)**text;
    utf8proc_ssize_t length = 1;
    if (character >= 0x80)
        length = utf8proc_iterate((const utf8proc_uint8_t *)*text, -1, &character);
    *text += length > 0 ? length : 1;
    return character;
}

wchar_t text_next(const char **text)
{
    utf8proc_int32_t character = decode(text);
    return character < 0 ? L'?' : character;
}

size_t text_valid_length(const char *text)
{
    const char *end = text;
    for (const char *next = text; decode(&next) > 0;)
        end = next;
    return (size_t)(end - text);
}

size_t text_byte_order_mark(const char *text)
{
    return strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
}

/* ASCII, and the punctuation, lines and symbols that the game draws with. To know these without
 * asking keeps utf8proc's tables out of memory in most games. */
static bool is_plain(utf8proc_int32_t character)
{
    return (character >= ' ' && character <= '~') || character == L'·' ||
           (character >= L'–' && character <= L'…') || (character >= L'←' && character <= L'⣿');
}

enum sort { SORT_VISIBLE, SORT_BLANK, SORT_CONTROL, SORT_INVISIBLE };

static enum sort sort_of(utf8proc_int32_t character)
{
    if (character < 0)
        return SORT_CONTROL;
    if (is_plain(character))
        return character == ' ' ? SORT_BLANK : SORT_VISIBLE;
    const utf8proc_property_t *property = utf8proc_get_property(character);
    switch (property->category) {
    case UTF8PROC_CATEGORY_ZS:
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP:
        return SORT_BLANK;
    case UTF8PROC_CATEGORY_CC:
        return wcschr(L"\t\n\v\f\r\x85", character) ? SORT_BLANK : SORT_CONTROL;
    case UTF8PROC_CATEGORY_CF:
        /* Soft hyphens, zero-width spaces and the marks that reorder a line, but no joiners. */
        return property->ignorable && property->boundclass == UTF8PROC_BOUNDCLASS_CONTROL
                   ? SORT_INVISIBLE
                   : SORT_VISIBLE;
    default:
        return SORT_VISIBLE;
    }
}

/* Whether composing could touch this character. Asking is many times quicker than composing. */
static bool may_compose(utf8proc_int32_t character)
{
    const utf8proc_property_t *property = utf8proc_get_property(character);
    utf8proc_int32_t parts[8];
    if ((property->category >= UTF8PROC_CATEGORY_MN &&
         property->category <= UTF8PROC_CATEGORY_ME) ||
        property->boundclass == UTF8PROC_BOUNDCLASS_V ||
        property->boundclass == UTF8PROC_BOUNDCLASS_T)
        return true;
    utf8proc_ssize_t count =
        utf8proc_decompose_char(character, parts, LENGTH(parts), UTF8PROC_DECOMPOSE, NULL);
    if (count > 1)
        count = utf8proc_normalize_utf32(parts, count, UTF8PROC_COMPOSE | UTF8PROC_STABLE);
    return count != 1 || parts[0] != character;
}

/* Does all of text_clean but the composing. Sets `*composed` to false if that may be needed. */
static int tidy(char *out, size_t size, const char *text, bool *composed)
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
        utf8proc_int32_t character = decode(&text);
        enum sort sort = sort_of(character);
        gap |= sort == SORT_BLANK && characters > 0;
        if (sort == SORT_BLANK || sort == SORT_INVISIBLE)
            continue;
        size_t bytes = sort == SORT_CONTROL ? 1 : (size_t)(text - start);
        *composed = *composed && (bytes == 1 || !may_compose(character));
        characters += 1 + gap;
        if (length + gap + bytes >= size) {
            size = 0;
        } else {
            out[length] = ' ';
            memcpy(out + length + gap, sort == SORT_CONTROL ? "?" : start, bytes);
            length += gap + bytes;
        }
        gap = false;
    }
    out[length] = '\0';
    return characters;
}

int text_clean(char *out, size_t size, const char *text)
{
    bool composed = true;
    int characters = tidy(out, size, text, &composed);
    if (composed || characters > LONGEST_COMPOSED)
        return characters;
    char whole[TEXT_SIZE(LONGEST_COMPOSED)];
    tidy(whole, sizeof whole, text, &composed);
    char *normal = alloc_check(utf8proc_NFC((const utf8proc_uint8_t *)whole));
    characters = tidy(out, size, normal, &composed);
    free(normal);
    return characters;
}

bool text_accept(char *out, int most, const char *text)
{
    int characters = 0;
    for (const char *next = text; *next; characters++)
        if (sort_of(decode(&next)) == SORT_CONTROL)
            return false;
    if (characters > most || text_clean(out, TEXT_SIZE((size_t)most), text) == 0)
        return false;
    /* Composing makes a few letters longer. */
    const char *end = out;
    for (int kept = 0; *end && kept < most; kept++)
        text_next(&end);
    out[end - out - (end[-1] == ' ')] = '\0';
    return true;
}

bool text_is_showable(const char *text)
{
    while (*text) {
        wchar_t character = text_next(&text);
        if (character >= 0x80 && wcwidth(character) < 0)
            return false;
    }
    return true;
}

enum cell_part { PART_LETTER, PART_ACCENT, PART_JOINER };

static enum cell_part part_of(wchar_t character)
{
    if (character < 0x80 || is_plain(character))
        return PART_LETTER;
    const utf8proc_property_t *property = utf8proc_get_property(character);
    bool skin_tone = property->category == UTF8PROC_CATEGORY_SK &&
                     property->boundclass == UTF8PROC_BOUNDCLASS_EXTEND;
    if (property->ignorable || skin_tone)
        return PART_JOINER;
    bool accent = property->category == UTF8PROC_CATEGORY_MN ||
                  property->category == UTF8PROC_CATEGORY_ME ||
                  property->boundclass == UTF8PROC_BOUNDCLASS_V ||
                  property->boundclass == UTF8PROC_BOUNDCLASS_T;
    return accent ? PART_ACCENT : PART_LETTER;
}

void text_next_cell(const char **text, wchar_t cell[TEXT_CELL_SIZE])
{
    int count = 0;
    for (const char *next = *text; *next && (count == 0 || (unsigned char)*next >= 0x80);
         *text = next) {
        wchar_t character = text_next(&next);
        enum cell_part part = part_of(character);
        if (part == PART_LETTER && count > 0)
            break;
        /* An accent with nothing before it would land on a neighbour's cell. */
        if (part == PART_LETTER || (part == PART_ACCENT && count > 0 && count < TEXT_CELL_SIZE - 1))
            cell[count++] = character;
    }
    cell[count] = L'\0';
}

int text_cell_width(const wchar_t cell[TEXT_CELL_SIZE])
{
    return abs(wcwidth(cell[0]));
}

static int skip_cell(const char **text)
{
    wchar_t cell[TEXT_CELL_SIZE];
    text_next_cell(text, cell);
    return text_cell_width(cell);
}

int text_width(const char *text)
{
    int width = 0;

    while (*text)
        width += skip_cell(&text);
    return width;
}

size_t text_fit(const char *text, int width)
{
    const char *end = text;

    for (const char *next = text; *next; end = next) {
        width -= skip_cell(&next);
        if (width < 0)
            break;
    }
    return (size_t)(end - text);
}

/* Chinese and Japanese have no blanks, and break before any letter but closing punctuation. */
static bool may_start_line(const char *text)
{
    wchar_t character = text_next(&(const char *){text});
    return character == L' ' || (character >= L'　' && character < L'가' &&
                                 !wcschr(L"、。」』ーっゃゅょッャュョ", character));
}

/* Returns the bytes in the line. */
static size_t skip_line(const char **text, int width)
{
    const char *start = *text;
    size_t length = text_fit(start, width);
    size_t blank = length;

    while (start[length] && blank > 0 && !may_start_line(start + blank))
        blank--;
    if (blank > 0)
        length = blank;
    *text += length;
    if (length == 0 && *start) {
        skip_cell(text);
        length = (size_t)(*text - start);
    }
    *text += strspn(*text, " ");
    return length;
}

struct phrase text_wrap_line(const char **text, int width)
{
    const char *start = *text;

    return phrase_format("%.*s", (int)skip_line(text, width), start);
}

struct phrase text_hyphenate_line(const char **text, int width)
{
    const char *start = *text;
    struct phrase line = text_wrap_line(text, width);
    size_t length = strlen(line.text);
    const char *hyphen = strrchr(line.text, '-');

    /* Scripts with wide letters break anywhere, without a mark. */
    if (!start[length] || start[length] == ' ' || width < 3 ||
        skip_cell(&(const char *){*text}) > 1)
        return line;
    length = hyphen && hyphen > line.text ? (size_t)(hyphen - line.text)
                                          : text_fit(line.text, width - 1);
    *text = start + length + (start[length] == '-');
    return phrase_format("%.*s-", (int)length, start);
}

int text_longest_word(const char *text)
{
    int longest = 0;
    for (int width = 0; *text;) {
        bool blank = *text == ' ';
        width = (width + skip_cell(&text)) * !blank;
        longest = larger(longest, width);
    }
    return longest;
}

int text_count_lines(const char *text, int width)
{
    int lines = 0;

    for (; *text; lines++)
        skip_line(&text, width);
    return lines;
}

bool text_is_wide(const char *text)
{
    return utf8proc_charwidth(text_next(&text)) == 2;
}

void text_make_showable(char *text)
{
    for (const char *next = text; *next;) {
        const char *start = next;
        wchar_t character = text_next(&next);
        if (character >= 0x80 && wcwidth(character) < 0)
            *text++ = '?';
        else
            while (start < next)
                *text++ = *start++;
    }
    *text = '\0';
}

int text_find(const char *text, const char *const words[], int count)
{
    int index = count - 1;

    while (index >= 0 && strcmp(words[index], text) != 0)
        index--;
    return index;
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

struct phrase text_of_day(int day)
{
    struct phrase date = {""};
    struct tm parts = {0};
    gmtime_r(&(time_t){(time_t)day * SECONDS_A_DAY}, &parts);
    strftime(date.text, sizeof date.text, "%Y-%m-%d", &parts);
    return date;
}

struct phrase text_of_character(long code)
{
    struct phrase text = {"?"};
    if (code <= INT32_MAX && utf8proc_codepoint_valid((utf8proc_int32_t)code))
        utf8proc_encode_char((utf8proc_int32_t)code, (utf8proc_uint8_t *)text.text);
    return text;
}

struct phrase text_pad(const char *text, int width)
{
    int blanks = larger(abs(width) - text_width(text), 0);
    return width < 0 ? phrase_format("%*s%s", blanks, "", text)
                     : phrase_format("%s%*s", text, blanks, "");
}

struct phrase text_to_lower(const char *text)
{
    struct phrase lower = {""};
    for (char *end = lower.text; *text && end + TEXT_SIZE(1) < lower.text + sizeof lower.text;)
        end += utf8proc_encode_char(utf8proc_tolower(text_next(&text)), (utf8proc_uint8_t *)end);
    return lower;
}

struct phrase phrase_format(const char *format, ...)
{
    struct phrase phrase;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    return phrase;
}

struct phrase phrase_clean(const char *text)
{
    struct phrase clean;

    text_clean(clean.text, sizeof clean.text, text);
    return clean;
}

void phrase_add(struct phrase *list, const char *separator, const char *item)
{
    text_append(list->text, sizeof list->text, "%s%s", *list->text ? separator : "", item);
}

/* The mark comes from the catalogue, since the host may lack the locale, and LC_NUMERIC would reach
 * files too. */
struct phrase phrase_decimals(const char *format, ...)
{
    struct phrase phrase;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    /* Translators: One half, with the language's decimal mark: 0.5 or 0,5. */
    char mark = strchr(_("0.5"), ',') ? ',' : '.';
    for (char *at = phrase.text; *at; at++)
        if (isdigit((unsigned char)at[0]) && at[1] == '.' && isdigit((unsigned char)at[2]))
            at[1] = mark;
    return phrase;
}
