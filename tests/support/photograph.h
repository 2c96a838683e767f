/* Photographs for the tests, made by cjpeg. */
#ifndef TESTS_SUPPORT_PHOTOGRAPH_H
#define TESTS_SUPPORT_PHOTOGRAPH_H

#include "support/check.h"

struct photograph {
    int width, height;
    uint8_t colour[3];
    int grain;        /* the most that is added to each colour at random */
    bool on_its_side; /* as its Exif data says */
};

/* Writes it in the home folder. */
void photograph_write(const char *leaf, struct photograph photograph);

#endif
