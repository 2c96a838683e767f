/* The board, while a game is played. */
#ifndef CONCENTRATION_SCREEN_PLAY_PAGE_H
#define CONCENTRATION_SCREEN_PLAY_PAGE_H

#include "concentration/screen/layout.h"
#include "concentration/screen/page.h"

extern const struct page play_page;

/* For a new game. */
void play_page_reset(void);

/* When the latest match leaves the table; in the past if none is showing. */
millis play_page_match_ends(const struct view *view);

/* Plans the board, or else draws a line that gives the size it needs. */
bool play_page_plan(const struct ui *ui, const struct view *view, struct layout *layout);

#endif
