#include "concentration/computer/solver.h"

#include "concentration/base/alloc.h"
#include "concentration/cards/pack.h"

#include <stdlib.h>

/* Values are stored with this added, so that 0 means not yet solved. */
static const double stored_offset = 2;
/* A known card or a pass must beat an unseen card by more than rounding, or games would drag. */
static const double margin = 1e-12;

static void forget_solutions(struct solver *solver)
{
    free(solver->values);
    free(solver->turns);
    solver->values = solver->turns = NULL;
}

bool solver_take_on(struct solver *solver, const struct game *game)
{
    bool too_many_fours =
        game->seats == 2 && game->set_size == MAX_SET_SIZE && game->cards > PACK_SIZE;
    if (game->seats > 2 || !odds_cover(game) || too_many_fours)
        return false;
    if (odds_prepare(&solver->odds, game))
        forget_solutions(solver);
    return true;
}

static double better(double a, double b)
{
    return a > b ? a : b;
}

static double sign(int lead)
{
    return (lead > 0) - (lead < 0);
}

static bool is_settled(struct solver *solver, struct position position)
{
    int sets_left = odds_node(&solver->odds, position.node)->sets_left;
    return sets_left == 0 || abs(position.lead) > sets_left + position.waiting;
}

/* Missing on purpose takes known cards of two different keys. */
static bool can_miss(struct solver *solver, struct position position)
{
    return odds_node(&solver->odds, position.node)->begun + position.waiting >= 2;
}

/* The opponent's position when the turn passes. */
static struct position handed_over(struct position position)
{
    return (struct position){.node = position.node, .lead = position.waiting - position.lead};
}

/* A node and a lead have a slot for each key in hand, and a last one for the start of a turn. */
static double *stored_value(struct solver *solver, struct position position, int slot)
{
    const struct odds *odds = &solver->odds;
    int slots = odds->most_shown + 1;
    if (!solver->values)
        solver->values = alloc_array((size_t)odds->count * (size_t)(odds->sets + 1),
                                     (size_t)slots * sizeof *solver->values);
    /* In one game the lead's parity follows from the sets left, so half the range is enough. */
    int lead = (position.lead + odds->nodes[position.node].sets_left) / 2;
    return &solver->values[(position.node * (odds->sets + 1) + lead) * slots + slot];
}

static double average_over_unseen(struct solver *solver, struct position position)
{
    struct turn_up ways[MAX_TURN_UPS];
    double sum = 0;
    for (int count = odds_turn_unseen(&solver->odds, position, ways); count-- > 0;)
        sum += ways[count].chance * (ways[count].missed ? solver_value_of_missing : solver_value)(
                                        solver, ways[count].position);
    return sum;
}

double solver_value_of_unseen(struct solver *solver, struct position position)
{
    if (position.waiting > 0 || is_settled(solver, position))
        return average_over_unseen(solver, position);
    double *stored = stored_value(solver, position, position.held);
    if (*stored == 0)
        *stored = stored_offset + average_over_unseen(solver, position);
    return *stored - stored_offset;
}

double solver_value_of_missing(struct solver *solver, struct position position)
{
    return -solver_value(solver, handed_over(position));
}

struct opening {
    int shown;
    double value;
};

static struct opening best_without_passing(struct solver *solver, struct position position)
{
    const struct odds *odds = &solver->odds;
    struct opening best = {0, solver_value_of_unseen(solver, position)};
    for (position.held = 1; position.held < odds->most_shown; position.held++) {
        if (position.held == odds->set_size || odds->nodes[position.node].keys[position.held] == 0)
            continue;
        double value = solver_value_of_unseen(solver, position);
        if (value > best.value + margin)
            best = (struct opening){position.held, value};
    }
    return best;
}

static struct opening best_opening(struct solver *solver, struct position position)
{
    struct opening best = best_without_passing(solver, position);
    if (can_miss(solver, position) && sign(position.lead) > best.value + margin) {
        /* The opponent answers a pass with a move, or with the pass that ends the game. */
        double value = -better(best_without_passing(solver, handed_over(position)).value,
                               -sign(position.lead));
        if (value > best.value + margin)
            best = (struct opening){SOLVER_PASS, value};
    }
    return best;
}

double solver_value(struct solver *solver, struct position position)
{
    if (position.held == 0 || position.sure)
        position =
            (struct position){.node = position.node, .lead = position.lead + position.waiting};
    if (is_settled(solver, position))
        return sign(position.lead);
    if (position.held > 0) {
        double value = solver_value_of_unseen(solver, position);
        return can_miss(solver, position) ? better(value, solver_value_of_missing(solver, position))
                                          : value;
    }
    double *stored = stored_value(solver, position, solver->odds.most_shown);
    if (*stored == 0)
        *stored = stored_offset + best_opening(solver, position).value;
    return *stored - stored_offset;
}

int solver_opening(struct solver *solver, struct position position)
{
    return is_settled(solver, position) ? 0 : best_opening(solver, position).shown;
}

bool solver_presses_on(struct solver *solver, struct position position)
{
    return is_settled(solver, position) || !can_miss(solver, position) ||
           solver_value_of_missing(solver, position) <=
               solver_value_of_unseen(solver, position) + margin;
}

double solver_turns_with_unseen(struct solver *solver, struct position position)
{
    struct turn_up ways[MAX_TURN_UPS];
    double sum = 0;
    for (int count = odds_turn_unseen(&solver->odds, position, ways); count-- > 0;)
        sum +=
            ways[count].chance * (ways[count].missed + solver_turns(solver, ways[count].position));
    return sum;
}

double solver_turns(struct solver *solver, struct position position)
{
    const struct odds *odds = &solver->odds;
    struct position plain = {.node = position.node, .held = position.sure ? 0 : position.held};
    if (!solver->turns)
        solver->turns =
            alloc_array((size_t)odds->count, (size_t)odds->most_shown * sizeof *solver->turns);
    double *stored = &solver->turns[plain.node * odds->most_shown + plain.held];
    if (*stored == 0)
        *stored = stored_offset + solver_turns_with_unseen(solver, plain);
    return position.waiting + *stored - stored_offset;
}

void solver_free(struct solver *solver)
{
    forget_solutions(solver);
    odds_free(&solver->odds);
}
