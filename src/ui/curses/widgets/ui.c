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
    if (action == ACTION_SAME_DEAL && view_goes_on(ui->scene->view))
        return false;
    if (action == ACTION_UNDO || action == ACTION_HIDDEN)
        return action == ACTION_UNDO && ui->scene->lesson && ui->scene->lesson->can_undo;
    if (action == ACTION_REPLACE)
        return scene_patience_ends(ui->scene, ui->now) <= ui->now;
    if (action == ACTION_GAMES)
        return ui->scene->role == ROLE_LOCAL;
    return ui->scene->role != ROLE_GUEST ||
           (action != ACTION_NEW && action != ACTION_SAME_DEAL && action != ACTION_PROGRESS);
}

bool ui_quits_to_lobby(const struct ui *ui)
{
    return ui->scene->served && !ui->scene->lobby;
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

static int hints_width(const struct hint *const hints[], int count, int gap)
{
    int width = -gap;
    for (int i = 0; i < count; i++)
        width += text_width(_(hints[i]->key)) + 1 + text_width(_(hints[i]->meaning)) + gap;
    return width;
}

/* Returns how many are left. The minor ones go first, and then those in the middle. */
static int fit_hints(const struct hint *hints[], int count, int columns)
{
    while (count > 1) {
        int least = count - 1;
        while (least >= 0 && !hints[least]->minor)
            least--;
        if (hints_width(hints, count, least >= 0 ? 2 : 1) < columns)
            break;
        count--;
        for (int i = least >= 0 ? least : count - 1; i < count; i++)
            hints[i] = hints[i + 1];
    }
    return count;
}

void ui_draw_foot(struct ui *ui, const char *note, const struct hint hints[], int count)
{
    static const struct hint to_lobby = {"q", N_("lobby"), ACTION_QUIT, false};
    const struct hint *shown[MAX_HINTS] = {0};
    int columns = ui->window.columns;
    int y = ui->window.rows - 1;
    int offered = 0;
    int gap = 3;

    status_draw_note((struct box){0, y - 1, columns, 1}, note);
    for (int i = 0; i < smaller(count, MAX_HINTS); i++)
        if (ui_allows(ui, hints[i].action))
            shown[offered++] =
                hints[i].action == ACTION_QUIT && ui_quits_to_lobby(ui) ? &to_lobby : &hints[i];
    count = fit_hints(shown, offered, columns);
    while (gap > 1 && hints_width(shown, count, gap) >= columns)
        gap--;

    int x = larger(columns - hints_width(shown, count, gap), 0) / 2;
    for (int i = 0; i < count; i++) {
        int start = x;
        x += paint_text(x, y, columns, INK_LINE, _(shown[i]->key)) + 1;
        x += paint_text(x, y, columns, INK_PLAIN, _(shown[i]->meaning));
        ui_add_hotspot(ui, (struct box){start, y, x - start, 1}, shown[i]->action, NO_TARGET);
        x += gap;
    }
}

int ui_room(const struct ui *ui)
{
    return ui->window.rows - 1 - text_count_lines(ui->note, ui->window.columns);
}
