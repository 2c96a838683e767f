/* Why something failed, as one line for the user. */
#ifndef CONCENTRATION_BASE_FAULT_H
#define CONCENTRATION_BASE_FAULT_H

#include "concentration/base/common.h"
#include "concentration/base/language.h"

struct fault {
    char text[1280];
};

/* Sets the message, cleaned of control characters. Returns false, for `return fault_set(...)`. */
bool fault_set(struct fault *fault, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
