/* The server's log, on standard error. */
#ifndef CONCENTRATION_SERVER_LOG_H
#define CONCENTRATION_SERVER_LOG_H

#include "concentration/base/common.h"

/* One dated line. Every byte that is not printable ASCII is escaped, so visitors' text is safe. */
void log_line(const char *format, ...) PRINTF_LIKE(1, 2);

#endif
