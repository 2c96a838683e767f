#include "concentration/computer/coach.h"

#include "concentration/base/alloc.h"
#include "concentration/computer/computer.h"

#include <math.h>
#include <stdlib.h>

/* Less than this would be rounded away when it is told. */
static const double least_cost = 0.01;
/* A turn that moved the chances by less than this decided nothing. */
static const double least_swing = 0.1;

bool coach_has_rule(const struct game *game)
{
    return game->seats == 2 && game->set_size == 2 && 2 * game->keys >= game->cards;
}

struct tip coach_tip(const struct game *game)
{
    struct tip tip = {.pairs = game->sets_left};
    bool ahead = game->scores[game->seat] > game->scores[1 - game->seat % 2];
    if (!coach_has_rule(game) || game->memory.whole)
        return tip;
    for (int key = 0; key < MAX_KEYS; key++)
        tip.known += game->memory.known[key];
    if (tip.known == 0)
        tip.plan = PLAN_OPEN;
    else if ((tip.pairs + tip.known) % 2 == 0)
        tip.plan = PLAN_ONE_NEW;
    else
        tip.plan = ahead && tip.known >= 2 ? PLAN_PASS : PLAN_TWO_NEW;
    return tip;
}

bool coach_plans_known(enum plan plan, int held)
{
    return plan == PLAN_PASS || (plan == PLAN_ONE_NEW && held > 0);
}

static double as_chance(const struct game *game, double value)
{
    return (1 + (game->seat == 0 ? value : -value)) / 2;
}

static double prospect(const struct game *game, struct solver *solver)
{
    static const double chances[RESULT_COUNT] = {[RESULT_WIN] = 1, [RESULT_DRAW] = 0.5};
    struct position position = odds_position(&solver->odds, game);
    if (game->seats == 1)
        return game->turns + solver_turns(solver, position);
    return game->over ? chances[game_result(game, 0)]
                      : as_chance(game, solver_value(solver, position));
}

static double prospect_with_unseen(const struct game *game, struct solver *solver)
{
    struct position position = odds_position(&solver->odds, game);
    if (game->seats == 1)
        return game->turns + solver_turns_with_unseen(solver, position);
    return as_chance(game, solver_value_of_unseen(solver, position));
}

static struct verdict judge(struct game *game, const struct pick *pick, bool is_last,
                            struct solver *solver)
{
    bool unseen = game->memory.seen_at[pick->place] == 0;
    bool could_take =
        game->held > 0 ? game->memory.whole >> game->held_key & 1 : game->memory.whole != 0;
    struct verdict verdict = {
        .before = prospect(game, solver),
        .chosen = unseen ? prospect_with_unseen(game, solver) : 0,
        .cause = could_take || game->seats == 1 ? CAUSE_MEMORY : CAUSE_CHOICE,
        /* A last pick that does not match was a pass, which only an unseen card avoids. */
        .better = is_last && pick->outcome == OUTCOME_MISSED
                      ? game_first_unseen(game)
                      : computer_choose(LEVEL_MASTER, 0, game, solver),
    };
    verdict.better_is_known = game->memory.seen_at[verdict.better] > 0;
    game_pick(game, pick->place, pick->key);
    game->over = is_last;
    verdict.after = prospect(game, solver);
    verdict.chosen = unseen ? verdict.chosen : verdict.after;
    return verdict;
}

double coach_cost(const struct coach *coach, const struct view *view, int pick)
{
    double change = coach->verdicts[pick].chosen - coach->verdicts[pick].before;
    return view->setup.seats == 2 && view->picks[pick].seat == 0 ? -change : change;
}

static void rank(struct coach *coach, const struct view *view, int pick)
{
    int place = coach->costly_count;
    bool watched = setup_count(&view->setup, LEVEL_PERSON) == 0;
    if (coach_cost(coach, view, pick) < least_cost ||
        (!watched && view->setup.levels[view->picks[pick].seat] != LEVEL_PERSON))
        return;
    for (; place > 0 &&
           coach_cost(coach, view, coach->costly[place - 1]) < coach_cost(coach, view, pick);
         place--)
        if (place < COSTLY_PICKS)
            coach->costly[place] = coach->costly[place - 1];
    if (place < COSTLY_PICKS)
        coach->costly[place] = pick;
    coach->costly_count = smaller(coach->costly_count + 1, COSTLY_PICKS);
}

static void find_deciding_turn(struct coach *coach, const struct view *view)
{
    double result = coach->verdicts[view->pick_count - 1].after;
    double furthest = least_swing;
    for (struct turn turn = {0, view->pick_count};
         (turn = view_turn_before(view, turn.end)).end > 0; turn.end = turn.first) {
        double parts[CAUSE_COUNT] = {0};
        double closer = fabs(result - coach->verdicts[turn.first].before) -
                        fabs(result - coach->verdicts[turn.end - 1].after);
        if (closer < furthest)
            continue;
        for (const struct verdict *verdict = coach->verdicts + turn.first;
             verdict < coach->verdicts + turn.end; verdict++) {
            parts[verdict->cause] += verdict->chosen - verdict->before;
            parts[CAUSE_LUCK] += verdict->after - verdict->chosen;
        }
        furthest = closer;
        coach->deciding = turn;
        coach->deciding_cause = CAUSE_LUCK;
        for (enum cause cause = CAUSE_MEMORY; cause < CAUSE_LUCK; cause++)
            if (fabs(parts[cause]) > fabs(parts[coach->deciding_cause]))
                coach->deciding_cause = cause;
    }
}

void coach_review(struct coach *coach, const struct view *view, struct solver *solver)
{
    struct game game;
    struct tip tip = {0};
    coach_free(coach);
    game_start(&game, &view->setup);
    if (!way_of(&view->setup)->coached || !solver_take_on(solver, &game))
        return;

    coach->verdicts = alloc_array((size_t)view->pick_count, sizeof *coach->verdicts);
    for (int i = 0; i < view->pick_count; i++) {
        bool known = game.memory.seen_at[view->picks[i].place] > 0;
        tip = game.held == 0 ? coach_tip(&game) : tip;
        struct verdict verdict = judge(&game, &view->picks[i], i + 1 == view->pick_count, solver);
        verdict.tip = tip;
        coach->verdicts[i] = verdict;
        if (known != coach_plans_known(tip.plan, 0))
            tip.plan = PLAN_NONE;
        coach->parts[view->picks[i].seat][verdict.cause] += verdict.chosen - verdict.before;
        coach->parts[view->picks[i].seat][CAUSE_LUCK] += verdict.after - verdict.chosen;
        rank(coach, view, i);
    }
    find_deciding_turn(coach, view);
}

void coach_free(struct coach *coach)
{
    free(coach->verdicts);
    *coach = (struct coach){0};
}
