/* The front end for a whole screen: it routes input to the top page, and decides when to draw. */
#include "concentration/ui/front_end.h"
#include "concentration/ui/words.h"
#include "ui/curses/pages/page.h"
#include "ui/curses/terminal/canvas.h"
#include "ui/curses/terminal/debounce.h"
#include "ui/curses/terminal/overlay.h"
#include "ui/curses/terminal/questions.h"
#include "ui/curses/terminal/terminal.h"
#include "ui/curses/widgets/layout.h"

#include <stdio.h>

enum {
    WARNING_SHOWN = 4000, /* at least, so that quick keys do not sweep it away unread */
    RESULT_READ = 600,    /* before which nobody has taken in the result */
    RELEASE_WAIT = 500, /* a click that quits waits for its release, or the shell would get that */
};

static struct ui ui;

static struct {
    struct decoder decoder;
    struct debounce debounce;
    const struct page_type *shown; /* on the terminal; NULL if that needs drawing afresh */
    bool stale;                    /* the hotspots are not those of the page as it is now */
    bool waiting;                  /* for guests, when last updated */
    millis result_read;            /* when the result will have been read; NEVER until it shows */
    struct phrase result;          /* for the shell, if the game is left before that */
    enum { RUN_NOT_DUE, RUN_DUE, RUN_ASKED } run; /* asking for the next board of a run */
    millis quit_at;
} screen;

static void clear_note(void)
{
    if (ui.now >= ui.note_until)
        ui.note[0] = '\0';
}

/* The board gives way when its last match has been seen, or at once on a key: to the next board of
 * a run, or else to the result. */
static void settle_page(bool hurried)
{
    const struct view *view = ui.scene->view;
    motion_advance(&ui.motion, view, ui.now);
    if (ui.top->type != &board_page || !view->seed_shown || screen.run == RUN_DUE ||
        (!hurried && ui.motion.deadline != NEVER))
        return;
    motion_reset(&ui.motion, view, ui.display.animation);
    if (view_goes_on(view) && screen.run == RUN_NOT_DUE)
        screen.run = RUN_DUE;
    else
        page_reset(&ui, way_of(&view->setup)->face_up ? &round_page : &end_page);
}

static void compose(void)
{
    ui.hotspot_count = 0;
    ui.cursor_x = ui.cursor_y = 0;
    ui.cursor_shown = false;
    ui.redraw_at = NEVER;
    canvas_clear();
    ui.top->type->draw(ui.top, &ui);
    screen.stale = false;
}

static void enter(void)
{
    terminal_enter();
    overlay_measure_again();
    ui.window = terminal_size();
    screen.shown = NULL;
    screen.stale = true;
}

static void leave(void)
{
    questions_wait(&screen.decoder);
    terminal_leave();
}

