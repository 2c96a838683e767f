#include "concentration/ui/words.h"

static int rounded(double value)
{
    return (int)(value < 0 ? value - 0.5 : value + 0.5);
}

static int percent_for(int seat, double first_seats_chance)
{
    return rounded(100 * (seat == 0 ? first_seats_chance : 1 - first_seats_chance));
}

struct phrase words_decided(const struct view *view, const struct coach *coach)
{
    static const char *const sentences[CAUSE_COUNT] = {
        N_("Memory decided it in turn %d: %s went from %d%% to %d%%."),
        N_("A choice decided it in turn %d: %s went from %d%% to %d%%."),
        N_("Luck decided it in turn %d: %s went from %d%% to %d%%."),
    };
    if (!coach->verdicts)
        return (struct phrase){""};
    if (view->setup.seats == 1) {
        /* Rounded so that the two add up to what is said about par. */
        int over = 10 * view->game.turns - rounded(10 * coach->verdicts[0].before);
        int memory = rounded(10 * coach->parts[0][CAUSE_MEMORY]);
        return phrase_decimals(_("Turns against par: memory %+.1f, luck %+.1f."), memory / 10.0,
                               (over - memory) / 10.0);
    }
    if (coach->deciding.end == 0)
        return phrase_format(_("No single turn decided it."));
    int seat = view->picks[coach->deciding.first].seat;
    return phrase_format(_(sentences[coach->deciding_cause]),
                         view_turn_number(view, coach->deciding.first),
                         words_name(&view->setup, seat).text,
                         percent_for(seat, coach->verdicts[coach->deciding.first].before),
                         percent_for(seat, coach->verdicts[coach->deciding.end - 1].after));
}

struct phrase words_parts(const struct view *view, const struct coach *coach, int seat)
{
    if (!coach->verdicts || view->setup.seats == 1)
        return (struct phrase){""};
    const double *parts = coach->parts[seat];
    int scale = seat == 0 ? 100 : -100;
    return phrase_format(_("memory %+d, choice %+d, luck %+d"),
                         rounded(scale * parts[CAUSE_MEMORY]), rounded(scale * parts[CAUSE_CHOICE]),
                         rounded(scale * parts[CAUSE_LUCK]));
}

struct phrase words_tally(const struct view *view, int seat)
{
    int lucky = view->remarks[seat][REMARK_LUCKY];
    return phrase_format(plural("%s, %s, %d lucky match", "%s, %s, %d lucky matches", lucky),
                         words_sets(view->game.set_size, view->game.scores[seat]).text,
                         words_slips(view->remarks[seat][REMARK_SLIP]).text, lucky);
}

struct phrase words_cause(const struct view *view, const struct coach *coach, enum cause cause)
{
    static const char *const meanings[2][CAUSE_COUNT] = {
        {[CAUSE_MEMORY] = N_("Memory: turns that a perfect memory would have saved."),
         [CAUSE_LUCK] = N_("Luck: turns that the unseen cards added or saved.")},
        {N_("Memory: points of winning chance lost by leaving a set already shown."),
         N_("Choice: points lost in choosing between a new card and a known one."),
         N_("Luck: points won or lost by what the new cards turned out to be.")},
    };
    const char *meaning = meanings[view->setup.seats > 1][cause];
    return phrase_format("%s", coach->verdicts && meaning ? _(meaning) : "");
}

struct phrase words_rule(const struct view *view)
{
    if (!coach_has_rule(&view->game))
        return (struct phrase){""};
    return phrase_format(
        _("The rule: take any pair that you know, then add the pairs left to the single cards "
          "known. Even: turn one new card and, unless it matches, a known one. Odd: turn two new "
          "cards, but if you are ahead and know two, pass by turning those. With nothing known, "
          "turn two new cards."));
}

struct phrase words_tip(struct tip tip)
{
    static const char *const sentences[PLAN_COUNT] = {
        [PLAN_OPEN] = N_("With %s left and %d known, turn two new cards."),
        [PLAN_ONE_NEW] = N_("%s left and %d known is even: turn one new card, then a known one."),
        [PLAN_TWO_NEW] = N_("%s left and %d known is odd: turn two new cards."),
        [PLAN_PASS] = N_("%s left and %d known is odd: when ahead, pass with two known cards."),
    };
    return phrase_format(_(sentences[tip.plan]), words_sets(2, tip.pairs).text, tip.known);
}

struct phrase words_cost(const struct view *view, const struct coach *coach, int pick)
{
    if (!coach->verdicts)
        return (struct phrase){""};
    const struct verdict *verdict = &coach->verdicts[pick];
    struct place_name better = grid_name(view->grid, verdict->better);
    int seat = view->picks[pick].seat;
    int best = percent_for(seat, verdict->before);
    int got = percent_for(seat, verdict->chosen);

    if (view->setup.seats == 1)
        return coach_cost(coach, view, pick) < 0.05
                   ? (struct phrase){""}
                   : phrase_decimals(_("%s was better, by %.1f turns."), better.text,
                                     coach_cost(coach, view, pick));
    if (best <= got)
        return (struct phrase){""};
    return phrase_format(_("%s would give %s a chance of %d%%, not %d%%."), better.text,
                         words_name(&view->setup, seat).text, best, got);
}

struct phrase words_advice(const struct view *view, const struct coach *coach, int pick)
{
    if (view->setup.seats == 1 || !*words_cost(view, coach, pick).text)
        return (struct phrase){""};
    const struct verdict *verdict = &coach->verdicts[pick];
    struct tip tip = verdict->tip;
    int held = pick - view_turn_before(view, pick).end;

    if (verdict->cause == CAUSE_MEMORY)
        return phrase_format(_("A whole set had been shown, and was there to take."));
    if (tip.plan == PLAN_NONE)
        return phrase_format(verdict->better_is_known
                                 ? _("Here a known card was better, since it shows nothing new.")
                                 : _("Here a new card was worth the risk."));
    if (coach_plans_known(tip.plan, held) == verdict->better_is_known)
        return words_tip(tip);
    return phrase_format(
        verdict->better_is_known
            ? _("With %s left and %d known, best play breaks the rule here: turn a known card.")
            : _("With %s left and %d known, best play breaks the rule here: turn a new card."),
        words_sets(2, tip.pairs).text, tip.known);
}

struct phrase words_slip(const struct view *view, int places[MAX_CARDS], int *count)
{
    struct phrase names = {""};
    int known[MAX_CARDS];
    *count = 0;
    if (view->picks[view->pick_count - 1].remark != REMARK_SLIP)
        return names;
    for (int i = game_find_all(&view->game, view->picks[view_open_turn(view).first].key, known);
         i-- > 0;) {
        if (!view_is_picked(view, known[i])) {
            places[(*count)++] = known[i];
            phrase_add(&names, " ", grid_name(view->grid, known[i]).text);
        }
    }
    return phrase_format(_("Slip: had seen %s."), names.text);
}
