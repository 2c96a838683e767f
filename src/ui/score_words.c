#include "concentration/ui/score_words.h"

#include "concentration/ui/words.h"

#include <string.h>

static struct phrase words_ladder_record(const struct ladder_record *ladder)
{
    if (ladder->rules.sets == 0)
        return (struct phrase){""};
    return phrase_format(_("Best ladder: %s, by %s on %s."), words_rules(&ladder->rules).text,
                         words_person(ladder->game.name, 0).text, ladder->game.date);
}

struct phrase words_best(const struct record *record, int rank, bool dated)
{
    const struct best_game *game = &record->best[rank];
    struct phrase turns = phrase_format(plural("%3d turn ", "%3d turns", game->turns), game->turns);
    return phrase_format("%d. %s %5s  %s%s%s", rank + 1, turns.text, words_time(game->time).text,
                         dated ? game->date : "", dated ? "  " : "",
                         words_person(game->name, 0).text);
}

struct phrase words_standing(const struct view *view, const struct standing *standing)
{
    if (!standing->counted)
        return phrase_format(setup_has_nudges(&view->setup)
                                 ? _("A game with nudges sets no record.")
                                 : _("A known deal sets no record."));
    if (way_of(&view->setup)->ranking == RANKED_BY_SIZE && standing->rank == NO_RANK)
        return words_ladder_record(&standing->ladder);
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

int words_best_count(const struct view *view, const struct standing *standing)
{
    bool by_turns = view->setup.seats == 1 && way_of(&view->setup)->ranking == RANKED_BY_RESULT;
    return by_turns ? standing->record.best_count : 0;
}

static void add_curve(struct buffer *out, const char *title, const struct curve *curve, bool ascii)
{
    static const char *const bars[2][8] = {{"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"},
                                           {"_", ".", ",", "-", "=", "+", "*", "#"}};
    int count = smaller(curve->games, CURVE_POINTS);
    float least = 0;
    float most = 1;
    if (count < 2)
        return;
    for (int i = 0; i < count; i++) {
        least = curve->points[i] < least ? curve->points[i] : least;
        most = curve->points[i] > most ? curve->points[i] : most;
    }
    buffer_format(out, "  %s\n    ",
                  phrase_format(title, (double)curve->halves[0], (double)curve->halves[1]).text);
    for (int i = 0; i < count; i++)
        buffer_format(
            out, "%s",
            bars[ascii][(int)(7.49F * (curve->points[i] - least) / (most - least) + 0.5F)]);
    buffer_format(out, "\n");
}

/* Two files may have the same name, so a file's path follows. */
static void add_heading(struct buffer *out, const char *heading, const char *deck)
{
    char path[DECK_NAME_SIZE] = "";
    if (strchr(deck, '/'))
        text_clean(path, sizeof path, deck);
    buffer_format(out, *path ? "%s (%s)\n" : "%s\n", heading, path);
}

static void add_record(struct buffer *out, const struct record *record, bool ascii)
{
    add_heading(out, words_rules(&record->rules).text, record->rules.deck);
    for (int rank = 0; rank < record->best_count; rank++)
        buffer_format(out, "  %s\n", words_best(record, rank, true).text);
    for (enum level level = LEVEL_EASY; level < LEVEL_COUNT; level++)
        if (record_games_against(record, level) > 0)
            buffer_format(out, "  %s\n", words_versus(record, level).text);
    if (record->games > 0)
        buffer_format(out, "  %s\n",
                      phrase_format(plural("%d game played.", "%d games played.", record->games),
                                    record->games)
                          .text);
    add_curve(out, _("Slips a solo game: %.1f in the earlier half, %.1f since"), &record->slips,
              ascii);
    add_curve(out, _("Turns over par: %.1f in the earlier half, %.1f since"), &record->over_par,
              ascii);
    buffer_format(out, "\n");
}

void words_scores(const struct scores *scores, bool ascii, struct buffer *out)
{
    if (scores->streak > 0)
        buffer_format(out, "%s\n\n", words_streak(scores->streak).text);
    for (size_t i = 0; i < scores->ladder_count; i++) {
        add_heading(out, words_ladder_record(&scores->ladders[i]).text,
                    scores->ladders[i].rules.deck);
        buffer_format(out, "\n");
    }
    for (size_t i = 0; i < scores->count; i++)
        add_record(out, &scores->records[i], ascii);
    if (scores->rivalry_count > 0)
        buffer_format(out, "%s\n", _("Standings"));
    for (size_t i = 0; i < scores->rivalry_count; i++) {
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
    if (out->length == 0)
        buffer_format(out, "%s\n", _("No records yet. Finish a game to set one."));
    else if (scores->rivalry_count == 0)
        out->bytes[--out->length] = '\0';
}
