/* One game in progress, as its dealer has it: the view, and what is hidden from the players. */
#ifndef CONCENTRATION_GAME_DEALER_H
#define CONCENTRATION_GAME_DEALER_H

#include "concentration/game/table.h"
#include "concentration/game/view.h"

struct dealer {
    struct view view;
    struct table table;
    uint64_t seed;
    bool fresh;       /* the deal was neither chosen nor played before, so it can set a record */
    millis last_move; /* the moment from which a computer waits */
    struct claim
        vacated[MAX_SEATS]; /* who last had each seat; a series goes on only if they return */
    struct deal deal;
};

/* Guests start away, or vacant where their seats have no claim. `table` may be NULL. It keeps
 * copies of the faces. */
struct dealer *dealer_open(const struct setup *setup, const struct deal *deal, uint64_t seed,
                           const struct table *table, millis now);
enum refusal dealer_pick(struct dealer *dealer, int seat, int place, millis now);
/* Makes a pick of a saved game again; false if it is not legal. Unlike dealer_pick, it never ends
 * a game for a person's passes: that takes a warning, which the save may never have had. */
bool dealer_replay(struct dealer *dealer, int place, millis time);
/* Ends the game as it stands. */
void dealer_end(struct dealer *dealer);

/* When the computer whose turn it is picks next, or NEVER. `delay` is the time between its cards.
 */
millis dealer_computer_due(const struct dealer *dealer, millis delay);
/* Stops the clock and the computers, or lets them go on. A computer then starts its wait afresh. */
void dealer_pause(struct dealer *dealer, bool paused, millis now);

/* Gives a vacant seat to a guest. The clock starts when the last one is taken. */
void dealer_seat_guest(struct dealer *dealer, int seat, const struct claim *claim, millis now);
void dealer_vacate(struct dealer *dealer, int seat);
/* Has a computer play on for a guest. */
void dealer_seat_computer(struct dealer *dealer, int seat, enum level level, millis now);
/* Goes on from this playing time, and starts the computers' wait afresh. */
void dealer_set_time(struct dealer *dealer, millis time, millis now);

void dealer_free(struct dealer *dealer);

#endif
