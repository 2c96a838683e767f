#include "concentration/game/view.h"

#include "concentration/base/alloc.h"

#include <stdlib.h>

enum { LONGEST_THOUGHT = 60000, PASSES_BEFORE_WARNING = 6 };

/* Whether a card that does not match the one in hand could still be unseen. */
static bool could_miss(const struct game *game)
{
    int sets = game->cards / game->set_size;
    int even_share = sets / game->keys * game->set_size;
    int spare_sets = sets % game->keys; /* each goes to another key */
    bool room_for_spare = false;
    for (int key = 0; key < game->keys; key++) {
        int shown = game->memory.shown[key];
        spare_sets -= shown > even_share;
        if (key == game->held_key)
            continue;
        if (shown < even_share || shown % game->set_size != 0)
            return true;
        room_for_spare |= shown == even_share;
    }
    return room_for_spare && spare_sets > 0;
}

/* Judges a pick that is about to be made. `previous` is the remark on the pick before. */
static enum remark remark_on(const struct game *game, enum level level, int place, int key,
                             enum remark previous)
{
    bool seen = game->memory.seen_at[place] > 0;
    if (game->held == 0)
        return REMARK_NONE;
    if (key == game->held_key) {
        if (previous != REMARK_GUESS && (seen || !could_miss(game)))
            return REMARK_NONE;
        return game->held + 1 < game->set_size ? REMARK_GUESS : REMARK_LUCKY;
    }
    if (level == LEVEL_MASTER && seen)
        return game_passes(game) >= 0 ? REMARK_PASS : REMARK_SAFE;
    return game->memory.known[game->held_key] >= game->set_size ? REMARK_SLIP : REMARK_NONE;
}

void view_start(struct view *view, const struct setup *setup, int widest, millis now)
{
    view_free(view);
    *view = (struct view){.setup = *setup,
                          .grid = grid_for(rules_cards(&setup->rules)),
                          .widest = widest,
                          .clock_at = now};
    game_start(&view->game, setup);
    for (int place = 0; place < view->grid.cards; place++)
        view->faces[place] = (struct face){.text = "", .image = ""};
}

enum refusal view_check(const struct view *view, int seat, int place)
{
    return view_is_waiting(view) ? REFUSAL_NOT_STARTED : game_check(&view->game, seat, place);
}

bool view_has_nudge_before(const struct view *view, int pick, int told)
{
    return told < view->nudge_count && view->nudges[told] <= pick;
}

void view_turn(struct view *view, int place, int key, const struct face *face, millis time)
{
    int seat = view->game.seat;
    enum remark previous =
        view->pick_count > 0 ? view->picks[view->pick_count - 1].remark : REMARK_NONE;
    enum remark remark = remark_on(&view->game, view->setup.levels[seat], place, key, previous);
    enum outcome outcome = game_pick(&view->game, place, key);

    view->remarks[seat][remark]++;
    view->faces[place] = *face;
    view->picks = alloc_extend(view->picks, view->pick_count, sizeof *view->picks);
    view->picks[view->pick_count++] = (struct pick){time, seat, place, key, outcome, remark};
}

void view_put_back(struct view *view)
{
    assert(way_of(&view->setup)->face_up);
    view->pick_count -= view->game.held;
    view->put_backs++;
    game_start(&view->game, &view->setup);
    for (const struct pick *pick = view->picks; pick < view->picks + view->pick_count; pick++)
        game_pick(&view->game, pick->place, pick->key);
}

static millis read_clock(const struct view *view, millis now)
{
    return view->clock + (view->paused ? 0 : now - view->clock_at);
}

void view_set_clock(struct view *view, millis time, millis now)
{
    view->clock = time;
    view->clock_at = now;
}

void view_pause(struct view *view, bool paused, millis now)
{
    view_set_clock(view, read_clock(view, now), now);
    view->paused = paused;
}

