/* What the pages share. One page fills the screen at a time. */
#ifndef CONCENTRATION_SCREEN_PAGE_H
#define CONCENTRATION_SCREEN_PAGE_H

#include "concentration/base/system.h"
#include "concentration/front/front.h"
#include "concentration/screen/keys.h"
#include "concentration/screen/paint.h"

enum page_name { PAGE_PLAY, PAGE_END, PAGE_REVIEW, PAGE_HELP, PAGE_FORM, PAGE_GAMES, PAGE_COUNT };
enum { NO_TARGET = -1, MAX_HOTSPOTS = 192 };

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
    struct looks looks;
    millis now;
    struct window window;
    bool afresh; /* this drawing goes onto a cleared screen */

    /* A page answers input by setting these. */
    enum page_name page;
    enum page_name under_help;
    struct command command;
    char note[sizeof(struct fault)];
    millis note_until; /* before which a key does not clear it */

    /* Drawing sets these. */
    struct hotspot hotspots[MAX_HOTSPOTS];
    int hotspot_count;
    int cursor_x, cursor_y;
    millis redraw_at;
};

struct page {
    void (*open)(struct ui *ui); /* may be NULL */
    void (*draw)(struct ui *ui);
    bool (*type)(struct ui *ui, int code); /* may be NULL; true if it used the key as text */
    void (*act)(struct ui *ui, struct intent intent);
};

/* 1 for an action that goes forward, -1 for one that goes back, else 0. */
int intent_step(struct intent intent);

/* A guest cannot reach the host's rules, and neither end of a shared table can swap its game. */
bool page_allows(const struct ui *ui, enum action action);

void page_add_hotspot(struct ui *ui, struct box box, enum action action, int target);
void page_answer(struct ui *ui, const char *text);

/* An entry of the bottom line. A click on it does what its key does. */
struct hint {
    const char *key;
    const char *meaning;
    enum action action;
    bool minor; /* left out first in a narrow window */
};

void page_draw_hints(struct ui *ui, const struct hint hints[], int count);

/* Shows the note, if there is one, just above the hints. */
void page_draw_note(const struct ui *ui);

#endif
