#include "ui/curses/widgets/sheet.h"

#include <string.h>

enum { MAX_LINES = 256, FOOTER_ROWS = 2 };

void sheet_start(struct sheet *sheet, const struct ui *ui, const char *title, int width)
{
    sheet->title = title;
    sheet->footer = NULL;
    sheet->width = clamp(ui->window.columns - 4, 1, width);
    sheet->top = 0;
    sheet->lines = 0;
    sheet->span_count = 0;
    sheet->text_length = 0;
    sheet_line(sheet, ALIGN_LEFT);
}

void sheet_line(struct sheet *sheet, enum alignment alignment)
{
    sheet->lines = smaller(sheet->lines + 1, MAX_LINES);
    sheet->x = 0;
    sheet->alignment = alignment;
}

struct span *sheet_put(struct sheet *sheet, struct ink ink, int width, const char *text)
{
    /* A sheet that is full, as in a window of one column, keeps rewriting its last span. */
    sheet->span_count = smaller(sheet->span_count + 1, MAX_SPANS);
    struct span *span = &sheet->spans[sheet->span_count - 1];
    char *copy = sheet->text + sheet->text_length;

    text_copy(copy, sizeof sheet->text - sheet->text_length, text);
    sheet->text_length += strlen(copy);
    sheet->text_length += sheet->text_length + 1 < sizeof sheet->text;
    *span = (struct span){
        .line = sheet->lines - 1,
        .x = sheet->x,
        .width = smaller(width > 0 ? width : text_width(text), sheet->width - sheet->x),
        .alignment = sheet->alignment,
        .ink = ink,
        .text = copy,
    };
    sheet->x += span->width;
    return span;
}

void sheet_wrap(struct sheet *sheet, enum alignment alignment, struct ink ink, const char *text)
{
    while (*text) {
        sheet_line(sheet, alignment);
        sheet_put(sheet, ink, 0, text_wrap_line(&text, sheet->width).text);
    }
}

void sheet_follow(struct sheet *sheet, struct ink ink, const char *text)
{
    if (sheet->x + 1 + text_width(text) > sheet->width) {
        sheet_wrap(sheet, sheet->alignment, ink, text);
        return;
    }
    sheet->x++;
    sheet_put(sheet, ink, 0, text);
}

void sheet_choice(struct sheet *sheet, const char *value, int width, int target, bool focused)
{
    struct ink arrows = focused ? INK_CHOSEN : INK_LINE;
    int room = smaller(width, sheet->width - sheet->x) - 2 * SHEET_ARROW_WIDTH;
    sheet_put(sheet, arrows, SHEET_ARROW_WIDTH, phrase_format(" %s", glyph(GLYPH_LESS)).text)
        ->intent = (struct intent){ACTION_LEFT, target};
    struct span *span = sheet_put(sheet, focused ? INK_CHOSEN : INK_PLAIN, larger(room, 1), value);
    span->intent = (struct intent){ACTION_RIGHT, target};
    span->has_cursor = focused;
    sheet_put(sheet, arrows, SHEET_ARROW_WIDTH, phrase_format(" %s", glyph(GLYPH_MORE)).text)
        ->intent = (struct intent){ACTION_RIGHT, target};
}

void sheet_button(struct sheet *sheet, const char *label, bool selected, struct intent intent)
{
    struct phrase text = phrase_format(selected ? ">%s<" : "[%s]", label);

    if (sheet->x + 1 + text_width(text.text) > sheet->width)
        sheet_line(sheet, sheet->alignment);
    sheet->x += sheet->x > 0;

    struct span *span = sheet_put(sheet, selected ? INK_CHOSEN : INK_PLAIN, 0, text.text);
    span->intent = intent;
    span->has_cursor = selected;
}

/* Gives each line its row and its width. Returns the number of rows. */
static int arrange(const struct sheet *sheet, int room, int rows[MAX_LINES], int widths[MAX_LINES])
{
    int excess = sheet->lines + 1 - room; /* with a blank line to end, as one begins */
    int count = 0;

    for (int i = 0; i < sheet->span_count; i++)
        widths[sheet->spans[i].line] = sheet->spans[i].x + sheet->spans[i].width;
    bool end_blank = excess-- <= 0;
    for (int line = 0; line < sheet->lines; line++) {
        rows[line] = count;
        count += widths[line] > 0 || excess-- <= 0;
    }
    return count + end_blank;
}

static void draw_span(const struct span *span, struct ui *ui, int x, int y)
{
    struct box box = {x, y, span->width, 1};

    if (span->ink.back != COLOUR_DEFAULT)
        paint_fill(box, span->ink, " ");
    paint_text(x, y, span->width, span->ink, span->text);
    ui_add_hotspot(ui, box, span->intent.action, span->intent.target);
    if (span->has_cursor) {
        ui->cursor_x = x + smaller(span->cursor, span->width - 1);
        ui->cursor_y = y;
        ui->cursor_shown = span->typed || !palette_has_colour();
    }
}

int sheet_least_height(const struct sheet *sheet)
{
    return arrange(sheet, 0, (int[MAX_LINES]){0}, (int[MAX_LINES]){0});
}

bool sheet_draw(const struct sheet *sheet, struct ui *ui, int *scroll)
{
    int rows[MAX_LINES] = {0};
    int widths[MAX_LINES] = {0};
    int border = sheet->title != NULL;
    int bottom = ui_room(ui) - (sheet->footer ? FOOTER_ROWS : 0);
    int room = larger(bottom - sheet->top - 2 * border, 1);
    int total = arrange(sheet, room, rows, widths);
    int height = smaller(total, room);
    int margin = ui->window.columns >= sheet->width + 8 ? 3 : 2;
    struct box frame = {.width = sheet->width + 2 * margin, .height = height + 2 * border};

    for (int i = 0; i < sheet->span_count; i++)
        if (sheet->spans[i].has_cursor)
            *scroll =
                clamp(*scroll, rows[sheet->spans[i].line] - height + 1, rows[sheet->spans[i].line]);
    *scroll = clamp(*scroll, 0, total - height);

    frame.x = larger(ui->window.columns - frame.width, 0) / 2;
    frame.y = sheet->top > 0
                  ? sheet->top
                  : clamp((ui->window.rows - 1 - frame.height) / 2, 0, bottom - frame.height);
    if (sheet->title) {
        paint_frame(frame, INK_LINE, GLYPH_TOP_LEFT);
        paint_centred(frame.x, frame.y, frame.width, INK_STRONG,
                      phrase_format(" %s ", sheet->title).text);
    }
    const char *footer = sheet->footer;
    for (int row = 0; footer && row < FOOTER_ROWS; row++)
        paint_centred(0, frame.y + frame.height + row, ui->window.columns, INK_PLAIN,
                      text_wrap_line(&footer, ui->window.columns).text);
    for (const struct span *span = sheet->spans; span < sheet->spans + sheet->span_count; span++) {
        int row = rows[span->line] - *scroll;
        int indent = span->alignment == ALIGN_CENTRE ? (sheet->width - widths[span->line]) / 2 : 0;
        if (row >= 0 && row < height && span->width > 0)
            draw_span(span, ui, frame.x + margin + indent + span->x, frame.y + border + row);
    }
    return *scroll + height < total;
}
