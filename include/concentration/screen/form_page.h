/* The new-game form. */
#ifndef CONCENTRATION_SCREEN_FORM_PAGE_H
#define CONCENTRATION_SCREEN_FORM_PAGE_H

#include "concentration/screen/page.h"

extern const struct page form_page;

#endif
