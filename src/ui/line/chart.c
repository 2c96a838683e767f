#include "ui/line/chart.h"

#include <stdio.h>

enum { FIGURE_WIDTH = 10, LONGEST_BAR = 100, FEWEST_BARS = 4 };

static double chance_of_span(const struct lengths *lengths, enum source source, int first,
                             int count)
{
    double chance = 0;

    for (int turns = first; turns < first + count; turns++)
        chance += lengths_chance(lengths, source, turns);
    return chance;
}

static void print_bar(double cells, bool ascii)
{
    static const char *const ends[] = {"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    int eighths = cells > 0 ? larger((int)(8 * cells + 0.5), 1) : 0;

    for (int i = 0; i < (ascii ? (eighths + 4) / 8 : eighths / 8); i++)
        fputs(ascii ? "#" : "█", stdout);
    puts(ascii ? "" : ends[eighths % 8]);
}

static int name_span(char *out, size_t size, int first, int count)
{
    return count == 1 ? snprintf(out, size, "%d", first)
                      : snprintf(out, size, "%d-%d", first, first + count - 1);
}

void chart_print(const struct lengths *lengths, struct window room, bool ascii)
{
    struct spread seen = lengths_spread(lengths, SOURCE_SIMULATED);
    int step = divide_up(seen.longest - seen.shortest + 1, larger(room.rows - 1, FEWEST_BARS));
    int label_width = larger(text_width(_("turns")), name_span(NULL, 0, seen.longest, step));
    int figures = lengths->has_exact ? 2 : 1;
    int bar_width = clamp(room.columns - label_width - figures * FIGURE_WIDTH - 2, 1, LONGEST_BAR);
    double tallest = 0;

    for (int first = seen.shortest; first <= seen.longest; first += step) {
        double chance = chance_of_span(lengths, SOURCE_SIMULATED, first, step);
        tallest = chance > tallest ? chance : tallest;
    }
    printf("%s%s%s\n", text_pad(_("turns"), -label_width).text,
           lengths->has_exact ? text_pad(_("exact"), -FIGURE_WIDTH).text : "",
           text_pad(_("simulated"), -FIGURE_WIDTH).text);
    for (int first = seen.shortest; first <= seen.longest; first += step) {
        double chance = chance_of_span(lengths, SOURCE_SIMULATED, first, step);
        char label[32];

        name_span(label, sizeof label, first, step);
        printf("%*s", label_width, label);
        if (lengths->has_exact)
            fputs(phrase_decimals("%*.3f%%", FIGURE_WIDTH - 1,
                                  100 * chance_of_span(lengths, SOURCE_EXACT, first, step))
                      .text,
                  stdout);
        fputs(phrase_decimals("%*.3f%% ", FIGURE_WIDTH - 1, 100 * chance).text, stdout);
        print_bar(bar_width * chance / tallest, ascii);
    }
}
