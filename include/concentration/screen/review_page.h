/* Stepping back and forth through a finished game. */
#ifndef CONCENTRATION_SCREEN_REVIEW_PAGE_H
#define CONCENTRATION_SCREEN_REVIEW_PAGE_H

#include "concentration/screen/page.h"

extern const struct page review_page;

void review_page_free(void);

#endif
