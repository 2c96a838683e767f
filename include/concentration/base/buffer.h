/* A string that grows. All zeros is an empty one. */
#ifndef CONCENTRATION_BASE_BUFFER_H
#define CONCENTRATION_BASE_BUFFER_H

#include "concentration/base/common.h"

struct buffer {
    char *bytes; /* NUL-terminated once anything has been added */
    size_t length;
    size_t room;
};

void buffer_add(struct buffer *buffer, const char *bytes, size_t length);
void buffer_format(struct buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);

/* Removes the first `length` bytes. */
void buffer_drop(struct buffer *buffer, size_t length);
void buffer_free(struct buffer *buffer);

#endif
