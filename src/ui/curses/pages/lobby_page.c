/* A server's lobby: what to play on the left, and who is here on the right. */
#include "concentration/ui/words.h"
#include "ui/curses/pages/page.h"
#include "ui/curses/widgets/dots.h"
#include "ui/curses/widgets/face.h"

#include <string.h>

enum {
    WIDTH = 78,
    SIDE_WIDTH = 25,
    TITLE_ROWS = 5,
    CARD_ROWS = 5,
    MOST_CHOICES = 6 + LOBBY_TABLES
};

struct lobby_page {
    struct page page;
    char selected[32]; /* its request, which stays the same while others come and go */
};

struct lobby_choice {
    char request[32];
    const char *heading;
    struct phrase label;
};

struct lobby_choices {
    int count;
    struct lobby_choice list[MOST_CHOICES];
};

static void add(struct lobby_choices *choices, const char *request, const char *heading,
                const char *label)
{
    struct lobby_choice *choice = &choices->list[choices->count++];
    *choice = (struct lobby_choice){.heading = heading, .label = phrase_format("%s", label)};
    text_copy(choice->request, sizeof choice->request, request);
}

/* Returns the one that is selected. */
static int list_choices(const struct lobby_page *self, const struct lobby *lobby,
                        struct lobby_choices *choices)
{
    choices->count = 0;
    if (lobby->own_table)
        add(choices, "return", NULL, _("Go back to your game"));
    add(choices, "play", NULL, lobby_describe_play(lobby).text);
    add(choices, "computer", NULL,
        lobby->is_waiting ? _("Play the computer meanwhile") : _("Play the computer"));
    add(choices, "daily", NULL, _("Today's deal"));
    add(choices, "ladder", NULL, _("The ladder"));
    add(choices, "form", NULL, _("Other rules, or a table of your own"));
    for (int i = 0; i < lobby->table_count; i++) {
        const struct lobby_table *table = &lobby->tables[i];
        bool open = table->free_seats > 0;
        bool first = i == 0 || open != (table[-1].free_seats > 0);
        add(choices, phrase_format("%s %d", open ? "join" : "watch", table->number).text,
            !first ? NULL
            : open ? _("Tables to join")
                   : _("Games to watch"),
            lobby_describe_table(table).text);
    }
    int index = choices->count - 1;
    while (index > 0 && strcmp(choices->list[index].request, self->selected) != 0)
        index--;
    return index;
}

/* A few cards, some of them turned, and the name in large type. Returns the rows that they take. */
static int draw_title(struct box box)
{
    static const int numbers[] = {
        -1, QUEEN * SUITS + HEARTS, -1, -1, ACE * SUITS + SPADES, QUEEN * SUITS + HEARTS, -1};
    struct dots dots;
    dots_start(&dots, (struct box){box.x, box.y, box.width, TITLE_ROWS}, COLOUR_DEFAULT);
    if (box.height < 20 || !dots_headline(&dots, "Concentration", 0, COLOUR_SEAT)) {
        paint_text(box.x, box.y, box.width, INK_CHOSEN, " Concentration ");
        return 2;
    }
    dots_paint(&dots);
    if (box.height < 22)
        return TITLE_ROWS;
    for (int i = 0; i < LENGTH(numbers); i++) {
        struct box card = {box.x + (box.width - 75) / 2 + 11 * i, box.y + TITLE_ROWS, 9,
                           CARD_ROWS - 1};
        if (numbers[i] < 0)
            face_draw_back(card);
        else
            face_draw(card, &(struct face){.kind = FACE_CARD, .number = numbers[i]}, 0,
                      COLOUR_PAPER);
    }
    return TITLE_ROWS + CARD_ROWS;
}

static void draw_choices(struct ui *ui, struct box box, const struct lobby_choices *choices,
                         int selected)
{
    int y = box.y + box.height - 1;
    for (int i = 0; i <= selected; i++)
        y -= 1 + 2 * (choices->list[i].heading != NULL);
    y = smaller(y + 1, box.y);
    for (int i = 0; i < choices->count; i++, y++) {
        const struct lobby_choice *choice = &choices->list[i];
        y += choice->heading ? 2 : 0;
        if (y < box.y || y >= box.y + box.height)
            continue;
        struct box row = {box.x, y, box.width, 1};
        struct ink ink = i == selected ? INK_CHOSEN : INK_PLAIN;
        if (choice->heading && y > box.y)
            paint_text(box.x, y - 1, box.width, INK_ACCENT, choice->heading);
        paint_fill(row, ink, " ");
        paint_text(
            box.x, y, box.width, ink,
            phrase_format("%s %s", i == selected ? glyph(GLYPH_POINTER) : " ", choice->label.text)
                .text);
        ui_add_hotspot(ui, row, ACTION_ACCEPT, i);
        if (i == selected) {
            ui->cursor_x = box.x;
            ui->cursor_y = y;
        }
    }
}

