#include "concentration/screen/screen.h"

#include "concentration/screen/bounce.h"
#include "concentration/screen/end_page.h"
#include "concentration/screen/form_page.h"
#include "concentration/screen/games_page.h"
#include "concentration/screen/help_page.h"
#include "concentration/screen/play_page.h"
#include "concentration/screen/review_page.h"
#include "concentration/screen/terminal.h"

enum {
    WARNING_SHOWN = 4000, /* at least, so that quick keys do not sweep it away unread */
    RELEASE_WAIT = 500, /* a click that quits waits for its release, or the shell would get that */
};

static const struct page *const pages[PAGE_COUNT] = {
    [PAGE_PLAY] = &play_page, [PAGE_END] = &end_page,   [PAGE_REVIEW] = &review_page,
    [PAGE_HELP] = &help_page, [PAGE_FORM] = &form_page, [PAGE_GAMES] = &games_page,
};

static struct ui ui;

static struct {
    struct decoder decoder;
    enum page_name opened;
    const struct page *shown; /* on the terminal; NULL if that needs drawing afresh */
    bool stale;               /* the hotspots are not those of the page as it is now */
    int picks;                /* when last updated */
    struct bounce bounce;
    enum command_kind unconfirmed; /* what the last key asked for, if that would lose the game */
    millis quit_at;
} screen;

static void clear_note(void)
{
    if (ui.now >= ui.note_until)
        ui.note[0] = '\0';
}

/* The board gives way to the result when the last match has been seen, or at once on a key. */
static void settle_page(bool hurried)
{
    const struct view *view = ui.scene->view;

    if (ui.page == PAGE_PLAY && view->seed_shown &&
        (hurried || ui.now >= play_page_match_ends(view)))
        ui.page = PAGE_END;
    if (ui.page != screen.opened && pages[ui.page]->open)
        pages[ui.page]->open(&ui);
    screen.opened = ui.page;
}

static void compose(void)
{
    settle_page(false);
    ui.hotspot_count = 0;
    ui.cursor_x = -1;
    ui.cursor_y = 0;
    ui.redraw_at = ui.page == PAGE_PLAY && ui.scene->view->seed_shown
                       ? play_page_match_ends(ui.scene->view)
                       : NEVER;
    paint_clear();
    pages[ui.page]->draw(&ui);
    screen.stale = false;
}

static void enter(void)
{
    terminal_enter();
    ui.window = terminal_size();
    screen.shown = NULL;
    screen.stale = true;
}

static void carry_out(struct intent intent)
{
    if (!page_allows(&ui, intent.action))
        return;
    switch (intent.action) {
    case ACTION_QUIT:
        ui.command = (struct command){.kind = COMMAND_QUIT};
        break;
    case ACTION_HELP:
        ui.page = ui.page == PAGE_HELP ? PAGE_PLAY : PAGE_HELP;
        break;
    case ACTION_NEW:
        ui.page = PAGE_FORM;
        break;
    case ACTION_GAMES:
        ui.page = PAGE_GAMES;
        break;
    case ACTION_CANCEL:
        ui.page = PAGE_PLAY;
        break;
    case ACTION_REDRAW:
        enter();
        break;
    default:
        pages[ui.page]->act(&ui, intent);
        break;
    }
}

static struct hotspot hotspot_at(struct input click)
{
    if (screen.stale)
        compose();
    for (int i = 0; i < ui.hotspot_count; i++)
        if (box_contains(ui.hotspots[i].box, click.x, click.y))
            return ui.hotspots[i];
    return (struct hotspot){.intent = {ACTION_NONE, NO_TARGET}};
}

/* During the last match any press brings up the result, but one meant for a card does no more. */
static bool hurry(enum action action)
{
    bool on_board = ui.page == PAGE_PLAY;

    settle_page(true);
    return on_board && ui.page == PAGE_END && action == ACTION_ACCEPT;
}

static void handle_key(int code)
{
    const struct view *view = ui.scene->view;
    bool confirms = code == 'y' && screen.unconfirmed == COMMAND_QUIT;
    enum action action = confirms ? ACTION_QUIT : keys_action(code);
    bool hurried = hurry(action);

    if (!hurried && (!pages[ui.page]->type || !pages[ui.page]->type(&ui, code)))
        carry_out((struct intent){action, NO_TARGET});
    if (hurried || (action == ACTION_ACCEPT && ui.command.kind == COMMAND_PICK &&
                    scene_seat(ui.scene) == view->game.seat))
        bounce_arm(&screen.bounce, (struct box){0}, ui.now);
}

