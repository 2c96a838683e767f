#include "concentration/ui/score_words.h"

#include "concentration/ui/words.h"

#include <string.h>

enum { CHART_ROWS = 3, CHART_COLUMNS = 24, EIGHTHS = 8 };

static struct phrase words_ladder_record(const struct record *record)
{
    struct rules rules = record->rules;

    rules.sets = record->ladder.turns;
    if (rules.sets == 0)
        return (struct phrase){""};
    return phrase_format(_("Best ladder: %s, by %s on %s."), words_rules(&rules).text,
                         words_person(record->ladder.name, 0).text, record->ladder.date);
}

struct phrase words_best(const struct record *record, int rank)
{
    const struct best_game *game = &record->best[rank];
    struct phrase turns = phrase_format(plural("%3d turn ", "%3d turns", game->turns), game->turns);
    return phrase_format("%d. %s %5s  %s  %s", rank + 1, turns.text, words_time(game->time).text,
                         game->date, words_person(game->name, 0).text);
}

struct phrase words_standing(const struct view *view, const struct standing *standing)
{
    if (!standing->counted)
        return phrase_format(setup_has_nudges(&view->setup)
                                 ? _("A game with nudges sets no record.")
                                 : _("A known deal sets no record."));
    if (way_of(&view->setup)->ranking == RANKED_BY_SIZE && standing->rank == NO_RANK)
        return words_ladder_record(&standing->record);
    if (view->game.seats > 1 || standing->rank == NO_RANK)
        return (struct phrase){""};
    if (standing->rank == 0)
        return phrase_format(_("A new record!"));
    return phrase_format(_("Number %d among the best games."), standing->rank + 1);
}

struct phrase words_versus(const struct record *record, enum level level)
{
    const int *results = record->versus[level];
    if (record_games_against(record, level) == 0)
        return (struct phrase){""};
    return phrase_format(_("Against %s: %d won, %d drawn, %d lost."), _(level_names[level]),
                         results[RESULT_WIN], results[RESULT_DRAW], results[RESULT_LOSS]);
}

/* Bars that rise from the lower number of the scale, with the games from left to right. */
static void add_chart(struct buffer *out, const struct curve *curve, bool ascii)
{
    static const char *const bars[2][EIGHTHS + 1] = {{" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"},
                                                     {" ", "_", "_", "_", "=", "=", "=", "#", "#"}};
    int count = smaller(curve->games, CHART_COLUMNS);
    int least = 0;
    int most = 1;
    for (int i = 0; i < count; i++) {
        least = smaller(least, (int)(curve_mean(curve, i, count) - 0.99));
        most = larger(most, (int)(curve_mean(curve, i, count) + 0.99));
    }
    for (int row = CHART_ROWS - 1; row >= 0; row--) {
        struct phrase label = phrase_format("%d", row > 0 ? most : least);
        buffer_format(out, "    %3s %s", row % (CHART_ROWS - 1) == 0 ? label.text : "",
                      ascii ? "|" : "│");
        for (int x = 0; x < CHART_COLUMNS; x++) {
            double share =
                (curve_mean(curve, x * count / CHART_COLUMNS, count) - least) / (most - least);
            int height = larger((int)(share * CHART_ROWS * EIGHTHS + 0.5), 1);
            buffer_format(out, "%s", bars[ascii][clamp(height - row * EIGHTHS, 0, EIGHTHS)]);
        }
        buffer_format(out, "\n");
    }
    struct phrase last = phrase_format(_("game %d"), curve->games);
    buffer_format(out, "%9s1%s\n", "", text_pad(last.text, 1 - CHART_COLUMNS).text);
}

static void add_curve(struct buffer *out, const char *sentence, const struct curve *curve,
                      enum charts charts)
{
    if (curve->games < 2)
        return;
    buffer_format(out, "  %s\n",
                  phrase_decimals(sentence, curve_mean(curve, 0, 2), curve_mean(curve, 1, 2)).text);
    if (charts != CHARTS_NONE)
        add_chart(out, curve, charts == CHARTS_ASCII);
}