static void carry_out(struct intent intent)
{
    if (!ui_allows(&ui, intent.action))
        return;
    if (intent.action == ACTION_QUIT)
        ui.command = (struct command){.kind = COMMAND_QUIT};
    else if ((intent.action == ACTION_CANCEL && ui.top->under) ||
             (intent.action == ACTION_HELP && ui.top->type == &help_page))
        page_pop(&ui);
    else if (intent.action == ACTION_HELP)
        page_push(&ui, &help_page);
    else if (intent.action == ACTION_NEW)
        page_push(&ui, &form_page);
    else if (intent.action == ACTION_GAMES)
        page_push(&ui, &games_page);
    else if (intent.action == ACTION_PROGRESS)
        page_push(&ui, &progress_page);
    else if (intent.action == ACTION_UNDO)
        ui.command = (struct command){.kind = COMMAND_JUDGE, .judgement = JUDGED_BY_MISTAKE};
    else if (intent.action == ACTION_REPLACE)
        ui.command = (struct command){.kind = COMMAND_REPLACE};
    else if (intent.action == ACTION_REDRAW)
        enter();
    else
        ui.top->type->act(ui.top, &ui, intent);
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

/* Presses that were meant for the board bring up the result, and keep it up, but do no more.
 * The review's key means nothing on the board, so it is meant as it is. */
static bool is_too_early(enum action action)
{
    if (!ui.scene->view->seed_shown || ui.top->under || ui.now >= screen.result_read ||
        action == ACTION_QUIT)
        return false;
    settle_page(true);
    if (screen.result_read == NEVER)
        return action != ACTION_REVIEW;
    if (action == ACTION_ACCEPT && screen.result_read < ui.now + KEY_REPEAT_TIME)
        screen.result_read = ui.now + KEY_REPEAT_TIME;
    return action == ACTION_ACCEPT;
}

static void handle_key(struct input input)
{
    enum action action = keys_action(input.code);
    if ((input.doubtful && action == ACTION_QUIT) || is_too_early(action) ||
        (ui.top->type->type && ui.top->type->type(ui.top, &ui, input.code)))
        return;
    if (keys_is_from_other_layout(input.code))
        ui_answer(&ui, _("In any layout: arrows, Space, the mouse, and Ctrl-C to quit."));
    carry_out((struct intent){action, NO_TARGET});
    if (ui.command.kind == COMMAND_PICK && scene_seat(ui.scene) == ui.scene->view->game.seat)
        debounce_arm(&screen.debounce, (struct box){0}, ui.now);
}

static void handle_click(struct input click)
{
    struct hotspot hotspot = hotspot_at(click);
    /* Whatever button now lies there, the click was aimed at a card. */
    if (is_too_early(ACTION_ACCEPT))
        return;
    carry_out(hotspot.intent);
    if (hotspot.intent.action == ACTION_ACCEPT && ui.command.kind != COMMAND_NONE)
        debounce_arm(&screen.debounce, hotspot.box, ui.now);
    if (ui.command.kind == COMMAND_QUIT) {
        ui.command.kind = COMMAND_NONE;
        screen.quit_at = ui.now + RELEASE_WAIT;
    }
}

static void handle(struct input input)
{
    questions_hear(input);
    if (input.code == INPUT_RELEASE) {
        screen.quit_at = screen.quit_at == NEVER ? NEVER : ui.now;
    } else if (input.code == INPUT_WIDE_LINES) {
        glyphs_choose(REPERTOIRE_ASCII);
        enter();
    } else if (input.code > INPUT_WIDE_LINES) {
        if (overlay_hear(input))
            screen.shown = NULL;
    } else if (!debounce_swallows(&screen.debounce, input, ui.now)) {
        bool on_board = ui.top->type == &board_page;
        clear_note();
        if (input.code == INPUT_CLICK)
            handle_click(input);
        else
            handle_key(input);
        screen.stale |= !on_board || ui.top->type != &board_page;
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
    while (used < input->length && ui.command.kind == COMMAND_NONE && screen.run != RUN_DUE) {
        struct input inputs[MAX_INPUTS_A_BYTE];
        screen.decoder.awaits_answer = questions_are_open(now);
        int count = input_feed(&screen.decoder, (unsigned char)input->bytes[used++], now, inputs);
        for (int i = 0; i < count; i++)
            handle(inputs[i]);
    }
    buffer_drop(input, used);
    if (screen.run == RUN_DUE) {
        screen.run = RUN_ASKED;
        return (struct command){.kind = COMMAND_REMATCH};
    }
    if (now < screen.quit_at)
        return ui.command;
    screen.quit_at = NEVER;
    return (struct command){.kind = COMMAND_QUIT};
}

static void begin(millis now)
{
    ui.now = now;
    ui_answer(&ui, screen.run == RUN_ASKED ? screen.result.text : "");
    screen.run = RUN_NOT_DUE;
    motion_reset(&ui.motion, ui.scene->view, ui.display.animation);
    page_reset(&ui, ui.scene->lobby ? &lobby_page : &board_page);
    if (way_of(&ui.scene->view->setup)->face_up)
        page_begin_lesson(&ui);
    if (ui.scene->view->has_images)
        overlay_ask();
    if (ui.scene->reading)
        page_push(&ui, &reading_page);
    screen.result_read = NEVER;
    screen.result.text[0] = '\0';
    screen.waiting = view_is_waiting(ui.scene->view);
    screen.shown = NULL;
    screen.stale = true;
}

static void update(millis now)
{
    const struct view *view = ui.scene->view;
    bool started = screen.waiting && !view_is_waiting(view);

    ui.now = now;
    if (started)
        ui.note_until = 0;
    if (started || ui.motion.picks != view->pick_count)
        clear_note();
    if (ui.motion.picks < view->pick_count && ui.scene->seat == NO_SEAT &&
        view->picks[view->pick_count - 1].seat != view->game.seat && !view_awaits_computer(view))
        debounce_hand_over(&screen.debounce, now);
    motion_advance(&ui.motion, view, now);
    screen.waiting = view_is_waiting(view);
    if (view->seed_shown)
        screen.result = words_of(view)->result(view);
    screen.stale |= view->pick_count == 0 || view->game.over;
}

static void reply(const struct reply *answer)
{
    if (ui.top->type->reply)
        ui.top->type->reply(ui.top, answer);
}

static void say(enum tone tone, const char *text, millis now)
{
    ui.now = now;
    if (tone == TONE_CALL)
        putchar('\a');
    if (tone == TONE_NEWS && now < ui.note_until)
        return;
    while (tone == TONE_DONE && ui.top->under)
        page_pop(&ui);
    ui_answer(&ui, text);
    if (tone == TONE_WARNING)
        ui.note_until = now + WARNING_SHOWN;
}

static millis draw(millis now)
{
    ui.now = now;
    settle_page(false);
    if (!ui.top->under && ui.top->type != &board_page && ui.scene->view->game.over &&
        screen.result_read == NEVER)
        screen.result_read = now + RESULT_READ;
    if (screen.shown != ui.top->type)
        terminal_clear();
    screen.shown = ui.top->type;
    compose();
    terminal_show(ui.cursor_x, ui.cursor_y, ui.cursor_shown);
    if (screen.run == RUN_DUE)
        return now;
    return sooner(sooner(ui.redraw_at, ui.motion.deadline),
                  sooner(screen.quit_at, input_deadline(&screen.decoder)));
}

static bool is_away(void)
{
    const struct view *view = ui.scene->view;
    return ui.top->under ||
           (!view->game.over && !layout_plan(&(struct layout){0}, view, ui.window));
}

static void close_screen(void)
{
    leave();
    terminal_close();
    page_reset(&ui, NULL);
    if (*screen.result.text && ui.now < screen.result_read)
        puts(screen.result.text);
}

const struct front_end *screen_open(const struct scene *scene,
                                    const struct display_options *display)
{
    static const struct front_end front_end = {
        .has_pages = true,
        .begin = begin,
        .reply = reply,
        .update = update,
        .say = say,
        .take = take,
        .draw = draw,
        .is_away = is_away,
        .rendering_order = &ui.rendering_order,
        .leave = leave,
        .enter = enter,
        .close = close_screen,
    };

    if (!terminal_open(display))
        return NULL;
    ui.scene = scene;
    ui.display = *display;
    ui.window = terminal_size();
    screen.quit_at = NEVER;
    return &front_end;
}
