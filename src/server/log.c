#include "server/log.h"

#include "concentration/base/text.h"

#include <poll.h>
#include <stdarg.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

void log_line(const char *format, ...)
{
    char raw[300];
    struct phrase line = {""};
    struct tm parts;
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);
    strftime(line.text, sizeof line.text, "%Y-%m-%d %H:%M:%S ",
             localtime_r(&(time_t){time(NULL)}, &parts));
    for (const unsigned char *byte = (unsigned char *)raw; *byte; byte++)
        text_append(line.text, sizeof line.text,
                    *byte < ' ' || *byte > '~' || *byte == '\\' ? "\\x%02x" : "%c", *byte);
    /* A log that nobody reads must not stop the games. */
    if (poll(&(struct pollfd){.fd = STDERR_FILENO, .events = POLLOUT}, 1, 0) > 0)
        fprintf(stderr, "%s\n", line.text);
}
