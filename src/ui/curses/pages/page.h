/* Pages lie in a stack, and the top one fills the screen. The board or the result is the lowest. */
#ifndef CONCENTRATION_UI_CURSES_PAGES_PAGE_H
#define CONCENTRATION_UI_CURSES_PAGES_PAGE_H

#include "ui/curses/widgets/ui.h"

/* The first member of each page's own data. */
struct page {
    const struct page_type *type;
    struct page *under;
    int scroll; /* the rows that are out of sight above */
};

/* Only `size`, `draw` and `act` are required. */
struct page_type {
    size_t size; /* of its data, which starts as zeros */
    void (*open)(struct page *page, struct ui *ui);
    /* Takes the answer to its command, before it is next drawn. */
    void (*reply)(struct page *page, const struct reply *reply);
    void (*draw)(struct page *page, struct ui *ui);
    /* True if it used the key as text. */
    bool (*type)(struct page *page, struct ui *ui, int code);
    void (*act)(struct page *page, struct ui *ui, struct intent intent);
    void (*close)(struct page *page);
};

extern const struct page_type board_page, end_page, review_page, help_page, form_page, games_page,
    reading_page, round_page, lobby_page, question_page, progress_page;

/* If a page of this type is already in the stack, it goes back to that one. */
void page_push(struct ui *ui, const struct page_type *type);
/* Opens the new-game form at one of the `ways`. */
void page_push_form(struct ui *ui, int way);
/* Steps through its text, or goes to one end of it. */
void page_scroll(struct page *page, struct intent intent);
/* The lowest page stays. */
void page_pop(struct ui *ui);
/* Empties the stack, and starts it again with `type` unless that is NULL. */
void page_reset(struct ui *ui, const struct page_type *type);
/* Puts up the pages that come before a round of learning, or the question that is asked instead. */
void page_begin_lesson(struct ui *ui);

#endif
