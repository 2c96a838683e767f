/* What pages and widgets draw from and answer into. */
#ifndef CONCENTRATION_UI_CURSES_WIDGETS_UI_H
#define CONCENTRATION_UI_CURSES_WIDGETS_UI_H

#include "concentration/base/system.h"
#include "concentration/ui/front_end.h"
#include "ui/curses/terminal/keys.h"
#include "ui/curses/terminal/paint.h"
#include "ui/curses/widgets/motion.h"

enum { NO_TARGET = -1, MAX_HOTSPOTS = 192, MAX_HINTS = 8 };

/* What a key or a click asks for. Only a click has a target: a place, a row or a button. */
struct intent {
    enum action action;
    int target;
};

struct hotspot {
    struct box box;
    struct intent intent;
};

struct ui {
    const struct scene *scene;
    struct display_options display;
    millis now;
    struct window window;
    struct motion motion;

    /* A page answers input by setting these. */
    struct page *top;
    struct command command;
    char note[sizeof(struct fault)];
    millis note_until; /* before which a key does not clear it */

    /* Drawing sets these. */
    struct hotspot hotspots[MAX_HOTSPOTS];
    int hotspot_count;
    int cursor_x, cursor_y;
    bool cursor_shown;
    millis redraw_at;
    struct rendering_order rendering_order;
};

/* 1 for an action that goes forward, -1 for one that goes back, else 0. */
int intent_step(struct intent intent);
/* A guest cannot reach the host's rules, and neither end of a shared table can swap its game. */
bool ui_allows(const struct ui *ui, enum action action);
bool ui_quits_to_lobby(const struct ui *ui);
void ui_add_hotspot(struct ui *ui, struct box box, enum action action, int target);
void ui_answer(struct ui *ui, const char *text);

/* An entry of the bottom line. A click on it does what its key does. */
struct hint {
    const char *key;
    const char *meaning;
    enum action action;
    bool minor; /* left out first in a narrow window */
};

/* The hints, and above them a note unless that is empty. */
void ui_draw_foot(struct ui *ui, const char *note, const struct hint hints[], int count);
/* The rows above the note and the hints. */
int ui_room(const struct ui *ui);

#endif
