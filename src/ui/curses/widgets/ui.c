#include "ui/curses/widgets/ui.h"

#include "ui/curses/widgets/status.h"

int intent_step(struct intent intent)
{
    enum action action = intent.action;

    return (action == ACTION_DOWN || action == ACTION_RIGHT || action == ACTION_NEXT) -
           (action == ACTION_UP || action == ACTION_LEFT || action == ACTION_PREVIOUS);
}

bool ui_allows(const struct ui *ui, enum action action)
{
    if (action == ACTION_GAMES)
        return ui->scene->role == ROLE_LOCAL;
    return ui->scene->role != ROLE_GUEST ||
           (action != ACTION_NEW && action != ACTION_SAME_DEAL && action != ACTION_PROGRESS);
}

void ui_add_hotspot(struct ui *ui, struct box box, enum action action, int target)
{
    if (action != ACTION_NONE && ui->hotspot_count < MAX_HOTSPOTS)
        ui->hotspots[ui->hotspot_count++] = (struct hotspot){box, {action, target}};
}

void ui_answer(struct ui *ui, const char *text)
{
    text_copy(ui->note, sizeof ui->note, text);
    ui->note_until = ui->now;
}

static bool is_offered(const struct ui *ui, const struct hint *hint, bool minor_too)
{
    return (minor_too || !hint->minor) && ui_allows(ui, hint->action);
}

static int hints_width(const struct ui *ui, const struct hint hints[], int count, bool minor_too,
                       int gap)
{
    int width = -gap;

    for (int i = 0; i < count; i++)
        if (is_offered(ui, &hints[i], minor_too))
            width += text_width(_(hints[i].key)) + 1 + text_width(_(hints[i].meaning)) + gap;
    return width;
}

void ui_draw_hints(struct ui *ui, const struct hint hints[], int count)
{
    int columns = ui->window.columns;
    int y = ui->window.rows - 1;
    bool minor_too = hints_width(ui, hints, count, true, 2) < columns;
    int gap = 3;

    while (gap > 1 && hints_width(ui, hints, count, minor_too, gap) >= columns)
        gap--;

    int x = larger(columns - hints_width(ui, hints, count, minor_too, gap), 0) / 2;
    for (int i = 0; i < count; i++) {
        if (!is_offered(ui, &hints[i], minor_too))
            continue;
        int start = x;
        x += paint_text(x, y, columns, INK_LINE, _(hints[i].key)) + 1;
        x += paint_text(x, y, columns, INK_PLAIN, _(hints[i].meaning));
        ui_add_hotspot(ui, (struct box){start, y, x - start, 1}, hints[i].action, NO_TARGET);
        x += gap;
    }
}

int ui_room(const struct ui *ui)
{
    return ui->window.rows - 1 - text_count_lines(ui->note, ui->window.columns);
}

void ui_draw_note(const struct ui *ui)
{
    status_draw_note((struct box){0, ui->window.rows - 2, ui->window.columns, 1}, ui->note);
}
