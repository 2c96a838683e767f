#include "net/mirror.h"

#include "concentration/base/scan.h"
#include "concentration/game/notation.h"
#include "concentration/game/nudge.h"
#include "net/link.h"

#include <string.h>

/* Far more than any game has; it bounds the memory that a host can make a guest use. */
enum { MAX_PICKS = 1000000 };

static enum news read_game(struct mirror *mirror, const char *line)
{
    if (!scan_int(&line, 1, WATCHING + 1, &mirror->next_seat) ||
        !scan_int(&line, 0, 2 * MAX_FACE_LENGTH, &mirror->widest))
        return NEWS_FAULT;
    mirror->next_seat = mirror->next_seat - 1 == WATCHING ? NO_SEAT : mirror->next_seat - 1;
    mirror->setup = (struct setup){0};
    mirror->stage = MIRROR_SETUP;
    return NEWS_NONE;
}

static enum news read_setup(struct mirror *mirror, const char *line, millis now)
{
    enum setup_status status = notation_read_setup(line, &mirror->setup);

    if (status != SETUP_DONE)
        return status == SETUP_MORE ? NEWS_NONE : NEWS_FAULT;
    if (mirror->next_seat >= mirror->setup.seats)
        return NEWS_FAULT;
    mirror->newest = mirror->state.view == &mirror->views[0];
    view_start(&mirror->views[mirror->newest], &mirror->setup, mirror->widest, now);
    mirror->stage = MIRROR_REPLAY;
    return NEWS_NONE;
}

static enum news read_player(struct view *view, const char *line, millis now)
{
    int seat = 0;
    int presence = 0;

    if (!scan_int(&line, 1, view->setup.seats, &seat) ||
        !scan_choice(&line, presence_words, PRESENCE_COUNT, &presence) ||
        !scan_text(&line, MAX_NAME_LENGTH, view->setup.names[seat - 1]))
        return NEWS_FAULT;
    if (view_is_waiting(view))
        view_set_clock(view, 0, now);
    view->presence[seat - 1] = (enum presence)presence;
    return NEWS_CHANGE;
}

static enum news read_turned(struct mirror *mirror, const char *line, millis now)
{
    struct view *view = &mirror->views[mirror->newest];
    struct face face;
    int key = 0;
    millis time = 0;
    int place = NO_PLACE;

    if (!scan_time(&line, &time) ||
        !notation_read_card(line, &view->setup.rules, &place, &key, &face,
                            mirror->texts[mirror->newest]) ||
        view_check(view, view->game.seat, place) != REFUSAL_NONE || view->pick_count == MAX_PICKS)
        return NEWS_FAULT;

    int seen_at = view->game.memory.seen_at[place];
    if (seen_at > 0 && view->picks[seen_at - 1].key != key)
        return NEWS_FAULT;
    view_turn(view, place, key, &face, time);
    view_set_clock(view, time, now);
    return game_is_possible(&view->game) ? NEWS_PICK : NEWS_FAULT;
}

static enum news read_play(struct mirror *mirror, const char *line, millis now)
{
    struct view *view = &mirror->views[mirror->newest];
    millis time = 0;
    int refusal = 0;

    if (scan_word(&line, "turned"))
        return read_turned(mirror, line, now);
    if (scan_word(&line, "nudge"))
        return nudge_spend(view) ? NEWS_CHANGE : NEWS_FAULT;
    if (scan_word(&line, "player"))
        return read_player(view, line, now);
    if (scan_word(&line, "series"))
        return notation_read_series(&line, &view->setup) ? NEWS_CHANGE : NEWS_FAULT;
    if (strcmp(line, view->unsaved ? "saved" : "unsaved") == 0) {
        view->unsaved = !view->unsaved;
        return NEWS_CHANGE;
    }
    if (scan_word(&line, "over")) {
        view->seed_shown = view->game.over && scan_u64(&line, &view->seed);
        return view->seed_shown ? NEWS_CHANGE : NEWS_FAULT;
    }
    if (scan_word(&line, "no")) {
        bool known = scan_choice(&line, refusal_words, REFUSAL_COUNT, &refusal) &&
                     grid_scan(view->grid, &line, &mirror->state.refused_place);
        mirror->state.refusal = (enum refusal)refusal;
        return known ? NEWS_REFUSAL : NEWS_FAULT;
    }
    if (mirror->stage != MIRROR_REPLAY || !scan_word(&line, "ready") || !scan_time(&line, &time))
        return NEWS_FAULT;
    view_take_up(view, time, now);
    mirror->state.view = view;
    mirror->state.seat = mirror->next_seat;
    mirror->stage = MIRROR_LIVE;
    return NEWS_GAME;
}

static enum news read_line(struct mirror *mirror, const char *line, millis now)
{
    if (scan_word(&line, "game"))
        return read_game(mirror, line);
    if (mirror->stage == MIRROR_NO_GAME)
        return NEWS_FAULT;
    if (mirror->stage == MIRROR_SETUP)
        return read_setup(mirror, line, now);

    enum news news = read_play(mirror, line, now);
    return mirror->stage == MIRROR_LIVE || news == NEWS_FAULT ? news : NEWS_NONE;
}

enum news mirror_read(struct mirror *mirror, const char *line, millis now, struct fault *fault)
{
    int version = 0;

    if (mirror->stage == MIRROR_GREETING) {
        mirror->stage = MIRROR_NO_GAME;
        if (scan_word(&line, PROTOCOL_NAME) &&
            scan_int(&line, PROTOCOL_VERSION, PROTOCOL_VERSION, &version))
            return NEWS_NONE;
        fault_set(fault, _("the host speaks another version of the protocol"));
        return NEWS_FAULT;
    }
    if (scan_word(&line, "refused")) {
        fault_set(fault, _("the host says: %s"), _(line));
        return NEWS_FAULT;
    }

    enum news news = read_line(mirror, line, now);
    if (news == NEWS_FAULT)
        fault_set(fault, _("the host sent something that makes no sense: %.60s"), line);
    return news;
}

void mirror_free(struct mirror *mirror)
{
    view_free(&mirror->views[0]);
    view_free(&mirror->views[1]);
}