/* Two files may have the same name, so a file's path follows. */
static void add_heading(struct buffer *out, const char *heading, const char *deck)
{
    buffer_format(out, strchr(deck, '/') ? "%s (%s)\n" : "%s\n", heading, phrase_clean(deck).text);
}

static struct phrase words_played(int games)
{
    return phrase_format(plural("%d game played.", "%d games played.", games), games);
}

static void add_trend(struct buffer *out, const struct trend *trend, enum charts charts)
{
    const int *results = trend->results;
    struct phrase rules = words_rules(&trend->rules);
    struct phrase name = words_person(trend->name, 0);
    add_heading(out,
                phrase_format(trend->alone ? _("%s alone, %s") : _("%s with others, %s"), name.text,
                              rules.text)
                    .text,
                trend->rules.deck);
    struct phrase played = trend->alone
                               ? words_played(results[RESULT_WIN])
                               : phrase_format(_("%d won, %d drawn, %d lost."), results[RESULT_WIN],
                                               results[RESULT_DRAW], results[RESULT_LOSS]);
    buffer_format(out, "  %s\n", played.text);
    add_curve(out, _("Slips per game were %.1f in the earlier half, and %.1f since."),
              &trend->slips, charts);
    add_curve(out, _("Turns over par were %.1f in the earlier half, and %.1f since."),
              &trend->over_par, charts);
    buffer_format(out, "\n");
}

static void add_record(struct buffer *out, const struct record *record, enum charts charts)
{
    struct phrase heading = phrase_format(_("Records for %s"), words_rules(&record->rules).text);

    add_heading(out, record->ladder.turns ? words_ladder_record(record).text : heading.text,
                record->rules.deck);
    for (int rank = 0; rank < record->best_count; rank++) {
        const struct best_game *game = &record->best[rank];
        struct phrase sentence = phrase_format(
            _("Number %d is %s in %s, by %s on %s."), rank + 1, words_turns(game->turns).text,
            words_time(game->time).text, words_person(game->name, 0).text, game->date);
        buffer_format(out, "  %s\n",
                      charts == CHARTS_NONE ? sentence.text : words_best(record, rank).text);
    }
    for (enum level level = LEVEL_EASY; level < LEVEL_COUNT; level++)
        if (record_games_against(record, level) > 0)
            buffer_format(out, "  %s\n", words_versus(record, level).text);
    if (record->games > 0)
        buffer_format(out, "  %s\n", words_played(record->games).text);
    buffer_format(out, "\n");
}

static void add_standings(struct buffer *out, const struct scores *scores)
{
    if (scores->rivalry_count > 0)
        buffer_format(out, "%s\n", _("Standings"));
    for (int i = 0; i < scores->rivalry_count; i++) {
        const struct rivalry *rivalry = &scores->rivalries[i];
        bool behind = rivalry->results[RESULT_LOSS] > rivalry->results[RESULT_WIN];
        buffer_format(out, "  %s\n",
                      phrase_format(_("%s against %s: %d won, %d drawn, %d lost."),
                                    rivalry->names[behind], rivalry->names[!behind],
                                    rivalry->results[behind ? RESULT_LOSS : RESULT_WIN],
                                    rivalry->results[RESULT_DRAW],
                                    rivalry->results[behind ? RESULT_WIN : RESULT_LOSS])
                          .text);
    }
    if (scores->rivalry_count > 0)
        buffer_format(out, "\n");
}

void words_scores(const struct scores *scores, enum charts charts, struct buffer *out)
{
    if (scores->streak > 0)
        buffer_format(out, "%s\n\n", words_streak(scores->streak).text);
    add_standings(out, scores);
    /* Without a name or a chart, the records say it all. */
    for (int i = 0; i < scores->trend_count; i++)
        if (*scores->trends[i].name || scores->trends[i].slips.games > 1)
            add_trend(out, &scores->trends[i], charts);
    for (int i = 0; i < scores->count; i++)
        add_record(out, &scores->records[i], charts);
    if (out->length == 0)
        buffer_format(out, "%s\n", _("No records yet. Finish a game to set one."));
    else
        out->bytes[--out->length] = '\0';
}
