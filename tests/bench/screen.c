/* What a player feels on the screen, beside two other curses games where they are installed. */
#include "support/deals.h"
#include "support/measure.h"

#include "concentration/base/buffer.h"

#include <poll.h>
#include <unistd.h>

enum { STARTS = 21, MOVES = 600, PICKS = 600, QUIET = 3, MATCH_SHOWN = 600 };

struct subject {
    const char *name;
    struct launch launch;
    const char *deal;    /* the key that leads to a playable board */
    const char *moves;   /* a round of them */
    const char *pick[3]; /* sent in turn; none of them ends the game */
};

static void measure_keys(const struct subject *subject, const struct probe *probe)
{
    static struct samples bytes;
    static struct samples times;

    bytes.count = times.count = 0;
    for (size_t i = 0; i < MOVES; i++) {
        char key[] = {subject->moves[i % strlen(subject->moves)], '\0'};
        struct burst burst = probe_send(probe, key, probe, QUIET);
        samples_add(&bytes, burst.bytes);
        samples_add(&times, burst.time);
    }
    printf("  a move: median %.0f bytes, most %.0f; median %.2f ms, p99 %.2f ms\n",
           samples_rank(&bytes, 0.5), samples_rank(&bytes, 1), samples_rank(&times, 0.5),
           samples_rank(&times, 0.99));
    if (!subject->pick[0])
        return;

    bytes.count = times.count = 0;
    probe_watch_saves();
    for (int i = 0; i < PICKS; i++) {
        struct burst burst = probe_send(probe, subject->pick[i % 3], probe, QUIET);
        samples_add(&bytes, burst.bytes);
        samples_add(&times, burst.time);
    }
    printf("  a pick, saved: median %.0f bytes, most %.0f; median %.2f ms, p99 %.2f ms\n",
           samples_rank(&bytes, 0.5), samples_rank(&bytes, 1), samples_rank(&times, 0.5),
           samples_rank(&times, 0.99));
}

static struct burst measure_start(const struct launch *launch, const char *deal)
{
    static struct samples times;
    struct burst burst = {0};
    struct probe probe;

    times.count = 0;
    for (int i = 0; i < STARTS; i++) {
        burst = probe_start(&probe, launch, deal);
        samples_add(&times, burst.time);
        probe_stop(&probe);
    }
    return (struct burst){burst.bytes, samples_rank(&times, 0.5)};
}

static void measure(const struct subject *subject)
{
    struct probe probe;

    if (subject->launch.program && access(subject->launch.program, X_OK) != 0) {
        printf("%s: not installed\n", subject->name);
        return;
    }
    home_make();
    struct burst start = measure_start(&subject->launch, subject->deal);
    printf("%s\n  to a playable board: %.0f bytes, %.2f ms\n", subject->name, start.bytes,
           start.time);

    probe_start(&probe, &subject->launch, subject->deal);
    measure_keys(subject, &probe);
    long wakeups = process_wakeups(probe.pid);
    int writes = poll(&(struct pollfd){.fd = probe.fd, .events = POLLIN}, 1, 2000);
    printf("  idle for 2 s: %s, %ld wake-ups\n  peak memory: %ld KiB\n",
           writes ? "writes" : "no bytes", process_wakeups(probe.pid) - wakeups,
           process_peak_memory(probe.pid));
    probe_stop(&probe);
    home_remove();
}

static void measure_pages(const char *name, struct launch launch, int sets)
{
    static const char *const steps[][2] = {
        {"help", "?"},
        {"board", "?"},
        {"form", "n"},
        {"new deal", "\r"},
    };
    struct probe probe;

    home_make();
    probe_start(&probe, &launch, "");
    printf("Other pages, %s\n ", name);
    for (const char *place = format("%s", winning_places(sets, 2, 1)); *place; place += 3)
        probe_send(&probe, (char[]){place[0], place[1], 0}, &probe, place[3] ? QUIET : MATCH_SHOWN);
    poll(NULL, 0, MATCH_SHOWN + 100);
    printf(" review %.2f ms,", probe_send(&probe, "v", &probe, QUIET).time);
    printf(" its last step %.2f ms,", probe_send(&probe, "\033[F", &probe, QUIET).time);
    probe_send(&probe, "s", &probe, QUIET);
    for (int i = 0; i < LENGTH(steps); i++)
        printf(" %s %.2f ms%c", steps[i][0], probe_send(&probe, steps[i][1], &probe, QUIET).time,
               i + 1 < LENGTH(steps) ? ',' : '\n');
    probe_stop(&probe);
    home_remove();
}

