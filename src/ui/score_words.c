#include "concentration/ui/words.h"

#include <string.h>

struct phrase words_streak(int days)
{
    return days > 0 ? phrase_format(plural("Daily streak: %d day.", "Daily streak: %d days.", days),
                                    days)
                    : (struct phrase){""};
}

struct phrase words_ladder_record(const struct ladder_record *ladder)
{
    if (ladder->rules.sets == 0)
        return (struct phrase){""};
    return phrase_format(_("Best ladder: %s, by %s on %s."), words_rules(&ladder->rules).text,
                         words_person(ladder->game.name, 0).text, ladder->game.date);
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
