#include "concentration/screen/screen.h"

#include "concentration/front/words.h"
#include "concentration/screen/bounce.h"
#include "concentration/screen/end_page.h"
#include "concentration/screen/form_page.h"
#include "concentration/screen/games_page.h"
#include "concentration/screen/help_page.h"
#include "concentration/screen/play_page.h"
#include "concentration/screen/review_page.h"
#include "concentration/screen/terminal.h"

#include <stdio.h>

enum {
    WARNING_SHOWN = 4000, /* at least, so that quick keys do not sweep it away unread */
    RESULT_READ = 600,    /* before which nobody has taken in the result */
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
    bool waiting;             /* for guests, at that time */
    struct bounce bounce;
    millis result_read;   /* when the result will have been read; NEVER until it is shown */
    struct phrase result; /* for the shell, if the game is left before that */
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
    bool back_from_help = screen.opened == PAGE_HELP && ui.page == ui.under_help;
    if (ui.page != screen.opened && !back_from_help && pages[ui.page]->open)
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
        if (ui.page != PAGE_HELP)
            ui.under_help = ui.page;
        ui.page = ui.page == PAGE_HELP ? ui.under_help : PAGE_HELP;
        break;
    case ACTION_NEW:
        ui.page = PAGE_FORM;
        break;
    case ACTION_GAMES:
        ui.page = PAGE_GAMES;
        break;
    case ACTION_CANCEL:
        ui.page = ui.page == PAGE_HELP ? ui.under_help : PAGE_PLAY;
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

/* Presses that were meant for the board bring up the result, and keep it up, but do no more. */
static bool is_too_early(enum action action)
{
    bool on_result = ui.page == PAGE_PLAY || ui.page == PAGE_END;
    if (!ui.scene->view->seed_shown || !on_result || ui.now >= screen.result_read ||
        action == ACTION_QUIT)
        return false;
    settle_page(true);
    if (screen.result_read == NEVER)
        return true;
    if (action == ACTION_ACCEPT)
        screen.result_read = ui.now + RESULT_READ;
    return action == ACTION_ACCEPT;
}

static void handle_key(struct input input)
{
    const struct view *view = ui.scene->view;
    enum action action = keys_action(input.code);
    if ((input.doubtful && action == ACTION_QUIT) || is_too_early(action) ||
        (pages[ui.page]->type && pages[ui.page]->type(&ui, input.code)))
        return;
    if (input.code >= 0x80 && input.code < INPUT_UP)
        page_answer(&ui, "In any layout: arrows, Space, the mouse, and Ctrl-C to quit.");
    carry_out((struct intent){action, NO_TARGET});
    if (ui.command.kind == COMMAND_PICK && scene_seat(ui.scene) == view->game.seat)
        bounce_arm(&screen.bounce, (struct box){0}, ui.now);
}

static void handle_click(struct input click)
{
    struct hotspot hotspot = hotspot_at(click);
    /* Whatever button now lies there, the click was aimed at a card. */
    if (is_too_early(ACTION_ACCEPT))
        return;
    carry_out(hotspot.intent);
    if (hotspot.intent.action == ACTION_ACCEPT && ui.command.kind != COMMAND_NONE)
        bounce_arm(&screen.bounce, hotspot.box, ui.now);
}

static void ask_again(enum command_kind kind)
{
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
    if (input.code == INPUT_WIDE_LINES) {
        paint_keep_to_ascii();
        enter();
        return;
    }
    if (bounce_swallows(&screen.bounce, input, ui.now))
        return;
    clear_note();
    settle_page(false);
    if (input.code == INPUT_CLICK)
        handle_click(input);
    else
        handle_key(input);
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
    if (now < screen.quit_at)
        return ui.command;
    screen.quit_at = NEVER;
    return (struct command){.kind = COMMAND_QUIT};
}

static void begin(void)
{
    play_page_reset();
    ui.page = PAGE_PLAY;
    ui.note[0] = '\0';
    ui.note_until = 0;
    screen.result_read = NEVER;
    screen.result.text[0] = '\0';
    screen.waiting = view_is_waiting(ui.scene->view);
    screen.opened = PAGE_PLAY;
    screen.shown = NULL;
    screen.stale = true;
    screen.picks = ui.scene->view->pick_count;
}

static void update(void)
{
    if (screen.waiting && !view_is_waiting(ui.scene->view))
        ui.note_until = 0;
    if (screen.picks != ui.scene->view->pick_count ||
        screen.waiting != view_is_waiting(ui.scene->view))
        clear_note();
    screen.waiting = view_is_waiting(ui.scene->view);
    if (ui.scene->view->seed_shown)
        screen.result = words_result(ui.scene->view);
    screen.picks = ui.scene->view->pick_count;
    screen.stale |= screen.picks == 0 || ui.scene->view->game.over;
}

static void say(enum tone tone, const char *text, millis now)
{
    ui.now = now;
    if (tone == TONE_NEWS && now < ui.note_until)
        return;
    page_answer(&ui, text);
    if (tone == TONE_DONE)
        ui.page = PAGE_PLAY;
    if (tone == TONE_WARNING)
        ui.note_until = now + WARNING_SHOWN;
}

static millis draw(millis now)
{
    ui.now = now;
    settle_page(false);
    if (ui.page == PAGE_END)
        screen.result_read = screen.result_read == NEVER ? now + RESULT_READ : screen.result_read;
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

    if (ui.scene->view->game.over)
        return ui.page != PAGE_PLAY && ui.page != PAGE_END;
    return ui.page != PAGE_PLAY || !layout_plan(&layout, ui.scene->view, ui.window);
}

static void close_screen(void)
{
    terminal_close();
    if (*screen.result.text && ui.now < screen.result_read)
        printf("%s.\n", screen.result.text);
    review_page_free();
    games_page_free();
}

const struct front *screen_open(const struct scene *scene, const struct looks *looks)
{
    static const struct front front = {begin,   update,         say,   ask_again,   take, draw,
                                       is_away, terminal_leave, enter, close_screen};

    if (!terminal_open(looks->mouse))
        return NULL;
    paint_init(looks);
    if (!looks->ascii)
        terminal_measure_lines();
    ui.scene = scene;
    ui.looks = *looks;
    ui.window = terminal_size();
    screen.quit_at = NEVER;
    return &front;
}
