/* The records, and how the player has been getting on. */
#include "concentration/ui/score_words.h"
#include "concentration/ui/words.h"
#include "ui/curses/pages/page.h"
#include "ui/curses/widgets/sheet.h"

#include <string.h>

enum { WIDTH = 68, FRAME_ROWS = 5, INDENT = 2 };

struct progress_page {
    struct page page;
    struct buffer text;
};

static void open_progress(struct page *page, struct ui *ui)
{
    struct buffer *text = &((struct progress_page *)page)->text;
    if (ui->scene->lesson) {
        words_learning(ui->scene->lesson, text);
        buffer_format(text, "\n");
    }
    ui->command = (struct command){.kind = COMMAND_READ_SCORES};
}

/* Adds those rows of the wrapped text that are in a range, and returns how many there are in all.
 */
static int put_rows(struct sheet *sheet, const struct buffer *text, int first, int end)
{
    int row = 0;
    for (size_t at = 0; at < text->length; at += strcspn(text->bytes + at, "\n") + 1) {
        const char *start = text->bytes + at;
        struct phrase line = phrase_format("%.*s", (int)strcspn(start, "\n"), start);
        int indent = *start == ' ' ? INDENT : 0;
        struct ink ink = indent == 0 ? INK_STRONG : start[INDENT] == ' ' ? INK_LINE : INK_PLAIN;
        const char *rest = line.text + indent;
        do {
            struct phrase part = text_wrap_line(&rest, sheet->width - indent);
            if (row >= first && row < end) {
                sheet_line(sheet, ALIGN_LEFT);
                sheet->x = indent;
                sheet_put(sheet, ink, 0, part.text);
            }
            row++;
        } while (*rest);
    }
    return row;
}

static void take_reply(struct page *page, const struct reply *reply)
{
    words_scores(reply->scores,
                 glyphs_repertoire() == REPERTOIRE_UNICODE ? CHARTS_UNICODE : CHARTS_ASCII,
                 &((struct progress_page *)page)->text);
}

static void draw(struct page *page, struct ui *ui)
{
    const struct buffer *text = &((struct progress_page *)page)->text;
    int room = larger(ui->window.rows - FRAME_ROWS, 1);
    struct sheet sheet;

    sheet_start(&sheet, ui, _("Your progress"), WIDTH);
    int last = put_rows(&sheet, text, 0, 0) - room;
    page->scroll = clamp(page->scroll, 0, last);
    put_rows(&sheet, text, page->scroll, page->scroll + room);
    sheet_draw(&sheet, ui, &(int){0});

    const struct hint hints[] = {
        {N_("Esc"), N_("close"), ACTION_CANCEL, false},
        {N_("Up"), N_("back"), page->scroll > 0 ? ACTION_UP : ACTION_HIDDEN, false},
        {N_("Down"), N_("more"), page->scroll < last ? ACTION_DOWN : ACTION_HIDDEN, false},
    };
    ui_draw_foot(ui, ui->note, hints, LENGTH(hints));
}

static void act(struct page *page, struct ui *ui, struct intent intent)
{
    page_scroll(page, intent);
    if (intent.action == ACTION_ACCEPT)
        page_pop(ui);
}

static void close_progress(struct page *page)
{
    buffer_free(&((struct progress_page *)page)->text);
}

const struct page_type progress_page = {.size = sizeof(struct progress_page),
                                        .open = open_progress,
                                        .reply = take_reply,
                                        .draw = draw,
                                        .act = act,
                                        .close = close_progress};
