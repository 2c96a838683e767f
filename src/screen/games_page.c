#include "concentration/screen/games_page.h"

#include "concentration/front/words.h"
#include "concentration/screen/sheet.h"
#include "concentration/store/save.h"
#include "concentration/store/save_list.h"

#include <string.h>
#include <time.h>

enum { WIDTH = 70, MOST_SHOWN = 8, ROWS_A_GAME = 2, OTHER_ROWS = 7 };

struct summary {
    int index; /* in the list, plus 1; 0 if none has been read into this slot */
    struct phrase players;
    struct phrase progress;
};

static struct {
    struct save_list list;
    int selected;
    int top;
    enum action confirming;
    struct summary summaries[MOST_SHOWN]; /* only the games in view are ever read */
    struct path path;                     /* what a command points to */
} page;

static void reload(const struct ui *ui)
{
    save_list_free(&page.list);
    save_list_read(&page.list, ui->scene->own_save);
    page.selected = clamp(page.selected, 0, page.list.count - 1);
    page.confirming = ACTION_NONE;
    for (int i = 0; i < MOST_SHOWN; i++)
        page.summaries[i].index = 0;
}

static void open_page(struct ui *ui)
{
    page.selected = 0;
    reload(ui);
}

static void describe(struct summary *summary, const struct table *table, time_t modified)
{
    const struct view *view = &table->view;
    char *players = summary->players.text;
    char *progress = summary->progress.text;
    struct tm parts;

    *players = '\0';
    for (int seat = 0; seat < view->setup.seats; seat++)
        text_append(players, sizeof summary->players.text, "%s%s: %d", seat > 0 ? ", " : "",
                    view->setup.names[seat], view->game.scores[seat]);
    if (table->sharing.table[0])
        text_append(players, sizeof summary->players.text, " at table %s", table->sharing.table);
    if (strftime(progress, sizeof summary->progress.text, "%Y-%m-%d %H:%M, ",
                 localtime_r(&modified, &parts)) == 0)
        *progress = '\0';
    rules_describe(&view->setup.rules, progress, sizeof summary->progress.text);
    text_append(progress, sizeof summary->progress.text, ", turn %d", view->game.turns + 1);
}

static const struct summary *summary_of(int index)
{
    struct summary *summary = &page.summaries[index % MOST_SHOWN];

    if (summary->index == index + 1)
        return summary;

    struct path path = save_list_path(&page.list, index);
    struct fault fault;
    bool in_play = false;
    struct table *table = save_glance(&path, &in_play, &fault);
    summary->index = index + 1;
    if (table) {
        describe(summary, table, (time_t)(page.list.games[index].modified / 1000000000));
        if (in_play)
            summary->progress = words_format("Being played elsewhere");
    } else {
        text_clean(summary->players.text, sizeof summary->players.text,
                   page.list.games[index].name);
        /* The line above names the file, so its path is left out. */
        size_t length = strlen(path.text);
        const char *cause =
            fault.text + (strncmp(fault.text, path.text, length) == 0 ? length + 1 : 0);
        summary->progress = words_format("%s", cause);
    }
    table_free(table);
    return summary;
}

static void put_game(struct sheet *sheet, int index)
{
    const struct summary *summary = summary_of(index);
    bool selected = index == page.selected;
    struct intent click = {selected ? ACTION_ACCEPT : ACTION_FOCUS, index};

    sheet_line(sheet, ALIGN_LEFT);
    struct span *span = sheet_put(
        sheet, selected ? INK_CHOSEN : INK_STRONG, WIDTH,
        words_format("%s %s", selected ? glyph(GLYPH_POINTER) : " ", summary->players.text).text);
    span->intent = click;
    span->has_cursor = selected;
    sheet_line(sheet, ALIGN_LEFT);
    sheet_put(sheet, selected ? INK_CHOSEN : INK_PLAIN, WIDTH,
              words_format("  %s", summary->progress.text).text)
        ->intent = click;
}

static void draw(struct ui *ui)
{
    static const struct hint hints[] = {
        {"Esc", "close", ACTION_CANCEL, false},  {"Enter", "resume", ACTION_ACCEPT, false},
        {"d", "discard", ACTION_DISCARD, false}, {"o", "with older", ACTION_DISCARD_OLDER, true},
        {"Up", "newer", ACTION_UP, true},        {"Down", "older", ACTION_DOWN, true},
    };
    int shown = clamp((ui->window.rows - OTHER_ROWS) / ROWS_A_GAME, 1, MOST_SHOWN);
    struct sheet sheet;

    page.top = clamp(page.top, larger(page.selected - shown + 1, 0), page.selected);
    sheet_start(&sheet, ui, "Unfinished games", WIDTH);
    for (int index = page.top; index < smaller(page.top + shown, page.list.count); index++)
        put_game(&sheet, index);
    if (page.list.count == 0)
        sheet_wrap(&sheet, ALIGN_CENTRE, INK_PLAIN, "No other game is waiting.");
    if (page.list.count > shown)
        sheet_wrap(&sheet, ALIGN_CENTRE, INK_QUIET,
                   words_format("%d of %d", page.selected + 1, page.list.count).text);
    sheet_draw(&sheet, ui, &(int){0});
    page_draw_note(ui);
    page_draw_hints(ui, hints, page.list.count > 0 ? LENGTH(hints) : 1);
}

static void discard(struct ui *ui, enum action action)
{
    int end = action == ACTION_DISCARD_OLDER ? page.list.count : page.selected + 1;
    for (int index = page.selected; index < end; index++) {
        struct path path = save_list_path(&page.list, index);
        struct fault fault;
        if (!save_discard(&path, &fault))
            page_answer(ui, fault.text);
    }
    reload(ui);
}

static bool type(struct ui *ui, int code)
{
    enum action confirming = page.confirming;
    if (confirming == ACTION_NONE || keys_action(code) == confirming)
        return false;
    page.confirming = ACTION_NONE;
    if (code == 'y' || code == 'Y')
        discard(ui, confirming);
    return true;
}

static void act(struct ui *ui, struct intent intent)
{
    enum action confirming = page.confirming;

    page.confirming = ACTION_NONE;
    if (page.list.count == 0)
        return;
    page.selected = intent.target == NO_TARGET
                        ? cycle(page.selected, intent_step(intent), page.list.count)
                        : intent.target;
    page.path = save_list_path(&page.list, page.selected);
    if (intent.action == ACTION_ACCEPT) {
        ui->command = (struct command){.kind = COMMAND_RESUME, .path = &page.path};
    } else if (intent.action == confirming && confirming != ACTION_NONE) {
        discard(ui, confirming);
    } else if (intent.action == ACTION_DISCARD_OLDER) {
        page.confirming = intent.action;
        page_answer(
            ui, words_format("Discard this and every older game, %d in all? Press o again, or y.",
                             page.list.count - page.selected)
                    .text);
    } else if (intent.action == ACTION_DISCARD) {
        page.confirming = intent.action;
        page_answer(ui, "Discard it for good? Press d again, or y.");
    }
}

void games_page_free(void)
{
    save_list_free(&page.list);
}

const struct page games_page = {open_page, draw, type, act};
