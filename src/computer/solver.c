#include "concentration/computer/solver.h"

#include "concentration/base/alloc.h"

#include <stdlib.h>

/* Values run from -1 to 1. They are stored with this added, so that 0 means not yet solved. */
static const double stored_offset = 2;

/* A quieter move must beat the plain one by more than rounding, or the game would drag for nothing.
 */
static const double margin = 1e-12;

static double explore(struct solver *solver, struct position position, int held);

static double better(double a, double b)
{
    return a > b ? a : b;
}

static int sets_left(struct position position)
{
    return position.sets[0] + position.sets[1] + position.sets[2];
}

static bool is_settled(struct position position)
{
    return sets_left(position) == 0 || abs(position.lead) > sets_left(position);
}

static double lead_sign(struct position position)
{
    return (position.lead > 0) - (position.lead < 0);
}

/* Missing on purpose takes known cards of two different sets. */
static bool can_miss(struct position position)
{
    return position.sets[1] + position.sets[2] >= 2;
}

static struct position from_other_side(struct position position)
{
    position.lead = -position.lead;
    return position;
}

/* One more card is shown of a set that had `known`. If that makes it whole, the mover takes it. */
static struct position reveal(const struct solver *solver, struct position position, int known)
{
    position.sets[known]--;
    if (known + 1 < solver->set_size)
        position.sets[known + 1]++;
    else
        position.lead++;
    return position;
}

struct choice {
    int opening;
    double value;
};

static struct choice best_without_passing(struct solver *solver, struct position position)
{
    struct choice best = {0, explore(solver, position, 0)};

    for (int known = 1; known < solver->set_size; known++) {
        double value = position.sets[known] > 0 ? explore(solver, position, known) : -1;
        if (value > best.value + margin)
            best = (struct choice){known, value};
    }
    return best;
}

static struct choice best_opening(struct solver *solver, struct position position)
{
    struct choice best = best_without_passing(solver, position);
    if (can_miss(position) && lead_sign(position) > best.value + margin) {
        /* The opponent answers a pass with a move, or with the pass that ends the game. */
        double answer = best_without_passing(solver, from_other_side(position)).value;
        double value = -better(answer, -lead_sign(position));
        if (value > best.value + margin)
            best = (struct choice){SOLVER_PASS, value};
    }
    return best;
}

static double after_missing(struct solver *solver, struct position position)
{
    return -solver_value(solver, from_other_side(position));
}

/* The value of holding a set whose known cards have just become `known`. */
static double after_finding(struct solver *solver, struct position position, int known)
{
    if (known == solver->set_size)
        return solver_value(solver, position);

    double value = explore(solver, position, known);
    return can_miss(position) ? better(value, after_missing(solver, position)) : value;
}

static double average_over_unseen(struct solver *solver, struct position position, int held)
{
    double sum = 0;
    int unseen = 0;

    for (int known = 0; known < solver->set_size; known++) {
        int cards = position.sets[known] * (solver->set_size - known);
        int matching = held == 0 ? cards : known == held ? solver->set_size - held : 0;
        if (matching > 0)
            sum += matching * after_finding(solver, reveal(solver, position, known), known + 1);
        if (cards > matching)
            sum -= (cards - matching) *
                   solver_value(solver, reveal(solver, from_other_side(position), known));
        unseen += cards;
    }
    return sum / unseen;
}

/* A position has a slot for each number of known cards held, and a last one for its own value. */
static inline double *stored_value(struct solver *solver, struct position position, int slot)
{
    int side = solver->sets + 1;
    int slots = solver->set_size + 1;
    int layers = solver->set_size == 3 ? side : 1;

    if (!solver->values) {
        int count = layers * side * side * side * slots;
        solver->values = alloc_array((size_t)count, sizeof *solver->values);
    }
    /* In one game the lead's parity follows from the sets left, so half the range is enough. */
    int index = (position.sets[2] * side + position.sets[1]) * side + position.sets[0];
    index = index * side + (position.lead + sets_left(position)) / 2;
    return &solver->values[index * slots + slot];
}

/* The value of turning an unseen card, holding a set with `held` cards known, or none if 0. */
static double explore(struct solver *solver, struct position position, int held)
{
    double *stored = stored_value(solver, position, held);

    if (*stored == 0)
        *stored = stored_offset + average_over_unseen(solver, position, held);
    return *stored - stored_offset;
}

double solver_value(struct solver *solver, struct position position)
{
    if (is_settled(position))
        return lead_sign(position);

    double *stored = stored_value(solver, position, solver->set_size);
    if (*stored == 0)
        *stored = stored_offset + best_opening(solver, position).value;
    return *stored - stored_offset;
}

int solver_opening(struct solver *solver, struct position position)
{
    return is_settled(position) ? 0 : best_opening(solver, position).opening;
}

bool solver_presses_on(struct solver *solver, struct position position, int known)
{
    return is_settled(position) || !can_miss(position) ||
           after_missing(solver, position) <= explore(solver, position, known) + margin;
}

void solver_prepare(struct solver *solver, int sets, int set_size)
{
    if (solver->sets != sets || solver->set_size != set_size)
        solver_free(solver);
    solver->sets = sets;
    solver->set_size = set_size;
}

void solver_free(struct solver *solver)
{
    free(solver->values);
    solver->values = NULL;
}
