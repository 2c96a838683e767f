/* Best play for players who remember everything and take a set as soon as they know it. With two
 * seats that is the greatest P(win) - P(lose), where two passes in a row end the game. */
#ifndef CONCENTRATION_COMPUTER_SOLVER_H
#define CONCENTRATION_COMPUTER_SOLVER_H

#include "concentration/computer/odds.h"

/* Starts as zeros. Positions are solved when first asked about. */
struct solver {
    struct odds odds;
    double *values, *turns;
};

/* Prepares the solver for a game. False if that game would take too long to solve. */
bool solver_take_on(struct solver *solver, const struct game *game);

/* For two seats: P(win) - P(lose) of the player to move, with best play, if they turn an unseen
 * card next, and if they miss on purpose. */
double solver_value(struct solver *solver, struct position position);
double solver_value_of_unseen(struct solver *solver, struct position position);
double solver_value_of_missing(struct solver *solver, struct position position);

enum { SOLVER_PASS = -1 };

/* How to begin a turn: with a card of a key that has shown N, so 0 for an unseen one; or
 * SOLVER_PASS. */
int solver_opening(struct solver *solver, struct position position);
/* With part of a set in hand: whether to try an unseen card, and not miss with a known one. */
bool solver_presses_on(struct solver *solver, struct position position);

/* For one seat, the mean number of turns left: with best play, and if an unseen card is next. */
double solver_turns(struct solver *solver, struct position position);
double solver_turns_with_unseen(struct solver *solver, struct position position);

void solver_free(struct solver *solver);

#endif
