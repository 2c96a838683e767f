#include "concentration/base/system.h"
#include "concentration/computer/study.h"
#include "concentration/ui/reports.h"
#include "concentration/ui/words.h"
#include "ui/line/tell.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

enum { NAME_WIDTH = 18, SUMMARY_ROWS = 6, FIGURE_WIDTH = 10, LONGEST_BAR = 100, FEWEST_BARS = 4 };

static void print_wrapped(const char *text, int width)
{
    while (*text)
        tell("%s", text_wrap_line(&text, width).text);
}

static struct phrase describe(const struct study *study)
{
    struct phrase rules = words_rules(&study->setup.rules);
    struct phrase seed = phrase_format("%" PRIu64, study->seed);
    int games = (int)study->games;
    if (study->setup.seats > 1)
        return phrase_format(plural("%d game, %s, seed %s", "%d games, %s, seed %s", games), games,
                             rules.text, seed.text);
    return phrase_format(
        plural("%d game, %s, played by %s, seed %s", "%d games, %s, played by %s, seed %s", games),
        games, rules.text, _(level_names[study->setup.levels[0]]), seed.text);
}

static void print_figure(const struct study *study, const char *name, int digits, double simulated,
                         double exact)
{
    fputs(text_pad(name, NAME_WIDTH).text, stdout);
    if (study->exact.total > 0)
        fputs(phrase_decimals("%10.*f", digits, exact).text, stdout);
    fputs(phrase_decimals("%11.*f\n", digits, simulated).text, stdout);
}

static void print_summary(const struct study *study)
{
    struct lengths seen = study->simulated;
    struct lengths exact = study->exact;
    int sets = study->setup.rules.sets;

    printf("%*s%s%s\n", NAME_WIDTH, "",
           study->exact.total > 0 ? text_pad(_("exact"), -10).text : "",
           text_pad(_("simulated"), -11).text);
    print_figure(study, _("shortest"), 0, seen.shortest, exact.shortest);
    print_figure(study, _("longest"), 0, seen.longest, exact.longest);
    print_figure(study, _("mean"), 4, seen.mean, exact.mean);
    print_figure(study, _("standard deviation"), 4, seen.deviation, exact.deviation);
    print_figure(study, _("turns per set"), 4, seen.mean / sets, exact.mean / sets);
}

static void print_percent(double chance)
{
    fputs(phrase_decimals("%*.3f%%", FIGURE_WIDTH - 1, 100 * chance).text, stdout);
}

