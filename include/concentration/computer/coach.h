/* What each pick of a finished game did to its prospects, and why. With two seats the prospect is
 * the first seat's chance of winning, a draw counting as half; alone it is the turns to expect. */
#ifndef CONCENTRATION_COMPUTER_COACH_H
#define CONCENTRATION_COMPUTER_COACH_H

#include "concentration/computer/solver.h"
#include "concentration/game/view.h"

enum cause { CAUSE_MEMORY, CAUSE_CHOICE, CAUSE_LUCK, CAUSE_COUNT };

/* How the rule of thumb in the manual says to play a turn. */
enum plan { PLAN_NONE, PLAN_OPEN, PLAN_ONE_NEW, PLAN_TWO_NEW, PLAN_PASS, PLAN_COUNT };

struct tip {
    enum plan plan;
    int pairs, known; /* the pairs left and the single cards known, which decide it */
};

struct verdict {
    double before;    /* the prospect before the pick, with best play */
    double chosen;    /* the prospect once the card is chosen, but not yet seen */
    double after;     /* the prospect once it is seen; the change from `chosen` is luck */
    enum cause cause; /* of any loss in choosing: memory if a known set was there to take */
    int better;       /* the place that best play would have picked */
    bool better_is_known;
    struct tip tip; /* for its turn; no plan if the turn had already left the rule */
};

enum { COSTLY_PICKS = 8 };

/* Starts as zeros. */
struct coach {
    struct verdict *verdicts;     /* one for each pick; NULL if the game is not solved */
    double parts[2][CAUSE_COUNT]; /* what each seat's picks did to the prospect */
    int costly[COSTLY_PICKS];     /* people's picks that cost most, the worst first */
    int costly_count;
    struct turn
        deciding; /* that moved it furthest towards the result; empty if none moved it far */
    enum cause deciding_cause;
};

/* The rule is for two seats and pairs that are all different. */
bool coach_has_rule(const struct game *game);
/* For the turn about to begin. It has no plan while a known pair is there to take. */
struct tip coach_tip(const struct game *game);
/* Whether a plan turns a known card when so many cards are in hand. */
bool coach_plans_known(enum plan plan, int held);

void coach_review(struct coach *coach, const struct view *view, struct solver *solver);
/* What a pick cost its player, as a chance or in turns. */
double coach_cost(const struct coach *coach, const struct view *view, int pick);
void coach_free(struct coach *coach);

#endif
