/* The two-seat game of pairs or triples, solved for the greatest P(win) - P(lose). Both players
 * remember everything and take a set as soon as they know it; two passes in a row end the game. */
#ifndef CONCENTRATION_COMPUTER_SOLVER_H
#define CONCENTRATION_COMPUTER_SOLVER_H

#include "concentration/base/common.h"

enum { MAX_SOLVED_SET_SIZE = 3 };

/* A position as the player to move sees it. No set in it is wholly known. */
struct position {
    int sets[MAX_SOLVED_SET_SIZE]; /* those left on the table, by how many of their cards are known
                                    */
    int lead;
};

/* Starts as zeros. Positions are solved when first asked about. */
struct solver {
    int sets;
    int set_size;
    double *values;
};

enum { SOLVER_PASS = -1 };

/* Call it before asking about a game. What has been solved for one of the same size is kept. */
void solver_prepare(struct solver *solver, int sets, int set_size);
/* How to begin a turn: 0 for an unseen card, N for a card of a set with N known, or SOLVER_PASS. */
int solver_opening(struct solver *solver, struct position position);

/* Holding a set with `known` cards known: whether to try an unseen card, not miss with a known one.
 */
bool solver_presses_on(struct solver *solver, struct position position, int known);

/* P(win) - P(lose) for the player about to begin a turn. */
double solver_value(struct solver *solver, struct position position);

void solver_free(struct solver *solver);

#endif