static const char *write_large_deck(void)
{
    FILE *deck = fopen(home_path("large.csv"), "w");

    for (int i = 0; i < 100000; i++)
        fprintf(deck, "the word %d,das Wörtchen %d\n", i, i);
    fclose(deck);
    return home_path("large.csv");
}

static void measure_large_deck(void)
{
    struct probe probe;

    home_make();
    struct launch launch = {.arguments = format("-n 52 -d %s", write_large_deck())};
    printf("A deck of 100,000 words\n  to a playable board: %.1f ms\n",
           probe_start(&probe, &launch, "").time);
    probe_send(&probe, "\r", &probe, 20);
    printf("  a new deal: %.2f ms\n", probe_send(&probe, "n\r", &probe, QUIET).time);
    probe_stop(&probe);
    home_remove();
}

static void measure_other_starts(void)
{
    home_make();
    struct phrase large = phrase_format("--learn -d %s", write_large_deck());
    const char *const calls[] = {"--ladder", "--daily", "--learn -d letters", large.text};
    for (int i = 0; i < LENGTH(calls); i++)
        printf("To a playable board with %.30s: %.1f ms, and in line mode %.1f ms\n", calls[i],
               measure_start(&(struct launch){.arguments = calls[i]}, "").time,
               measure_start(&(struct launch){.arguments = format("-l %s", calls[i])}, "").time);
    printf("To a playable board in Japanese: %.1f ms\n",
           measure_start(&(struct launch){.variables = "LANG=ja_JP.UTF-8"}, "").time);
    home_remove();
}

static void measure_crowded_home(void)
{
    const char *save = format("%s", read_file("tests/samples/save-1.game"));
    struct probe probe;

    home_make();
    for (int i = 0; i < 1000; i++)
        home_write(
            format(STATE "games/%d.game", i),
            format("%.*s%s", (int)(strstr(save, "table ") - save), save, strstr(save, "card 1a")));
    printf("With 1,000 saved games\n  to a playable board: %.2f ms\n",
           measure_start(&(struct launch){.arguments = "-p 2 -n 12"}, "").time);
    printf("  --resume: %.2f ms\n",
           measure_start(&(struct launch){.arguments = "--resume"}, "").time);
    probe_start(&probe, &(struct launch){0}, "");
    printf("  the list of them: %.2f ms\n", probe_send(&probe, "r", &probe, 20).time);
    probe_stop(&probe);

    FILE *records = fopen(home_path(STATE "records"), "w");
    fputs("concentration-records 1\n", records);
    for (int i = 0; i < 6000; i++)
        fputs(i % 6 ? "best 19 65200 2027-01-02 Ann\n"
                    : format("rules 12 2 card text /deck-%d\n", i),
              records);
    fclose(records);
    printf("With records for 1,000 sets of rules\n  --scores: %.2f ms\n",
           measure_run("--scores", "", STARTS));
    probe_start(&probe, &(struct launch){.arguments = "-l -n 1"}, "");
    printf("  the last pick, until its record is told: %.2f ms\n",
           probe_send(&probe, "1a 1b\n", &probe, 100).time);
    probe_stop(&probe);
    home_remove();
}

