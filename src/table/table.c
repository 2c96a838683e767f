#include "concentration/table/table.h"

#include "concentration/base/alloc.h"
#include "concentration/study/study.h"

#include <stdlib.h>

/* The columns of text that can be read in one `delay`. */
enum { READING_PACE = 24 };

struct table *table_open(const struct setup *setup, const struct deal *deal, uint64_t seed,
                         const struct sharing *sharing, millis now)
{
    struct table *table = alloc_array(1, sizeof *table);
    int widest = 0;

    for (int place = 0; place < rules_cards(&setup->rules); place++) {
        text_copy(table->faces[place], FACE_SIZE, deal->cards[place].face);
        table->deal.cards[place] = (struct card){table->faces[place], deal->cards[place].key};
        if (setup->rules.kind == DECK_TEXT)
            widest = larger(widest, text_width(table->faces[place]));
    }
    view_start(&table->view, setup, widest, now);
    if (sharing)
        table->sharing = *sharing;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        struct claim *claim = &table->sharing.claims[seat];
        if (seat < setup->seats && sharing_is_guest_seat(&table->sharing, setup, seat))
            table->view.presence[seat] = claim->name[0] ? PRESENCE_AWAY : PRESENCE_VACANT;
        else
            *claim = (struct claim){0};
    }
    table->seed = seed;
    table->last_move = now;
    computers_seat(&table->computers, &setup->rules, setup->levels, setup->seats);
    computers_start(&table->computers, seed);
    return table;
}

enum refusal table_pick(struct table *table, int seat, int place, millis now)
{
    struct view *view = &table->view;
    enum refusal refusal = view_check(view, seat, place);

    if (refusal != REFUSAL_NONE)
        return refusal;
    view_turn(view, place, table->deal.cards[place], now - view->started);
    table->last_move = now;
    if (view->game.over) {
        view->seed_shown = true;
        view->seed = table->seed;
        if (view->setup.seats == 1)
            view->par = study_par(&view->setup.rules);
    }
    return REFUSAL_NONE;
}

millis table_computer_due(const struct table *table, millis delay)
{
    const struct view *view = &table->view;
    struct turn open = view_open_turn(view);
    millis wait = delay;

    if (!view_awaits_computer(view) || table->last_move == NEVER)
        return NEVER;
    /* Its first card turns the missed ones back, so they must have been read by then. */
    if (view->game.held == 0 && open.end > open.first)
        wait += delay + delay * view->widest / READING_PACE;
    return table->last_move + wait;
}

void table_computer_pick(struct table *table, millis now)
{
    const struct view *view = &table->view;

    table_pick(table, view->game.seat,
               computers_choose(&table->computers, &view->game, &view->memory), now);
}

void table_hold_computers(struct table *table, bool held, millis now)
{
    table->last_move = held ? NEVER : sooner(table->last_move, now);
}

void table_seat_guest(struct table *table, int seat, const struct claim *claim, millis now)
{
    table->sharing.claims[seat] = *claim;
    setup_name_seat(&table->view.setup, seat, claim->name);
    table->view.presence[seat] = PRESENCE_HERE;
    table_restart(table, now);
}

void table_vacate(struct table *table, int seat)
{
    table->sharing.claims[seat] = (struct claim){0};
    setup_name_seat(&table->view.setup, seat, "");
    table->view.presence[seat] = PRESENCE_VACANT;
}

void table_restart(struct table *table, millis now)
{
    table->view.started = now;
    table->last_move = now;
}

void table_free(struct table *table)
{
    if (!table)
        return;
    view_free(&table->view);
    computers_free(&table->computers);
    free(table);
}
