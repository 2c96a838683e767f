/* How a deck file has been understood, and the way to correct that. */
#include "concentration/ui/words.h"
#include "ui/curses/pages/page.h"
#include "ui/curses/widgets/sheet.h"

enum { WIDTH = 74, LABEL_WIDTH = 11, NARROWEST_COLUMN = 10, FEW_SKIPS = 2, OTHER_ROWS = 15 };
/* Targets from here on are the columns of the preview; those below are the fields. */
enum { FIRST_COLUMN = MAX_SET_SIZE + 1 };

struct preview {
    struct page page;
    const struct reading *reading;
    struct deck_settings settings;
    int chosen[MAX_SET_SIZE];
    int width; /* the fields are one for each card of a set, and then the header */
    bool has_header;
    int focus;
};

/* Settings that could not be read stay on show, so that the player can step past them. */
static void take_reply(struct page *page, const struct reply *reply)
{
    struct preview *preview = (struct preview *)page;
    const struct reading *reading = reply->reading ? reply->reading : preview->reading;
    for (int i = 0; i < reading->width && (!preview->reading || !*preview->settings.columns); i++)
        preview->chosen[i] = reading->chosen[i];
    preview->width = reading->width;
    preview->reading = reading;
}

static void open_preview(struct page *page, struct ui *ui)
{
    ((struct preview *)page)->settings = ui->scene->settings;
    ((struct preview *)page)->has_header = ui->scene->reading->has_header;
    take_reply(page, &(struct reply){.reading = ui->scene->reading});
}

static int card_of(const struct preview *preview, int column)
{
    int card = preview->width - 1;
    while (card >= 0 && preview->chosen[card] != column)
        card--;
    return card;
}

static void put_rows(struct sheet *sheet, const struct preview *preview,
                     const struct reading *reading, int rows)
{
    int shown = clamp(sheet->width / NARROWEST_COLUMN, 1, reading->column_count);
    int width = sheet->width / shown;
    int first = clamp(preview->chosen[smaller(preview->focus, preview->width - 1)] - shown + 1, 0,
                      reading->column_count - shown);
    for (int row = -1; row < smaller(rows, reading->preview_rows); row++) {
        sheet_line(sheet, ALIGN_LEFT);
        for (int column = first; column < first + shown; column++) {
            int card = card_of(preview, column);
            struct ink ink = card < 0                          ? INK_QUIET
                             : row == 0 && preview->has_header ? INK_ACCENT
                                                               : INK(COLOUR_BLACK, COLOUR_PAPER);
            struct phrase text = row >= 0   ? phrase_format("%s", reading->preview[row][column])
                                 : card < 0 ? phrase_format("%d", column + 1)
                                            : phrase_format(_("Card %d"), card + 1);
            sheet_put(sheet, row < 0 && card >= 0 ? INK_SEAT(card) : ink, larger(width - 1, 1),
                      text.text)
                ->intent = (struct intent){ACTION_FOCUS, FIRST_COLUMN + column};
            sheet_put(sheet, INK_PLAIN, 1, "");
        }
    }
}

static void draw(struct page *page, struct ui *ui)
{
    static const struct hint hints[] = {
        {N_("Arrows"), N_("correct it"), ACTION_NONE, true},
        {N_("Enter"), N_("play"), ACTION_ACCEPT, false},
        {"q", N_("quit"), ACTION_QUIT, false},
    };
    const struct preview *preview = (struct preview *)page;
    const struct reading *reading = preview->reading;
    struct phrase title = rules_deck_title(ui->scene->view->setup.rules.deck);
    struct sheet sheet;

    sheet_start(&sheet, ui, title.text, WIDTH);
    put_rows(&sheet, preview, reading,
             larger(ui->window.rows - OTHER_ROWS - 2 * (reading->skip_count > 0), 3));
    sheet_line(&sheet, ALIGN_LEFT);
    for (int field = 0; field <= preview->width; field++) {
        bool header = field == preview->width;
        sheet_line(&sheet, ALIGN_LEFT);
        sheet_put(&sheet, INK_PLAIN, LABEL_WIDTH,
                  header ? _("Header") : phrase_format(_("Card %d"), field + 1).text);
        sheet_choice(&sheet,
                     header ? preview->has_header ? _("yes") : _("no")
                            : phrase_format(_("column %d"), preview->chosen[field] + 1).text,
                     18, field, field == preview->focus);
    }
    sheet_line(&sheet, ALIGN_LEFT);
    for (int sentence = 0; sentence < READING_SENTENCES; sentence++)
        sheet_wrap(&sheet, ALIGN_LEFT, INK_PLAIN, words_reading(reading, sentence).text);
    for (int i = 0; i < reading->skip_count && i < FEW_SKIPS; i++)
        sheet_wrap(&sheet, ALIGN_LEFT, INK_QUIET, words_skip(reading->skips[i]).text);
    sheet_draw(&sheet, ui, &(int){0});
    ui_draw_foot(ui, ui->note, hints, LENGTH(hints));
}

/* A column that another card has changes places with this one's. */
static void choose_column(struct preview *preview, int card, int column)
{
    if (card_of(preview, column) >= 0)
        preview->chosen[card_of(preview, column)] = preview->chosen[card];
    preview->chosen[card] = column;
    preview->settings.columns[0] = '\0';
    for (int i = 0; i < preview->width; i++)
        text_append(preview->settings.columns, sizeof preview->settings.columns, "%s%d",
                    i > 0 ? "," : "", preview->chosen[i] + 1);
}

static void act(struct page *page, struct ui *ui, struct intent intent)
{
    struct preview *preview = (struct preview *)page;
    int count = preview->reading->column_count;
    bool sideways = intent.action == ACTION_LEFT || intent.action == ACTION_RIGHT;

    if (intent.target >= FIRST_COLUMN) {
        preview->focus %= preview->width;
        choose_column(preview, preview->focus, intent.target - FIRST_COLUMN);
        preview->focus = (preview->focus + 1) % preview->width;
    } else if (sideways) {
        preview->focus = intent.target == NO_TARGET ? preview->focus : intent.target;
        if (preview->focus == preview->width) {
            preview->has_header = !preview->has_header;
            preview->settings.header = preview->has_header ? HEADER_YES : HEADER_NO;
        } else {
            int column = cycle(preview->chosen[preview->focus], intent_step(intent), count);
            while (count > preview->width && card_of(preview, column) >= 0)
                column = cycle(column, intent_step(intent), count);
            choose_column(preview, preview->focus, column);
        }
    } else if (intent.action != ACTION_ACCEPT) {
        preview->focus = cycle(preview->focus, intent_step(intent), preview->width + 1);
        return;
    }
    ui->command = (struct command){.kind = intent.action == ACTION_ACCEPT ? COMMAND_KEEP_READING
                                                                          : COMMAND_TRY_READING,
                                   .settings = &preview->settings};
}

const struct page_type reading_page = {.size = sizeof(struct preview),
                                       .open = open_preview,
                                       .reply = take_reply,
                                       .draw = draw,
                                       .act = act};
