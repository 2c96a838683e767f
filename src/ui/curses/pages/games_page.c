/* The unfinished games, to resume or discard. */
#include "concentration/ui/words.h"
#include "ui/curses/pages/page.h"
#include "ui/curses/widgets/sheet.h"

enum { WIDTH = 70, NARROW = 50, ROWS_A_GAME = 2, OTHER_ROWS = 7, MOST_SHOWN_GAMES = 8 };

struct games {
    struct page page;
    const struct summary *list;
    int count;
    int selected;
    int top;
    bool confirming; /* that the selected game is to be discarded */
};

static void open_games(struct page *page, struct ui *ui)
{
    (void)page;
    ui->command = (struct command){.kind = COMMAND_LIST_GAMES};
}

static void take_reply(struct page *page, const struct reply *reply)
{
    struct games *games = (struct games *)page;
    games->list = reply->games;
    games->count = reply->game_count;
    games->selected = clamp(games->selected, 0, games->count - 1);
}

static void put_game(struct sheet *sheet, const struct summary *summary, int index, bool selected)
{
    struct intent click = {selected ? ACTION_ACCEPT : ACTION_FOCUS, index};

    sheet_line(sheet, ALIGN_LEFT);
    struct span *span = sheet_put(sheet, selected ? INK_CHOSEN : INK_STRONG, WIDTH,
                                  phrase_format("%s %s", selected ? glyph(GLYPH_POINTER) : " ",
                                                words_saved_players(summary).text)
                                      .text);
    span->intent = click;
    span->has_cursor = selected;
    sheet_line(sheet, ALIGN_LEFT);
    sheet_put(sheet, selected ? INK_CHOSEN : INK_PLAIN, WIDTH,
              phrase_format("  %s", words_saved_state(summary, sheet->width < NARROW).text).text)
        ->intent = click;
}

static void draw(struct page *page, struct ui *ui)
{
    static const struct hint hints[] = {
        {N_("Esc"), N_("close"), ACTION_CANCEL, false},
        {N_("Enter"), N_("resume"), ACTION_ACCEPT, false},
        {"d", N_("discard"), ACTION_DISCARD, false},
        {N_("Up"), N_("newer"), ACTION_UP, true},
        {N_("Down"), N_("older"), ACTION_DOWN, true},
    };
    struct games *games = (struct games *)page;
    int shown = clamp((ui->window.rows - OTHER_ROWS) / ROWS_A_GAME, 1, MOST_SHOWN_GAMES);
    struct sheet sheet;

    games->top = clamp(games->top, larger(games->selected - shown + 1, 0), games->selected);
    sheet_start(&sheet, ui, _("Unfinished games"), WIDTH);
    for (int index = games->top; index < smaller(games->top + shown, games->count); index++)
        put_game(&sheet, &games->list[index], index, index == games->selected);
    if (games->count == 0)
        sheet_wrap(&sheet, ALIGN_CENTRE, INK_PLAIN, _("No other game is waiting."));
    if (games->count > shown)
        sheet_wrap(&sheet, ALIGN_CENTRE, INK_QUIET,
                   phrase_format(_("%d of %d"), games->selected + 1, games->count).text);
    sheet_draw(&sheet, ui, &(int){0});
    ui_draw_foot(ui, ui->note, hints, games->count > 0 ? LENGTH(hints) : 1);
}

static void discard(struct games *games, struct ui *ui, bool confirmed)
{
    games->confirming = !confirmed;
    if (confirmed)
        ui->command = (struct command){.kind = COMMAND_DISCARD, .game = games->selected};
    else
        ui_answer(ui, _("Discard it for good? Press d again, or y."));
}

static bool type(struct page *page, struct ui *ui, int code)
{
    struct games *games = (struct games *)page;
    if (!games->confirming || keys_action(code) == ACTION_DISCARD)
        return false;
    if (code == 'y' || code == 'Y')
        discard(games, ui, true);
    games->confirming = false;
    return true;
}

static void act(struct page *page, struct ui *ui, struct intent intent)
{
    struct games *games = (struct games *)page;
    int count = games->count;
    bool confirmed = games->confirming;

    games->confirming = false;
    if (count == 0)
        return;
    games->selected = intent.target == NO_TARGET
                          ? cycle(games->selected, intent_step(intent), count)
                          : intent.target;
    if (intent.action == ACTION_DISCARD)
        discard(games, ui, confirmed);
    else if (intent.action == ACTION_ACCEPT)
        ui->command = (struct command){.kind = COMMAND_RESUME, .game = games->selected};
}

const struct page_type games_page = {.size = sizeof(struct games),
                                     .open = open_games,
                                     .reply = take_reply,
                                     .draw = draw,
                                     .type = type,
                                     .act = act};
