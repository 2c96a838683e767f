#include "ui/curses/pages/page.h"

#include "concentration/base/alloc.h"

#include <stdlib.h>

static void close_top(struct ui *ui)
{
    struct page *page = ui->top;
    ui->top = page->under;
    if (page->type->close)
        page->type->close(page);
    free(page);
}

static bool is_open(const struct ui *ui, const struct page_type *type)
{
    const struct page *page = ui->top;
    while (page && page->type != type)
        page = page->under;
    return page != NULL;
}

void page_push(struct ui *ui, const struct page_type *type)
{
    if (ui->top)
        ui_answer(ui, "");
    /* The form may open another file, and the reading page would then describe the wrong one. */
    while (type == &form_page && is_open(ui, &reading_page))
        close_top(ui);
    if (is_open(ui, type)) {
        while (ui->top->type != type)
            close_top(ui);
        return;
    }

    struct page *page = alloc_array(1, type->size);
    *page = (struct page){.type = type, .under = ui->top};
    ui->top = page;
    if (type->open)
        type->open(page, ui);
}

void page_scroll(struct page *page, struct intent intent)
{
    page->scroll += intent_step(intent);
    if (intent.action == ACTION_FIRST || intent.action == ACTION_LAST)
        page->scroll = intent.action == ACTION_FIRST ? 0 : INT32_MAX / 2;
}

void page_pop(struct ui *ui)
{
    ui_answer(ui, "");
    if (ui->top->under)
        close_top(ui);
}

void page_reset(struct ui *ui, const struct page_type *type)
{
    while (ui->top)
        close_top(ui);
    if (type)
        page_push(ui, type);
}
