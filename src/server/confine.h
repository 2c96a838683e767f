/* Taking from a process all that it does not need, so that a fault in it does little harm. */
#ifndef CONCENTRATION_SERVER_CONFINE_H
#define CONCENTRATION_SERVER_CONFINE_H

#include "concentration/base/common.h"

bool confine_is_possible(void);

/* From now on it can change only what is in the `writable` folders, read those and the `readable`
 * ones, and neither start a program, open a socket nor signal another process. Each list ends with
 * NULL. False if the kernel could do this but did not. */
bool confine_files(const char *const writable[], const char *const readable[]);
/* For a process that faces a visitor. */
void confine_resources(void);

#endif
