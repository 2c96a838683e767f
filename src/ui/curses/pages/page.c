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

void page_push(struct ui *ui, const struct page_type *type)
{
    struct page *page = ui->top;
    if (page)
        ui_answer(ui, "");
    while (page && page->type != type)
        page = page->under;
    while (page && ui->top != page)
        close_top(ui);
    if (page)
        return;
    page = alloc_array(1, type->size);
    *page = (struct page){type, ui->top};
    ui->top = page;
    if (type->open)
        type->open(page, ui);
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
