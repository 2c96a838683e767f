/* cmocka, with what it needs before it, and a few more assertions. */
#ifndef TESTS_SUPPORT_CHECK_H
#define TESTS_SUPPORT_CHECK_H

#include "concentration/base/text.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state __attribute__((unused)))

void assert_contains(const char *text, const char *part);
void assert_lacks(const char *text, const char *part);
void assert_near(double value, double expected, double tolerance);

/* Whatever the locale that the tests are run in. */
void use_utf8(void);

int count_of(const char *text, const char *part);

/* The result lasts for a good many further calls. */
const char *format(const char *pattern, ...) PRINTF_LIKE(1, 2);

#endif
