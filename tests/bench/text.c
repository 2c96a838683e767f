/* Line mode and deck files, each timed as a whole run of the program. */
#include "support/deals.h"
#include "support/measure.h"

#include "concentration/base/buffer.h"

enum { RUNS = 11, PICKS = 200000 };

static void measure_deck(const char *name, int sets, const char *front, const char *back,
                         int answers)
{
    struct buffer text = {0};

    for (int i = 0; i < sets; i++)
        buffer_format(&text, "%s %d,\"%s %d\"\r\n", front, i, back, i % answers);
    printf("A deck of %d %s: %.1f ms\n", sets, name,
           measure_run(format("-d %s", home_write("deck.csv", text.bytes)), "", RUNS));
    buffer_free(&text);
}

/* A set is written as `before`, its first face, `between`, its second face and `after`. */
static void measure_reading(const char *name, const char *head, const char *before,
                            const char *between, const char *after)
{
    for (int sets = 100; sets <= 100000; sets *= 1000) {
        struct buffer text = {0};
        buffer_format(&text, "%s", head);
        for (int i = 0; i < sets; i++)
            buffer_format(&text, "%sthe word %d%sdas Wörtchen %d%s\n", before, i, between, i,
                          after);
        printf("%d sets as %s: %.1f ms\n", sets, name,
               measure_run(format("-d %s", home_write("deck.txt", text.bytes)), "", RUNS));
        buffer_free(&text);
    }
}

int main(void)
{
    struct buffer misses = {0};

    home_make();
    printf("Line mode, a whole game of 1 pair: %.2f ms\n", measure_run("-n 1", "1a 1b", RUNS));
    printf("Line mode, a whole game of 52 pairs: %.2f ms\n",
           measure_run("-n 52 -s 1", winning_places(52, 2, 1), RUNS));
    printf("Line mode, a whole game of 26 fours: %.2f ms\n",
           measure_run("-n 26 -k 4 -s 1", winning_places(26, 4, 1), RUNS));
    for (int i = 0; i < PICKS / 2; i++)
        buffer_format(&misses, "1a 1b\n");
    printf("Line mode: %.0f picks a second\n",
           1000.0 * PICKS / measure_run("-p 2 -s 1", misses.bytes, RUNS));
    buffer_free(&misses);

    for (int sets = 10000; sets <= 100000; sets *= 10) {
        measure_deck("words", sets, "the word", "das Wörtchen", sets);
        measure_deck("Japanese sentences", sets, "Where is the nearest railway station?",
                     "一番近い駅はどこですか、教えてください", sets);
    }
    measure_deck("words with only 40 answers", 100000, "the word", "class", 40);
    measure_reading("a Markdown table", "| word | meaning |\n| --- | --- |\n", "| **", "** | ",
                    " |");
    measure_reading("questions and answers", "", "Q: ", "\nA: ", "\n");
    measure_reading("a typed list", "", "- ", " :: ", "");
    measure_reading("Anki's export", "#separator:tab\n#html:true\n", "<b>", "</b>\t",
                    "&nbsp;[sound:a.mp3]");
    home_remove();
    return 0;
}
