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
    size_t top; /* where the first line in view starts */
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

static size_t line_before(const struct progress_page *progress, size_t start)
{
    for (start -= start > 0; start > 0 && progress->text.bytes[start - 1] != '\n';)
        start--;
    return start;
}

/* Returns the rows that the line at `start` takes, and adds them to the sheet if there is one. */
static int wrap_line(const char *start, int width, struct sheet *sheet)
{
    struct phrase line = phrase_format("%.*s", (int)strcspn(start, "\n"), start);
    int indent = *start == ' ' ? INDENT : 0;
    struct ink ink = indent == 0 ? INK_STRONG : start[INDENT] == ' ' ? INK_LINE : INK_PLAIN;
    const char *rest = line.text + indent;
    int rows = larger(text_count_lines(rest, width - indent), 1);
    for (int row = 0; sheet && row < rows; row++) {
        struct phrase part;
        text_wrap_line(&rest, width - indent, part.text, sizeof part.text);
        sheet_line(sheet, ALIGN_LEFT);
        sheet->x = indent;
        sheet_put(sheet, ink, 0, part.text);
    }
    return rows;
}

static void take_reply(struct page *page, const struct reply *reply)
{
    words_scores(reply->scores,
                 glyphs_repertoire() == REPERTOIRE_UNICODE ? CHARTS_UNICODE : CHARTS_ASCII,
                 &((struct progress_page *)page)->text);
}

static void draw(struct page *page, struct ui *ui)
{
    struct hint hints[3] = {{N_("Esc"), N_("close"), ACTION_CANCEL, false}};
    int hint_count = 1;
    struct progress_page *progress = (struct progress_page *)page;
    int room = larger(ui->window.rows - FRAME_ROWS, 1);
    size_t last_top = progress->text.length;
    struct sheet sheet;

    sheet_start(&sheet, ui, _("Your progress"), WIDTH);
    /* Lines that wrap take rows of their own. */
    for (int rows = 0; last_top > 0;) {
        size_t start = line_before(progress, last_top);
        rows += wrap_line(progress->text.bytes + start, sheet.width, NULL);
        if (rows > room && last_top < progress->text.length)
            break;
        last_top = start;
    }
    progress->top = progress->top < last_top ? progress->top : last_top;
    for (size_t at = progress->top; at < progress->text.length && sheet.lines <= room;
         at += strcspn(progress->text.bytes + at, "\n") + 1)
        wrap_line(progress->text.bytes + at, sheet.width, &sheet);
    sheet_draw(&sheet, ui, &(int){0});
    ui_draw_note(ui);
    if (progress->top > 0)
        hints[hint_count++] = (struct hint){N_("Up"), N_("back"), ACTION_UP, false};
    if (progress->top < last_top)
        hints[hint_count++] = (struct hint){N_("Down"), N_("more"), ACTION_DOWN, false};
    ui_draw_hints(ui, hints, hint_count);
}

static void act(struct page *page, struct ui *ui, struct intent intent)
{
    struct progress_page *progress = (struct progress_page *)page;
    if (intent_step(intent) < 0)
        progress->top = line_before(progress, progress->top);
    else if (intent_step(intent) > 0 && progress->top < progress->text.length)
        progress->top += strcspn(progress->text.bytes + progress->top, "\n") + 1;
    else if (intent.action == ACTION_FIRST || intent.action == ACTION_LAST)
        progress->top = intent.action == ACTION_FIRST ? 0 : progress->text.length;
    else if (intent.action == ACTION_ACCEPT)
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
