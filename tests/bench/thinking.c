/* The study, the solver and the exact results. */
#include "support/deals.h"
#include "support/measure.h"

#include "concentration/computer/coach.h"
#include "concentration/computer/exact.h"

enum { RUNS = 5, GAMES = 1000000, COUNTED_GAMES = 20000 };

static void measure_rate(const char *arguments, int games)
{
    double time = measure_run(format("--study -s 1 --games %d %s", games, arguments), "", RUNS);

    printf("--study %s: %.0f games a second\n", arguments, 1000.0 * games / time);
}

static double count_instructions(int games)
{
    struct launch callgrind = {
        .program = "valgrind",
        .arguments = format(
            "--tool=callgrind --callgrind-out-file=/dev/null %s --study -s 1 -n 26 --games %d",
            program_path(), games),
    };
    const char *total = strstr(run_launch(&callgrind, "").err, "Collected : ");

    return total ? strtod(total + strlen("Collected : "), NULL) : 0;
}

static void measure_exact(int sets, int set_size)
{
    static struct samples times;
    double chances[EXACT_LENGTHS];

    times.count = 0;
    for (int i = 0; i < RUNS; i++) {
        double start = precise_now();
        exact_distribution(&(struct rules){.sets = sets, .set_size = set_size}, chances);
        samples_add(&times, precise_now() - start);
    }
    printf("The exact distribution for %d sets of %d: %.2f ms\n", sets, set_size,
           samples_rank(&times, 0.5));
}

static void measure_slowest_move(int sets, int set_size, enum match match, enum level level)
{
    struct setup setup = setup_for(sets, 0);
    double slowest = 0;
    double review = 0;
    setup.rules.match = match;

    setup.rules.set_size = set_size;
    setup_add_seat(&setup, level, "");
    setup_add_seat(&setup, LEVEL_PERFECT, "");
    for (uint64_t seed = 0; seed < RUNS; seed++) {
        struct dealer *dealer = dealer_for(&setup, seed);
        while (!dealer->view.game.over) {
            double start = precise_now();
            computer_pick(dealer, 0);
            double time = precise_now() - start;
            slowest = time > slowest ? time : slowest;
        }
        struct solver solver = {0};
        struct coach coach = {0};
        double start = precise_now();
        coach_review(&coach, &dealer->view, &solver);
        review += (precise_now() - start) / RUNS;
        coach_free(&coach);
        solver_free(&solver);
        dealer_free(dealer);
    }
    printf("%s with %d sets of %d by %s: slowest move %.2f ms; a review from nothing %.2f ms\n",
           level_names[level], sets, set_size, match_names[match], slowest, review);
}

int main(void)
{
    home_make();
    measure_rate("-n 26", GAMES);
    measure_rate("-n 26 -c master -c perfect", GAMES / 2);
    measure_rate("-n 26 -m value", GAMES / 5);
    measure_rate("-n 12 -c easy", GAMES / 20);

    double instructions =
        (count_instructions(1 + COUNTED_GAMES) - count_instructions(1)) / COUNTED_GAMES;
    if (instructions > 0)
        printf("--study -n 26: %.0f instructions a game\n", instructions);
    else
        puts("Instructions a game: valgrind is not installed");
    measure_exact(52, 2);
    measure_exact(34, 3);
    measure_exact(26, 4);
    measure_slowest_move(12, 2, MATCH_CARD, LEVEL_MASTER);
    measure_slowest_move(52, 2, MATCH_CARD, LEVEL_MASTER);
    measure_slowest_move(34, 3, MATCH_CARD, LEVEL_MASTER);
    measure_slowest_move(13, 4, MATCH_CARD, LEVEL_MASTER);
    measure_slowest_move(20, 2, MATCH_VALUE, LEVEL_MASTER);
    measure_slowest_move(26, 2, MATCH_VALUE, LEVEL_MASTER);
    measure_slowest_move(17, 3, MATCH_VALUE, LEVEL_MASTER);
    measure_slowest_move(26, 4, MATCH_CARD, LEVEL_EASY);
    home_remove();
    return 0;
}
