/* The result of a finished game, and what to do next. */
#ifndef CONCENTRATION_SCREEN_END_PAGE_H
#define CONCENTRATION_SCREEN_END_PAGE_H

#include "concentration/screen/page.h"

extern const struct page end_page;

#endif
