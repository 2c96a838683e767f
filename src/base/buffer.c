#include "concentration/base/buffer.h"

#include "concentration/base/alloc.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Lengthens the buffer and returns the new part, for the caller to fill. */
static char *extend(struct buffer *buffer, size_t length)
{
    buffer->length += length;
    if (buffer->length >= buffer->room) {
        buffer->room = 2 * buffer->length + 16;
        buffer->bytes = alloc_check(realloc(buffer->bytes, buffer->room));
    }
    buffer->bytes[buffer->length] = '\0';
    return buffer->bytes + buffer->length - length;
}

void buffer_add(struct buffer *buffer, const char *bytes, size_t length)
{
    memcpy(extend(buffer, length), bytes, length);
}

void buffer_format(struct buffer *buffer, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    va_start(arguments, format);
    vsnprintf(extend(buffer, length), length + 1, format, arguments);
    va_end(arguments);
}

void buffer_drop(struct buffer *buffer, size_t length)
{
    if (length == 0)
        return;
    buffer->length -= length;
    memmove(buffer->bytes, buffer->bytes + length, buffer->length + 1);
}

void buffer_free(struct buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (struct buffer){0};
}
