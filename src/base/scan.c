#include "concentration/base/scan.h"

#include "concentration/base/text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static bool step_past(const char **line, size_t length)
{
    char after = (*line)[length];

    if (after != ' ' && after != '\0')
        return false;
    *line += length + (after == ' ');
    return true;
}

bool scan_word(const char **line, const char *word)
{
    size_t length = strlen(word);

    return strncmp(*line, word, length) == 0 && step_past(line, length);
}

bool scan_choice(const char **line, const char *const words[], int count, int *choice)
{
    for (int i = 0; i < count; i++) {
        if (scan_word(line, words[i])) {
            *choice = i;
            return true;
        }
    }
    return false;
}

static bool scan_range(const char **line, uint64_t least, uint64_t most, uint64_t *value)
{
    size_t digits = strspn(*line, "0123456789");

    errno = 0;
    *value = strtoull(*line, NULL, 10);
    return digits > 0 && errno == 0 && *value >= least && *value <= most && step_past(line, digits);
}

bool scan_u64(const char **line, uint64_t *value)
{
    return scan_range(line, 0, UINT64_MAX, value);
}

bool scan_int(const char **line, int least, int most, int *value)
{
    uint64_t wide = 0;

    if (most < least || !scan_range(line, (uint64_t)least, (uint64_t)most, &wide))
        return false;
    *value = (int)wide;
    return true;
}

bool scan_user(const char **line, uid_t *user)
{
    uint64_t number = 0;
    bool found = scan_u64(line, &number);

    *user = (uid_t)number;
    return found && *user == number;
}

bool scan_time(const char **line, millis *value)
{
    const uint64_t century = UINT64_C(100) * 365 * 24 * 3600 * 1000;
    uint64_t wide = 0;

    if (!scan_range(line, 0, century, &wide))
        return false;
    *value = (millis)wide;
    return true;
}

bool scan_text(const char **line, int most, char *out)
{
    if (!text_accept(out, most, *line))
        return false;
    *line += strlen(*line);
    return true;
}

char *scan_line(char **text)
{
    char *line = *text;
    char *end = strchr(line, '\n');

    if (!end)
        return NULL;
    *text = end + 1;
    if (end > line && end[-1] == '\r')
        end--;
    *end = '\0';
    return line;
}
