/* Users' text. Every string in the program is UTF-8, whatever the locale. */
#ifndef CONCENTRATION_BASE_TEXT_H
#define CONCENTRATION_BASE_TEXT_H

#include "concentration/base/common.h"

#include <wchar.h>

/* Room for a string of this many characters. */
#define TEXT_SIZE(characters) (4 * (characters) + 1)

/* Sets up decoding, and says whether the user's terminal takes UTF-8. Call it first. */
bool text_init(void);

/* Reads one character and steps past it. A byte that is no UTF-8 reads as '?'. */
wchar_t text_next(const char **text);

/* Copies as many whole characters as fit, made safe to print: controls become '?', invisible marks
 * go, and blanks are trimmed and single. Returns the characters in the whole cleaned text. */
int text_clean(char *out, size_t size, const char *text);

/* Whether cleaning would leave the text as it is, with 1 to `most` characters. */
bool text_is_clean(const char *text, int most);

/* Whether a terminal can show every character. */
bool text_is_showable(const char *text, bool utf8);

/* Joiners, variation selectors and skin tones: terminals disagree on what they do to a width, so
 * the screen leaves them out, and faces that differ only by them look alike. */
bool text_is_joiner(wchar_t character);

/* Columns on a terminal. A character that the locale does not know is drawn as one '?'. */
int text_character_width(wchar_t character);
int text_width(const char *text);

/* The bytes that fit in `width` columns. */
size_t text_fit(const char *text, int width);

/* Copies the next line when wrapping to `width`: up to a blank if there is one, and at least one
 * character. Steps `*text` to the line after. */
void text_wrap_line(const char **text, int width, char *line, size_t size);
int text_count_lines(const char *text, int width);

/* Turns each character that is not ASCII into '?'. */
void text_to_ascii(char *text);

/* Copies or appends, cutting to fit. */
void text_copy(char *out, size_t size, const char *text);
void text_append(char *out, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);

/* "s", unless the count is 1. */
const char *text_plural(int64_t count);

#endif