static void measure_long_history(int games)
{
    static struct samples times;
    struct buffer text = {0};
    struct probe probe;
    home_make();
    buffer_format(&text, "concentration-history 1\n");
    for (int i = 0; i < games; i++)
        buffer_format(
            &text,
            "2027-01-02 65200 %d 188 fresh\tperson 7 %d Ann\t%srules %d 2 card cards cards\n",
            20 + i % 9, i % 5, i % 2 ? "" : "person 5 1 Bob\t", 1 + i % 40);
    home_write(STATE "history", text.bytes);
    printf("With %d games kept\n  --scores: %.1f ms\n", games, measure_run("--scores", "", STARTS));
    probe_start(&probe, &(struct launch){0}, "");
    printf("  the progress page: %.1f ms\n", probe_send(&probe, "p", &probe, 200).time);
    probe_stop(&probe);
    times.count = 0;
    for (int i = 0; i < STARTS; i++) {
        probe_start(&probe, &(struct launch){.arguments = "-l -n 1"}, "");
        samples_add(&times, probe_send(&probe, "1a 1b\n", &probe, 100).time);
        probe_stop(&probe);
    }
    printf("  the last pick, until its record is told: %.2f ms\n", samples_rank(&times, 0.5));
    buffer_free(&text);
    home_remove();
}

static void measure_shared_table(const char *name, struct launch launch)
{
    static struct samples times;
    struct probe seats[2];
    const char *table = format("bench-%ld", (long)getpid());
    const char *rules = launch.arguments;

    home_make();
    launch.arguments = format("--host %s -s 1 --no-animation %s", table, rules);
    probe_start(&seats[0], &launch, "");
    if (strstr(rules, ".csv"))
        probe_send(&seats[0], "\r", &seats[0], 20);
    launch.arguments = format("--join %s --name Bob --no-animation", table);
    double joined = probe_start(&seats[1], &launch, "").time;
    probe_send(&seats[0], "\014", &seats[0], 20);
    times.count = 0;
    for (int i = 0; i < PICKS; i++) {
        struct probe *picker = &seats[i / 2 % 2];
        samples_add(&times,
                    probe_send(picker, i % 2 ? "1c" : "1a", &seats[1 - i / 2 % 2], QUIET).time);
        probe_drain(picker);
    }
    printf("A shared table, %s\n  joining: %.2f ms\n  a pick, on the other terminal: median %.2f "
           "ms, p99 %.2f ms\n",
           name, joined, samples_rank(&times, 0.5), samples_rank(&times, 0.99));
    probe_stop(&seats[1]);
    probe_stop(&seats[0]);
    home_remove();
}

int main(void)
{
    static const struct subject subjects[] = {
        {"-p 2 -n 12 at 80x24",
         {.arguments = "-p 2 -n 12 -s 1 --no-animation"},
         "",
         "lljjhhkk",
         {"1a", "2c", "3e"}},
        {"-n 2 at 40x18",
         {.arguments = "-n 2 -s 1 --no-animation", .columns = 40, .rows = 18},
         "",
         "ljhk",
         {NULL}},
        {"-p 2 -n 52 at 200x55",
         {.arguments = "-p 2 -n 52 -s 1 --no-animation", .columns = 200, .rows = 55},
         "",
         "lljjhhkk",
         {"1a", "2c", "3e"}},
        {"-d pictures -n 10 at 80x24",
         {.arguments = "-d pictures -n 10 -s 1 --no-animation"},
         "",
         "lljjhhkk",
         {"1a", "2c", "3e"}},
        {"ttysolitaire at 100x30",
         {.program = "/usr/games/ttysolitaire", .columns = 100, .rows = 30},
         " ",
         "lllhhh",
         {NULL}},
        {"nudoku at 80x24", {.program = "/usr/games/nudoku"}, "", "lljjhhkk", {NULL}},
    };

    for (int i = 0; i < LENGTH(subjects); i++)
        measure(&subjects[i]);

    measure_pages(
        "2 pairs at 40x18",
        (struct launch){.arguments = "-n 2 -s 1 --no-animation", .columns = 40, .rows = 18}, 2);
    measure_pages(
        "52 pairs at 200x55",
        (struct launch){.arguments = "-n 52 -s 1 --no-animation", .columns = 200, .rows = 55}, 52);
    measure_large_deck();
    measure_other_starts();
    measure_crowded_home();
    measure_long_history(0);
    measure_long_history(100000);
    measure_shared_table("12 pairs at 80x24", (struct launch){.arguments = "-n 12"});
    measure_shared_table("a deck file at 80x24",
                         (struct launch){.arguments = "-d tests/samples/words.csv"});
    measure_shared_table("52 pairs at 200x55",
                         (struct launch){.arguments = "-n 52", .columns = 200, .rows = 55});
    return 0;
}
