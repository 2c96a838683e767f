#include "concentration/game/dealer.h"

#include "concentration/base/alloc.h"
#include "concentration/game/nudge.h"

#include <stdlib.h>
#include <string.h>

/* The columns of text that can be read in one `delay`. */
enum { READING_PACE = 24 };

static void keep_face(struct dealer *dealer, int place)
{
    struct face *face = &dealer->deal.faces[place];
    struct view *view = &dealer->view;
    face->text = alloc_check(strdup(face->text));
    face->image = alloc_check(strdup(face->image));

    if (face->kind == FACE_TEXT)
        view->widest = larger(view->widest, face_width(face));
    if (face->kind == FACE_TEXT && !*face->image)
        view->longest_word = larger(view->longest_word, text_longest_word(face->text));
    view->has_images |= *face->image != '\0';
    view->has_captions |= face_has_caption(face);
}

struct dealer *dealer_open(const struct setup *setup, const struct deal *deal, uint64_t seed,
                           const struct table *table, millis now)
{
    struct dealer *dealer = alloc_array(1, sizeof *dealer);
    struct view *view = &dealer->view;

    dealer->deal = *deal;
    view_start(view, setup, 0, now);
    for (int place = 0; place < view->grid.cards; place++)
        keep_face(dealer, place);
    if (way_of(setup)->face_up) {
        view->grid = grid_for_words(view->grid.cards, view->longest_word);
        memcpy(view->faces, dealer->deal.faces, sizeof view->faces);
    }
    if (table)
        dealer->table = *table;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        struct claim *claim = &dealer->table.claims[seat];
        if (seat < setup->seats && table_is_guest_seat(&dealer->table, setup, seat))
            dealer->view.presence[seat] = claim->name[0] ? PRESENCE_AWAY : PRESENCE_VACANT;
        else
            *claim = (struct claim){0};
    }
    dealer->seed = seed;
    dealer->last_move = now;

    return dealer;
}

void dealer_end(struct dealer *dealer)
{
    dealer->view.game.over = dealer->view.seed_shown = true;
    dealer->view.seed = dealer->seed;
}

bool dealer_replay(struct dealer *dealer, int place, millis time)
{
    struct view *view = &dealer->view;
    const struct way *way = way_of(&view->setup);
    if (view_check(view, view->game.seat, place) != REFUSAL_NONE)
        return false;
    view_turn(view, place, dealer->deal.cards[place].key, &dealer->deal.faces[place], time);
    if (view->game.over || (way->is_lost && way->is_lost(view)))
        dealer_end(dealer);
    return true;
}

static bool holds_same_side(const struct dealer *dealer, int place)
{
    const struct game *game = &dealer->view.game;
    for (int i = 0; i < game->held; i++)
        if (dealer->deal.cards[game->hand[i]].side == dealer->deal.cards[place].side)
            return true;
    return false;
}

enum refusal dealer_pick(struct dealer *dealer, int seat, int place, millis now)
{
    struct view *view = &dealer->view;
    enum refusal refusal = view_check(view, seat, place);
    bool warned = view_is_last_chance(view);

    if (refusal == REFUSAL_HELD && way_of(&view->setup)->face_up) {
        view_put_back(view);
        return REFUSAL_NONE;
    }
    if (refusal != REFUSAL_NONE)
        return refusal;
    /* Two words of one language can be no set, so the learner has only changed their mind. */
    if (way_of(&view->setup)->face_up && holds_same_side(dealer, place))
        view_put_back(view);
    if (nudge_holds_back(view, place)) {
        nudge_spend(view);
        return REFUSAL_NUDGED;
    }
    millis time = view_time(view, now);
    dealer_replay(dealer, place, time);
    dealer_set_time(dealer, time, now);
    if (warned && view->game.seat != seat && game_passes(&view->game) > 0)
        dealer_end(dealer);
    return REFUSAL_NONE;
}

millis dealer_computer_due(const struct dealer *dealer, millis delay)
{
    const struct view *view = &dealer->view;
    struct turn open = view_open_turn(view);
    millis wait = delay;

    if (!view_awaits_computer(view) || view->paused)
        return NEVER;
    /* Its first card turns the missed ones back, so they must have been read by then. */
    if (view->game.held == 0 && open.end > open.first)
        wait += delay + delay * view->widest / READING_PACE;
    return dealer->last_move + wait;
}

void dealer_pause(struct dealer *dealer, bool paused, millis now)
{
    if (dealer->view.paused)
        dealer->last_move = now;
    view_pause(&dealer->view, paused, now);
}

void dealer_seat_guest(struct dealer *dealer, int seat, const struct claim *claim, millis now)
{
    if (strcmp(claim->name, dealer->vacated[seat].name) != 0)
        dealer->view.setup.series = (struct series){0};
    dealer->table.claims[seat] = *claim;
    setup_name_seat(&dealer->view.setup, seat, claim->name);
    dealer->view.presence[seat] = PRESENCE_HERE;
    dealer_set_time(dealer, 0, now);
}

void dealer_vacate(struct dealer *dealer, int seat)
{
    dealer->vacated[seat] = dealer->table.claims[seat];
    dealer->table.claims[seat] = (struct claim){0};
    setup_name_seat(&dealer->view.setup, seat, "");
    dealer->view.presence[seat] = PRESENCE_VACANT;
}

void dealer_seat_computer(struct dealer *dealer, int seat, enum level level, millis now)
{
    struct view *view = &dealer->view;
    view->setup.nudges[seat] -= nudge_left(view, seat);
    view->setup.levels[seat] = level;
    view->setup.series = (struct series){0};
    dealer_vacate(dealer, seat);
    view->presence[seat] = PRESENCE_HERE;
    dealer->last_move = now;
}

void dealer_set_time(struct dealer *dealer, millis time, millis now)
{
    view_set_clock(&dealer->view, time, now);
    dealer->last_move = now;
}

void dealer_free(struct dealer *dealer)
{
    if (!dealer)
        return;
    for (int place = 0; place < dealer->view.grid.cards; place++) {
        free((char *)dealer->deal.faces[place].text);
        free((char *)dealer->deal.faces[place].image);
    }
    view_free(&dealer->view);

    free(dealer);
}