void view_take_up(struct view *view, millis time, millis now)
{
    view->replayed = view->pick_count;
    view_set_clock(view, time, now);
}

void view_rewind(const struct view *view, int picks, struct view *past)
{
    view_start(past, &view->setup, view->widest, 0);
    past->longest_word = view->longest_word;
    past->has_images = view->has_images;
    past->has_captions = view->has_captions;
    for (const struct pick *pick = view->picks; pick < view->picks + picks; pick++)
        view_turn(past, pick->place, pick->key, &view->faces[pick->place], pick->time);
    for (; view_has_nudge_before(view, picks, past->nudge_count); past->nudge_count++)
        past->nudges[past->nudge_count] = view->nudges[past->nudge_count];
}

bool view_goes_on(const struct view *view)
{
    const struct way *way = way_of(&view->setup);
    return way->goes_on && way->goes_on(view);
}

bool view_has_progress(const struct view *view)
{
    const struct way *way = way_of(&view->setup);
    return view->pick_count > 0 || (way->size_cleared && way->size_cleared(view) > 0);
}

bool view_is_waiting(const struct view *view)
{
    for (int seat = 0; seat < view->setup.seats; seat++)
        if (view->presence[seat] == PRESENCE_VACANT)
            return true;
    return false;
}

bool view_awaits_computer(const struct view *view)
{
    return !view->game.over && !view_is_waiting(view) &&
           view->setup.levels[view->game.seat] != LEVEL_PERSON;
}

millis view_time(const struct view *view, millis now)
{
    millis last_pick = view->pick_count > 0 ? view->picks[view->pick_count - 1].time : 0;

    return last_pick + sooner(view_wait(view, now), LONGEST_THOUGHT);
}

millis view_wait(const struct view *view, millis now)
{
    millis last_pick = view->pick_count > 0 ? view->picks[view->pick_count - 1].time : 0;
    return view->game.over || view_is_waiting(view) ? 0 : read_clock(view, now) - last_pick;
}

bool view_is_last_chance(const struct view *view)
{
    const struct setup *setup = &view->setup;
    return setup->seats == 2 && setup_count(setup, LEVEL_MASTER) == 1 && !view->game.over &&
           setup->levels[view->game.seat] == LEVEL_PERSON &&
           game_passes(&view->game) >= PASSES_BEFORE_WARNING;
}

int view_turn_number(const struct view *view, int pick)
{
    int number = 1;
    while (pick-- > 0)
        number += view->picks[pick].outcome != OUTCOME_TURNED;
    return number;
}

struct turn view_turn_before(const struct view *view, int picks)
{
    struct turn turn = {0, picks};

    while (turn.end > 0 && view->picks[turn.end - 1].outcome == OUTCOME_TURNED)
        turn.end--;
    turn.first = larger(turn.end - 1, 0);
    while (turn.first > 0 && view->picks[turn.first - 1].outcome == OUTCOME_TURNED)
        turn.first--;
    return turn;
}

struct turn view_open_turn(const struct view *view)
{
    int count = view->pick_count;

    if (count > 0 && view->picks[count - 1].outcome == OUTCOME_MISSED)
        return view_turn_before(view, count);
    return (struct turn){count - view->game.held, count};
}

bool view_is_picked(const struct view *view, int place)
{
    struct turn open = view_open_turn(view);
    for (int i = open.first; i < open.end; i++)
        if (view->picks[i].place == place)
            return true;
    return false;
}

const struct face *view_face(const struct view *view, int place)
{
    bool up = way_of(&view->setup)->face_up ? view->game.places[place] != PLACE_EMPTY
                                            : view_is_picked(view, place);
    return up ? &view->faces[place] : NULL;
}

bool view_is_face_down(const struct view *view, int place)
{
    return view->game.places[place] == PLACE_DOWN && !view_face(view, place);
}

void view_free(struct view *view)
{
    free(view->picks);
    view->picks = NULL;
}
