/* The unfinished games, to resume or discard. */
#ifndef CONCENTRATION_SCREEN_GAMES_PAGE_H
#define CONCENTRATION_SCREEN_GAMES_PAGE_H

#include "concentration/screen/page.h"

extern const struct page games_page;

void games_page_free(void);

#endif
