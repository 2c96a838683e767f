#include "concentration/base/fault.h"

#include "concentration/base/text.h"

#include <stdarg.h>
#include <stdio.h>

bool fault_set(struct fault *fault, const char *format, ...)
{
    char raw[sizeof fault->text];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);
    text_clean(fault->text, sizeof fault->text, raw);
    return false;
}
