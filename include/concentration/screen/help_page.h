/* The rules and the keys. */
#ifndef CONCENTRATION_SCREEN_HELP_PAGE_H
#define CONCENTRATION_SCREEN_HELP_PAGE_H

#include "concentration/screen/page.h"

extern const struct page help_page;

#endif