static void print_bar(double cells, bool ascii)
{
    static const char *const ends[] = {"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    int eighths = cells > 0 ? larger((int)(8 * cells + 0.5), 1) : 0;

    for (int i = 0; i < (ascii ? (eighths + 4) / 8 : eighths / 8); i++)
        fputs(ascii ? "#" : "█", stdout);
    puts(ascii ? "" : ends[eighths % 8]);
}

static struct phrase name_span(int first, int count)
{
    return phrase_format(count == 1 ? "%d" : "%d-%d", first, first + count - 1);
}

/* A heading and the bars, in no more than `room`. Lengths share a bar where rows are short. */
static void print_chart(const struct study *study, struct window room, bool ascii)
{
    struct lengths seen = study->simulated;
    int step = divide_up(seen.longest - seen.shortest + 1, larger(room.rows - 1, FEWEST_BARS));
    int label_width =
        larger(text_width(_("turns")), text_width(name_span(seen.longest, step).text));
    int figures = study->exact.total > 0 ? 2 : 1;
    int bar_width = clamp(room.columns - label_width - figures * FIGURE_WIDTH - 2, 1, LONGEST_BAR);
    double tallest = 0;

    for (int first = seen.shortest; first <= seen.longest; first += step) {
        double chance = lengths_chance(&seen, first, step);
        tallest = chance > tallest ? chance : tallest;
    }
    printf("%s%s%s\n", text_pad(_("turns"), -label_width).text,
           study->exact.total > 0 ? text_pad(_("exact"), -FIGURE_WIDTH).text : "",
           text_pad(_("simulated"), -FIGURE_WIDTH).text);
    for (int first = seen.shortest; first <= seen.longest; first += step) {
        double chance = lengths_chance(&seen, first, step);
        printf("%*s", label_width, name_span(first, step).text);
        if (study->exact.total > 0)
            print_percent(lengths_chance(&study->exact, first, step));
        print_percent(chance);
        putchar(' ');
        print_bar(bar_width * chance / tallest, ascii);
    }
}

static void print_lengths(const struct study *study, struct window window, bool ascii)
{
    char limit[512] = "";

    if (study->exact.total > 0 && study->setup.rules.set_size == 2 &&
        study->setup.rules.sets <= rules_keys(&study->setup.rules)) {
        double slope = 3 - 2 * M_LN2;
        text_append(
            limit, sizeof limit,
            _("Turns per pair tend not to 1.5 but to 3 - 2 ln 2 = %.4f. For n pairs the limit "
              "is (3 - 2 ln 2)n + 7/8 - 2 ln 2, which here is %.4f."),
            slope, slope * study->setup.rules.sets + 7.0 / 8 - 2 * M_LN2);
    }
    window.rows -= 1 + SUMMARY_ROWS + text_count_lines(limit, window.columns);
    print_chart(study, window, ascii);
    putchar('\n');
    print_summary(study);
    print_wrapped(phrase_decimals("%s", limit).text, window.columns);
}

/* Wilson's 95% interval, which holds up near 0 and 1 and for few games. */
static void print_share(const char *name, int64_t count, int64_t games)
{
    const double z = 1.959964;
    double n = (double)games;
    double share = (double)count / n;
    double middle = (share + z * z / (2 * n)) / (1 + z * z / n);
    double reach = z * sqrt(share * (1 - share) / n + z * z / (4 * n * n)) / (1 + z * z / n);

    fputs(phrase_decimals("  %s %8" PRId64 " %6.2f%% (%.2f-%.2f)\n", name, count, 100 * share,
                          count == 0 ? 0 : 100 * (middle - reach), 100 * (middle + reach))
              .text,
          stdout);
}

static const char *const result_names[RESULT_COUNT] = {N_("wins"), N_("draws"), N_("losses")};

static void print_results(const struct study *study, struct window window)
{

    int width = 0;
    for (int result = 0; result < RESULT_COUNT; result++)
        width = larger(width, text_width(_(result_names[result])));
    for (int seat = 0; seat < study->setup.seats; seat++) {
        tell("%s: %s", phrase_format(_("Seat %d"), seat + 1).text,
             _(level_names[study->setup.levels[seat]]));
        for (int result = 0; result < RESULT_COUNT; result++)
            print_share(text_pad(_(result_names[result]), width).text, study->results[seat][result],
                        study->games);
    }
    putchar('\n');
    print_wrapped(
        phrase_format(_("In brackets: the 95%% confidence interval. The seats open in rotation."))
            .text,
        window.columns);
}

void report_study(const struct study *study, struct window window, bool ascii)
{
    struct phrase title = describe(study);
    print_wrapped(title.text, window.columns);
    putchar('\n');
    /* One more row is left for the shell's prompt. */
    window.rows -= text_count_lines(title.text, window.columns) + 2;
    if (study->setup.seats == 1)
        print_lengths(study, window, ascii);
    else
        print_results(study, window);
}

static void print_chance(double chance)
{
    printf(chance > 0 && chance < 1e-3 ? "%.11e" : "%.14f", chance);
}

static void print_lengths_csv(const struct study *study)
{
    const struct lengths *range = study->exact.total > 0 ? &study->exact : &study->simulated;

    puts("turns,exact,simulated");
    for (int turns = range->shortest; turns <= range->longest; turns++) {
        printf("%d,", turns);
        if (range == &study->exact)
            print_chance(lengths_chance(range, turns, 1));
        putchar(',');
        print_chance(lengths_chance(&study->simulated, turns, 1));
        putchar('\n');
    }
}

void report_study_csv(const struct study *study)
{
    if (study->setup.seats == 1) {
        print_lengths_csv(study);
        return;
    }
    printf("seat,level,%s,%s,%s\n", result_names[RESULT_WIN], result_names[RESULT_DRAW],
           result_names[RESULT_LOSS]);
    for (int seat = 0; seat < study->setup.seats; seat++) {
        const int64_t *results = study->results[seat];
        printf("%d,%s,%" PRId64 ",%" PRId64 ",%" PRId64 "\n", seat + 1,
               level_names[study->setup.levels[seat]], results[RESULT_WIN], results[RESULT_DRAW],
               results[RESULT_LOSS]);
    }
}
