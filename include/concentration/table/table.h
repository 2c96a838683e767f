/* One game in progress, as its dealer has it: the view, and what is hidden from the players. */
#ifndef CONCENTRATION_TABLE_TABLE_H
#define CONCENTRATION_TABLE_TABLE_H

#include "concentration/players/computer.h"
#include "concentration/table/sharing.h"
#include "concentration/table/view.h"

struct table {
    struct view view;
    struct sharing sharing;
    uint64_t seed;
    bool fresh;       /* the deal was neither chosen nor played before, so it can set a record */
    struct deal deal; /* its faces point into `faces`, so the deck may go */
    struct computers computers;
    millis last_move; /* the moment from which a computer waits; NEVER while they are held */
    char faces[MAX_CARDS][FACE_SIZE];
};

/* Guests start away, or vacant where their seats have no claim. `sharing` may be NULL. */
struct table *table_open(const struct setup *setup, const struct deal *deal, uint64_t seed,
                         const struct sharing *sharing, millis now);

enum refusal table_pick(struct table *table, int seat, int place, millis now);

/* When the computer whose turn it is picks next, or NEVER. `delay` is the time between its cards.
 */
millis table_computer_due(const struct table *table, millis delay);
void table_computer_pick(struct table *table, millis now);

/* Keeps the computers waiting, or lets them start their wait afresh if they were. */
void table_hold_computers(struct table *table, bool held, millis now);

/* Gives a vacant seat to a guest. The clock starts when the last one is taken. */
void table_seat_guest(struct table *table, int seat, const struct claim *claim, millis now);

void table_vacate(struct table *table, int seat);
/* Starts the clock, and the computers' wait, again from nothing. */
void table_restart(struct table *table, millis now);

void table_free(struct table *table);

#endif
