/* Reading lines of blank-separated words, as in saves, records and the table protocol.
 * A scan that succeeds steps `*line` past its word and one blank; one that fails does not move. */
#ifndef CONCENTRATION_BASE_SCAN_H
#define CONCENTRATION_BASE_SCAN_H

#include "concentration/base/common.h"

#include <sys/types.h>

bool scan_word(const char **line, const char *word);

/* One of `count` words; gives its index. */
bool scan_choice(const char **line, const char *const words[], int count, int *choice);

/* Decimal digits alone: no sign, no blank. */
bool scan_u64(const char **line, uint64_t *value);
bool scan_int(const char **line, int least, int most, int *value);
bool scan_user(const char **line, uid_t *user);

/* A playing time, in milliseconds. */
bool scan_time(const char **line, millis *value);

/* The rest of the line, as text_accept takes it. */
bool scan_text(const char **line, int most, char *out);

/* Cuts the next whole line off `*text`. NULL when no newline is left before a NUL. */
char *scan_line(char **text);

#endif
