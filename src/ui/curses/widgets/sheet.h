/* A panel of text in the middle of the screen, built a line at a time. */
#ifndef CONCENTRATION_UI_CURSES_WIDGETS_SHEET_H
#define CONCENTRATION_UI_CURSES_WIDGETS_SHEET_H

#include "ui/curses/widgets/ui.h"

enum { MAX_SPANS = 768, SHEET_TEXT_SIZE = 32768, SHEET_ARROW_WIDTH = 3 };

enum alignment { ALIGN_LEFT, ALIGN_CENTRE };

struct span {
    int line;
    int x; /* from the start of its line */
    int width;
    enum alignment alignment;
    struct ink ink;
    struct intent intent;
    bool has_cursor;
    bool typed; /* so the cursor shows */
    int cursor; /* its column in the span */
    const char *text;
};

struct sheet {
    const char *title;  /* NULL for a sheet with no frame */
    const char *footer; /* NULL, or a line or two to go under the frame */
    int width;          /* for text */
    int top;            /* the rows above it that are kept free, as for a banner */
    int lines;
    int x;
    enum alignment alignment;
    struct span spans[MAX_SPANS];
    int span_count;
    char text[SHEET_TEXT_SIZE];
    size_t text_length;
};

/* The sheet is `width` columns of text, or as many as the window has. */
void sheet_start(struct sheet *sheet, const struct ui *ui, const char *title, int width);

void sheet_line(struct sheet *sheet, enum alignment alignment);

/* Adds text to the current line. With a `width` above 0 it is padded or cut to that. */
struct span *sheet_put(struct sheet *sheet, struct ink ink, int width, const char *text);

/* Adds as many lines as the text needs. */
void sheet_wrap(struct sheet *sheet, enum alignment alignment, struct ink ink, const char *text);

/* Adds text to the current line if it fits there, and otherwise below. */
void sheet_follow(struct sheet *sheet, struct ink ink, const char *text);

/* Adds a value, `width` columns wide with the arrows that step through the others. */
void sheet_choice(struct sheet *sheet, const char *value, int width, int target, bool focused);
/* Adds a button, on a new line if this one is full. */
void sheet_button(struct sheet *sheet, const char *label, bool selected, struct intent intent);

/* The rows that it needs without its blank lines. */
int sheet_least_height(const struct sheet *sheet);
/* Where the window is short, blank lines go first; then lines from `*scroll` on are shown, moved as
 * needed to stay in range and to keep the cursor in view. True if there is more below. */
bool sheet_draw(const struct sheet *sheet, struct ui *ui, int *scroll);

#endif
