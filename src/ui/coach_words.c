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
        return phrase_format(_("Turns against par: memory %+.1f, luck %+.1f."), memory / 10.0,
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
    return phrase_format(_("%s: memory %+d, choice %+d, luck %+d"),
                         words_name(&view->setup, seat).text, rounded(scale * parts[CAUSE_MEMORY]),
                         rounded(scale * parts[CAUSE_CHOICE]), rounded(scale * parts[CAUSE_LUCK]));
}

struct phrase words_advice(const struct view *view, const struct coach *coach, int pick)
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
                   : phrase_format(_("%s was better, by %.1f turns."), better.text,
                                   coach_cost(coach, view, pick));
    if (best <= got)
        return (struct phrase){""};
    if (verdict->cause == CAUSE_MEMORY)
        return phrase_format(_("A whole set had been shown, so %s was better: %d%%, not %d%%."),
                             better.text, best, got);
    if (verdict->better_is_known)
        return phrase_format(
            _("A known card such as %s would have shown %s nothing: %d%%, not %d%%."), better.text,
            words_name(&view->setup, 1 - seat).text, best, got);
    return phrase_format(_("An unseen card such as %s was worth the risk: %d%%, not %d%%."),
                         better.text, best, got);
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
            text_append(names.text, sizeof names.text, " %s", grid_name(view->grid, known[i]).text);
        }
    }
    return phrase_format(_("Slip: had seen %s."), names.text + 1);
}
