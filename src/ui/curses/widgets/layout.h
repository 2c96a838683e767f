/* Where everything goes on the board, for a window of any size. */
#ifndef CONCENTRATION_UI_CURSES_WIDGETS_LAYOUT_H
#define CONCENTRATION_UI_CURSES_WIDGETS_LAYOUT_H

#include "concentration/base/system.h"
#include "concentration/game/view.h"
#include "ui/curses/terminal/paint.h"

struct layout {
    struct grid grid;
    struct box header;
    struct box first_card;
    int step_x, step_y; /* from one card to the next */
    int letters_y, digits_x;
    struct box status;
    struct box close_up;         /* for the image just turned; without width if there is none */
    struct box piles[MAX_SEATS]; /* without width where there is no room */
};

/* False if the window is too small. */
bool layout_plan(struct layout *layout, const struct view *view, struct window window);

/* The smallest window that will do. */
struct window layout_needs(const struct view *view);

struct box layout_card(const struct layout *layout, int place);

/* Whether cards are boxes with a free row between them, for the selection's ring. */
bool layout_is_roomy(const struct layout *layout);

#endif