static void handle_click(struct input click)
{
    struct hotspot hotspot = hotspot_at(click);
    bool hurried = hurry(hotspot.intent.action);

    if (!hurried)
        carry_out(hotspot.intent);
    if (hurried || (hotspot.intent.action == ACTION_ACCEPT && ui.command.kind != COMMAND_NONE))
        bounce_arm(&screen.bounce, hotspot.box, ui.now);
}

/* While the game cannot be saved, whatever would lose it must be asked for twice. */
static void guard_unsaved_game(void)
{
    enum command_kind kind = ui.command.kind;
    bool loses = ui.scene->at_risk && kind != COMMAND_NONE && kind != COMMAND_PICK;

    screen.unconfirmed = loses && kind != screen.unconfirmed ? kind : COMMAND_NONE;
    if (screen.unconfirmed == COMMAND_NONE)
        return;
    ui.command.kind = COMMAND_NONE;
    if (kind == COMMAND_QUIT)
        ui.page = PAGE_PLAY;
    page_answer(&ui, kind == COMMAND_QUIT
                         ? "This game could not be saved. Press q again to give it up."
                         : "The game in play could not be saved. Press Enter again to give it up.");
}

static void handle(struct input input)
{
    enum page_name before = ui.page;

    if (input.code == INPUT_RELEASE) {
        screen.quit_at = screen.quit_at == NEVER ? NEVER : ui.now;
        return;
    }
    if (bounce_swallows(&screen.bounce, input, ui.now))
        return;
    clear_note();
    if (input.code == INPUT_CLICK)
        handle_click(input);
    else
        handle_key(input.code);
    guard_unsaved_game();
    screen.stale |= before != PAGE_PLAY || ui.page != PAGE_PLAY;
    if (input.code == INPUT_CLICK && ui.command.kind == COMMAND_QUIT) {
        ui.command.kind = COMMAND_NONE;
        screen.quit_at = ui.now + RELEASE_WAIT;
    }
}

static struct command take(struct buffer *input, bool ended, millis now)
{
    size_t used = 0;

    (void)ended;
    ui.now = now;
    ui.command = (struct command){0};
    if (input->length == 0 && input_escape_is_due(&screen.decoder, now))
        handle((struct input){.code = INPUT_ESCAPE});
    while (used < input->length && ui.command.kind == COMMAND_NONE) {
        struct input inputs[MAX_INPUTS_A_BYTE];
        int count = input_feed(&screen.decoder, (unsigned char)input->bytes[used++], now, inputs);
        for (int i = 0; i < count; i++)
            handle(inputs[i]);
    }
    buffer_drop(input, used);
    return now >= screen.quit_at ? (struct command){.kind = COMMAND_QUIT} : ui.command;
}

static void begin(void)
{
    play_page_reset();
    ui.page = PAGE_PLAY;
    ui.note[0] = '\0';
    ui.note_until = 0;
    screen.opened = PAGE_PLAY;
    screen.shown = NULL;
    screen.stale = true;
    screen.picks = ui.scene->view->pick_count;
}

static void update(void)
{
    if (screen.picks != ui.scene->view->pick_count)
        clear_note();
    screen.picks = ui.scene->view->pick_count;
    screen.stale |= screen.picks == 0 || ui.scene->view->game.over;
}

static void say(enum tone tone, const char *text, millis now)
{
    ui.now = now;
    if (tone == TONE_NEWS && now < ui.note_until)
        return;
    page_answer(&ui, text);
    if (tone == TONE_WARNING)
        ui.note_until = now + WARNING_SHOWN;
}

static millis draw(millis now)
{
    ui.now = now;
    settle_page(false);
    ui.afresh = screen.shown != pages[ui.page];
    screen.shown = pages[ui.page];
    if (ui.afresh)
        terminal_clear();
    compose();
    ui.afresh = false;
    terminal_show(ui.cursor_x, ui.cursor_y);
    return sooner(sooner(ui.redraw_at, screen.quit_at), input_deadline(&screen.decoder));
}

static bool is_away(void)
{
    struct layout layout;

    return ui.page != PAGE_PLAY || !layout_plan(&layout, ui.scene->view, ui.window);
}

static void close_screen(void)
{
    terminal_close();
    review_page_free();
    games_page_free();
}

const struct front *screen_open(const struct scene *scene, const struct looks *looks)
{
    static const struct front front = {begin,   update,         say,   take,        draw,
                                       is_away, terminal_leave, enter, close_screen};

    if (!terminal_open(looks->mouse))
        return NULL;
    paint_init(looks);
    ui.scene = scene;
    ui.looks = *looks;
    ui.window = terminal_size();
    screen.quit_at = NEVER;
    return &front;
}
