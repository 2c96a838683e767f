#include "support/check.h"

void assert_contains(const char *text, const char *part)
{
    if (!strstr(text, part))
        fail_msg("\"%s\" is not in: %.900s", part, text);
}

void assert_lacks(const char *text, const char *part)
{
    if (strstr(text, part))
        fail_msg("\"%s\" is in: %.900s", part, text);
}

void assert_near(double value, double expected, double tolerance)
{
    if (!(value >= expected - tolerance && value <= expected + tolerance))
        fail_msg("%.12g is not within %g of %.12g", value, tolerance, expected);
}

void use_utf8(void)
{
    setenv("LC_ALL", "C.UTF-8", 1);
    language_init("");
}

int count_of(const char *text, const char *part)
{
    int count = 0;

    for (; (text = strstr(text, part)); text += strlen(part))
        count++;
    return count;
}

const char *format(const char *pattern, ...)
{
    static char ring[128][4096];
    static int next;
    char *text = ring[next++ % LENGTH(ring)];
    va_list arguments;

    va_start(arguments, pattern);
    vsnprintf(text, sizeof ring[0], pattern, arguments);
    va_end(arguments);
    return text;
}
