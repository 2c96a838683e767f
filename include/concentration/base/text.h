/* Users' text. Every string in the program is UTF-8, whatever the locale. */
#ifndef CONCENTRATION_BASE_TEXT_H
#define CONCENTRATION_BASE_TEXT_H

#include "concentration/base/common.h"
#include "concentration/base/language.h"

#include <wchar.h>

/* Room for a string of this many characters. */
#define TEXT_SIZE(characters) (4 * (characters) + 1)

/* A sentence or less, passed by value. */
struct phrase {
    char text[1536];
};

bool text_is_utf8(void);

/* Reads one character and steps past it. A byte that is no UTF-8 reads as '?'. */
wchar_t text_next(const char **text);
/* The bytes before the first that is NUL or no UTF-8. */
size_t text_valid_length(const char *text);

/* The length of the byte order mark that the text starts with, or 0. */
size_t text_byte_order_mark(const char *text);

/* All outside text passes through this. Copies as many whole characters as fit, composed (NFC) and
 * safe to print: controls become '?', invisible marks go, and blanks are trimmed and single.
 * Returns the characters in the whole cleaned text. */
int text_clean(char *out, size_t size, const char *text);
/* Cleans text that the game once wrote, in any version. False unless it is 1 to `most` characters
 * with no controls. `out` has room for that many. */
bool text_accept(char *out, int most, const char *text);
/* Whether the locale knows every character. */
bool text_is_showable(const char *text);

/* What curses keeps in one cell: a character, four accents and a NUL. */
enum { TEXT_CELL_SIZE = 6 };

/* Reads the next cell as it is drawn; it is empty at the end of the text. Joiners, variation
 * selectors and skin tones are left out, since terminals disagree on what they do to a width. */
void text_next_cell(const char **text, wchar_t cell[TEXT_CELL_SIZE]);
/* Columns on a terminal. A character that the locale does not know is drawn as one '?'. */
int text_cell_width(const wchar_t cell[TEXT_CELL_SIZE]);
int text_width(const char *text);
/* The bytes that fit in `width` columns. */
size_t text_fit(const char *text, int width);
/* The next line when wrapping to `width`: up to a blank if there is one, and at least one
 * character. Steps `*text` to the line after. */
struct phrase text_wrap_line(const char **text, int width);
/* The same, but a broken word gets a hyphen. */
struct phrase text_hyphenate_line(const char **text, int width);
int text_longest_word(const char *text);
int text_count_lines(const char *text, int width);

/* Whether it starts with a letter that is two columns wide, whatever the locale. */
bool text_is_wide(const char *text);
/* Turns each character that the locale does not know into '?'. */
void text_make_showable(char *text);
/* The index of the text among so many words, or -1. */
int text_find(const char *text, const char *const words[], int count);
/* Copies or appends, cutting to fit. */
void text_copy(char *out, size_t size, const char *text);
void text_append(char *out, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);
/* "2027-01-02", for so many days since 1970. */
struct phrase text_of_day(int day);
/* "?" if there is no such character. */
struct phrase text_of_character(long code);
/* With blanks after it to make `width` columns, or before it if that is negative. */
struct phrase text_pad(const char *text, int width);
struct phrase text_to_lower(const char *text);
struct phrase phrase_format(const char *format, ...) PRINTF_LIKE(1, 2);
/* As much of the text as fits, through text_clean. */
struct phrase phrase_clean(const char *text);
/* Adds an item to a list, after the separator unless it is the first. */
void phrase_add(struct phrase *list, const char *separator, const char *item);
/* As phrase_format, with the language's decimal mark for any point between digits: not for users'
 * text. */
struct phrase phrase_decimals(const char *format, ...) PRINTF_LIKE(1, 2);

#endif