/* Returns the rows that it takes. */
static int draw_people(struct box box, const struct lobby *lobby)
{
    struct phrase names = lobby_list_names(lobby);
    int results = smaller(lobby->result_count, (box.height - 2) / 2);
    int y = box.y;
    paint_text(box.x, y++, box.width, INK_ACCENT,
               phrase_format(_("Here now: %d"), lobby->visitors).text);
    int last = box.y + box.height - 1 - (results > 0 ? results + 2 : 0);
    for (const char *rest = names.text; *rest && y <= last; y++) {
        struct phrase line = text_wrap_line(&rest, y == last ? (int)sizeof line : box.width);
        paint_text(box.x, y, box.width, INK_PLAIN, line.text);
    }
    if (results > 0)
        paint_text(box.x, (y += 2) - 1, box.width, INK_ACCENT, _("Best at today's deal"));
    for (int i = 0; i < results; i++, y++) {
        struct phrase turns = words_turns(lobby->results[i].turns);
        int width = text_width(turns.text);
        paint_text(box.x, y, box.width - width - 1, INK_PLAIN, lobby->results[i].name);
        paint_text(box.x + box.width - width, y, width, INK_PLAIN, turns.text);
    }
    return y - box.y;
}

static void draw(struct page *page, struct ui *ui)
{
    static const struct hint hints[] = {
        {N_("Arrows"), N_("move"), ACTION_NONE, true},
        {N_("Enter"), N_("choose"), ACTION_ACCEPT, false},
        {"r", N_("resume"), ACTION_GAMES, true},
        {"p", N_("progress"), ACTION_PROGRESS, true},
        {"?", N_("help"), ACTION_HELP, false},
        {"q", N_("quit"), ACTION_QUIT, false},
    };
    const struct lobby *lobby = ui->scene->lobby;
    struct lobby_choices choices;
    int selected = list_choices((struct lobby_page *)page, lobby, &choices);
    int width = smaller(ui->window.columns - 2, WIDTH);
    int top = larger(ui->window.rows - 30, 0) / 2;
    struct box box = {(ui->window.columns - width) / 2, top, width, ui_room(ui) - top};

    int rows = draw_title((struct box){box.x, box.y, width, ui->window.rows - 1});
    box = (struct box){box.x, box.y + rows, width, box.height - rows};
    if (width > 2 * SIDE_WIDTH + 10) {
        draw_people((struct box){box.x + width - SIDE_WIDTH, box.y, SIDE_WIDTH, box.height}, lobby);
        box.width -= SIDE_WIDTH + 3;
    } else {
        rows =
            draw_people((struct box){box.x, box.y, width, smaller(box.height / 2, 6)}, lobby) + 1;
        box = (struct box){box.x, box.y + rows, width, box.height - rows};
    }
    draw_choices(ui, box, &choices, selected);
    ui_draw_foot(ui, ui->note, hints, LENGTH(hints));
}

static void act(struct page *page, struct ui *ui, struct intent intent)
{
    struct lobby_page *self = (struct lobby_page *)page;
    struct lobby_choices choices;
    int selected = list_choices(self, ui->scene->lobby, &choices);

    selected = cycle(intent.target == NO_TARGET ? selected : intent.target, intent_step(intent),
                     choices.count);
    text_copy(self->selected, sizeof self->selected, choices.list[selected].request);
    if (intent.action == ACTION_ACCEPT && strcmp(self->selected, "form") == 0)
        page_push(ui, &form_page);
    else if (intent.action == ACTION_ACCEPT)
        ui->command = (struct command){.kind = COMMAND_LOBBY, .name = self->selected};
    else if (intent.action == ACTION_CANCEL && ui->scene->lobby->is_waiting)
        ui->command = (struct command){.kind = COMMAND_LOBBY, .name = "stop"};
}

const struct page_type lobby_page = {.size = sizeof(struct lobby_page), .draw = draw, .act = act};
