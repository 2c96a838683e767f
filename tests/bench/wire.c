/* The bytes that go over SSH, and the time from a key to the screen, across window sizes. */
#include "support/deals.h"
#include "support/measure.h"

enum { QUIET = 3, MATCH_GONE = 560, TIMED_KEYS = 200 };

struct size {
    int columns, rows;
};

/* Every set but the last is first missed and then taken. A match's bytes include its leaving. */
static double largest_pick(const struct probe *probe)
{
    double most = probe_send(probe, "1a", probe, 20).bytes;
    const char *places = format("1a %s", winning_places_of_save());
    for (const char *set = places; set[6]; set += 6) {
        const char *picks[] = {set, set + 6, set, set + 3};
        for (int i = set == places; i < 4; i++) {
            double bytes = probe_send(probe, format("%.2s", picks[i]), probe,
                                      i == 3 && set < places + 18 ? MATCH_GONE : QUIET)
                               .bytes;
            most = bytes > most ? bytes : most;
        }
    }
    return most;
}

static void measure_bytes(const char *deck, struct size size)
{
    static struct samples moves;
    struct probe probe;
    home_make();
    struct launch launch = {.arguments = format("-p 2 -n 12 -s 1 -d %s", deck),
                            .variables = "SSH_CONNECTION=x",
                            .columns = size.columns,
                            .rows = size.rows};
    double first = probe_start(&probe, &launch, "").bytes;
    if (strchr(deck, '/'))
        first = probe_send(&probe, "\r", &probe, 20).bytes;
    moves.count = 0;
    for (const char *key = "lllllljjjjhhhhhhkkkkljljljlkkhh"; *key; key++)
        samples_add(&moves, probe_send(&probe, (char[]){*key, '\0'}, &probe, QUIET).bytes);
    printf("%3dx%-3d %-8s %11.0f %12.0f %10.0f %10.0f\n", size.columns, size.rows,
           strchr(deck, '/') ? "text" : deck, first, samples_rank(&moves, 0.5),
           samples_rank(&moves, 1), largest_pick(&probe));
    probe_stop(&probe);
    home_remove();
}

/* Each move comes while a card is turning. */
static void measure_keys_in_motion(struct size size)
{
    static struct samples times;
    struct probe probe;
    home_make();
    probe_start(&probe,
                &(struct launch){
                    .arguments = "-p 2 -n 12 -s 1", .columns = size.columns, .rows = size.rows},
                "");
    times.count = 0;
    for (int i = 0; i < TIMED_KEYS; i++) {
        samples_add(&times, probe_send(&probe, i % 2 ? "1a" : "2c", &probe, QUIET).time);
        samples_add(&times, probe_send(&probe, "l", &probe, QUIET).time);
        probe_drain(&probe);
    }
    printf("%3dx%-3d a key during an animation: median %.2f ms, p99 %.2f ms\n", size.columns,
           size.rows, samples_rank(&times, 0.5), samples_rank(&times, 0.99));
    probe_stop(&probe);
    home_remove();
}

int main(void)
{
    static const struct size sizes[] = {{40, 18},  {80, 24},  {100, 30}, {120, 36},
                                        {160, 48}, {200, 55}, {240, 67}};
    static const char *const decks[] = {"cards", "pictures", "tests/samples/sentences.csv"};
    puts("Size    Deck     First board  Median move  Most move  Most pick");
    for (int i = 0; i < LENGTH(sizes) * LENGTH(decks); i++)
        measure_bytes(decks[i / LENGTH(sizes)], sizes[i % LENGTH(sizes)]);
    measure_keys_in_motion(sizes[1]);
    measure_keys_in_motion(sizes[5]);
    return 0;
}
