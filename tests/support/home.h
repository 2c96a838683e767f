/* A private home folder for each test. */
#ifndef TESTS_SUPPORT_HOME_H
#define TESTS_SUPPORT_HOME_H

#include "support/check.h"

/* Makes it, and points HOME at it. */
void home_make(void);
void home_remove(void);
const char *home_path(const char *leaf);

/* Returns the path. */
const char *home_write(const char *leaf, const char *text);

/* The text lasts until the next call. */
const char *read_file(const char *path);
void write_file(const char *path, const char *bytes, size_t length);

/* The paths in the home folder that fit a shell pattern: how many, and the first. */
int home_count(const char *pattern);
const char *home_find(const char *pattern);

/* A unit test with a home of its own. */
#define UNIT(name) cmocka_unit_test_setup_teardown(name, home_set_up, home_tear_down)
int home_set_up(void **state);
int home_tear_down(void **state);

#define STATE ".local/state/concentration/"
#define SAVES STATE "games/*"

#endif
