/* Nudges, the result, the review, recall and the lobby: on the screen, in line mode and through the
 * server, with a small and a large input. */
#include "support/measure.h"
#include "support/visitor.h"

#include <ctype.h>
#include <glob.h>
#include <poll.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { RUNS = 5, QUIET = 30, RESULT_READ = 1500, MOST_STEPS = 16, LARGE = 100000 };

struct size {
    int columns, rows, pairs;
    int kept; /* finished games, or sets in a deck */
};

static struct {
    const char *name;
    struct samples times;
} steps[MOST_STEPS];

static void note(const char *name, double time)
{
    int i = 0;
    while (steps[i].name && strcmp(steps[i].name, name) != 0)
        i++;
    steps[i].name = name;
    samples_add(&steps[i].times, time);
}

static void report(const char *title, struct size size)
{
    printf("%s: %dx%d, %d pairs, %d kept\n", title, size.columns, size.rows, size.pairs, size.kept);
    for (int i = 0; steps[i].name; i++)
        printf("  %s: %.2f ms\n", steps[i].name, samples_rank(&steps[i].times, 0.5));
    memset(steps, 0, sizeof steps);
}

static double processor_time(const struct probe *probe)
{
    clockid_t clock = 0;
    struct timespec time = {0};
    assert_int_equal(clock_getcpuclockid(probe->pid, &clock), 0);
    clock_gettime(clock, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

/* Processor time leaves out the pause in which a last match is shown. */
static void step(const struct probe *probe, const char *name, const char *keys, int quiet)
{
    double before = processor_time(probe);
    assert_true(probe_send(probe, keys, probe, quiet).bytes > 0);
    note(name, processor_time(probe) - before);
}

static void start(struct probe *probe, struct size size, const char *arguments)
{
    probe_start(
        probe, &(struct launch){.arguments = arguments, .columns = size.columns, .rows = size.rows},
        "");
}

/* `order` counts along `places`, in which each pair of places is a set. */
static const char *keys_for(const char *places, int order, bool line)
{
    return format("%.2s%s", &places[3 * (size_t)order], line ? "\n" : "");
}

static void measure_game(struct size size, bool line)
{
    home_make();
    FILE *history = fopen(home_write(STATE "history", "concentration-history 1\n"), "a");
    for (int i = 0; i < size.kept; i++)
        fputs("2027-01-02 65200 20 188 fresh\tperson 7 2 Ann\tperson 5 1 Bob\t"
              "rules 12 2 card cards cards\n",
              history);
    fclose(history);
    struct phrase places = phrase_format("%s", winning_places(size.pairs, 2, 1));
    for (int run = 0; run < RUNS; run++) {
        /* Each player misses, and Ann then turns the twin of her first card. */
        static const int opening[] = {0, 2, 4, 6, 1};
        struct probe probe;
        start(&probe, size,
              format("-p 2 -n %d -s 1 --name Ann --nudges 1 --name Bob %s", size.pairs,
                     line ? "-l" : "--no-animation"));
        for (int i = 0; i < LENGTH(opening); i++)
            step(&probe, "a pick", keys_for(places.text, opening[i], line), QUIET);
        step(&probe, "a nudge", keys_for(places.text, 3, line), QUIET);
        for (int i = 0; i < 2 * size.pairs - 1; i += 1 + (i == 0))
            probe_send(&probe, keys_for(places.text, i, line), &probe, 3);
        step(&probe, "the result", keys_for(places.text, 2 * size.pairs - 1, line),
             line ? QUIET : RESULT_READ);
        step(&probe, "the review's summary", line ? "review\n" : "v", QUIET);
        if (!line)
            probe_send(&probe, "\033", &probe, QUIET);
        step(&probe, "an even rematch", line ? "even\n" : RIGHT "\r", QUIET);
        probe_stop(&probe);
    }
    report(line ? "A game in line mode" : "A game on the screen", size);
    home_remove();
}

static void measure_recall(struct size size, bool line)
{
    for (int run = 0; run < RUNS; run++) {
        struct probe probe;
        home_make();
        struct phrase path = phrase_format("%s", home_path("words.csv"));
        FILE *deck = fopen(path.text, "w");
        FILE *progress = fopen(home_write(STATE "progress", "concentration-progress 2\n"), "a");
        for (int i = 0; i < size.kept; i++) {
            fprintf(deck, "the word %d,das Wörtchen %d\n", i, i);
            fprintf(progress, "%s\t3\t1\t0\t1\tthe word %d\tdas Wörtchen %d\n", path.text, i, i);
        }
        fclose(deck);
        fclose(progress);
        start(&probe, size,
              format("--learn --header no -d %s %s", path.text, line ? "-l" : "--no-animation"));
        poll(NULL, 0, 500);
        probe_drain(&probe);
        if (!line) /* accepts how the file is read */
            probe_send(&probe, "\r", &probe, 300);
        note("the first question", processor_time(&probe));
        poll(NULL, 0, 500); /* or the next Enter would count as a bounce */
        for (int i = 0; i < RUNS; i++) {
            step(&probe, "the answer", "\r", QUIET);
            step(&probe, "the next question", line ? "y\n" : "y", QUIET);
        }
        probe_stop(&probe);
        assert_contains(read_file(home_path(STATE "progress")), "\t4\t");
        home_remove();
    }
    report(line ? "Recall in line mode" : "Recall on the screen", size);
}

static double visit(struct probe *probe, struct size size, const char *name, const char *rest)
{
    struct launch launch = visitor_ssh(name, name, rest);
    launch.columns = size.columns;
    launch.rows = size.rows;
    probe->fd = process_start(&launch, &probe->pid);
    return probe_send(probe, "", probe, 500).time;
}

static void relay(const struct probe *from, const struct probe *to, const char *name,
                  const char *keys)
{
    probe_drain(to);
    struct burst burst = probe_send(from, keys, to, 100);
    assert_true(burst.bytes > 0);
    note(name, burst.time);
}

/* A visitor has only the built-in decks. Every letter is due. */
static void measure_recall_at_server(const struct probe *visitor)
{
    struct phrase progress = {"concentration-progress 2\n"};
    glob_t folders;
    for (int letter = 'A'; letter <= 'Z'; letter++)
        text_append(progress.text, sizeof progress.text, "3\t1\t0\t1\t%c\t%c\n", letter,
                    tolower(letter));
    assert_int_equal(glob(home_path(SERVER_STATE "keys/*"), 0, NULL, &folders), 0);
    for (size_t i = 0; i < folders.gl_pathc; i++) {
        const char *path = format("%s/progress", folders.gl_pathv[i]);
        write_file(path, progress.text, strlen(progress.text));
        chmod(path, 0666);
    }

    probe_send(visitor, "q", visitor, 300);
    probe_send(visitor, "?2" DOWN "letters", visitor, 300);
    relay(visitor, visitor, "the first question", "\r");
    poll(NULL, 0, 500);
    relay(visitor, visitor, "the answer", " ");
    relay(visitor, visitor, "the next question", "y");
    int recalled = 0;
    for (size_t i = 0; i < folders.gl_pathc; i++)
        recalled += count_of(read_file(format("%s/progress", folders.gl_pathv[i])), "\n4\t");
    assert_int_equal(recalled, 1);
    globfree(&folders);
}

/* Ann is in line mode and Bob on the screen. Several processes take part, so these are times by the
 * clock. */
static void measure_server(struct size size)
{
    for (int run = 0; run < RUNS; run++) {
        struct probe ann, bob;
        home_make();
        server_start("--public");
        visit(&ann, size, "ann", "-t line");
        note("from starting ssh to the lobby", visit(&bob, size, "bob", ""));
        relay(&ann, &bob, "a new table, in another's lobby",
              format("new -p 2 -n %d --nudges 1\n", size.pairs));
        relay(&bob, &bob, "a move in the lobby", UP);
        relay(&bob, &bob, "joining", "\r");
        struct phrase places =
            phrase_format("%s", winning_places_of(home_find(SERVER_STATE "games/*.game")));
        for (int i = 0; i < 4; i++)
            relay(i < 2 ? &ann : &bob, i < 2 ? &bob : &ann, "a pick",
                  keys_for(places.text, 2 * i, i < 2));
        relay(&ann, &bob, "a pick", keys_for(places.text, 1, true));
        relay(&ann, &bob, "a nudge", keys_for(places.text, 3, true));
        for (int i = 0; i < 2 * size.pairs - 1; i += 1 + (i == 0)) {
            probe_send(&ann, keys_for(places.text, i, true), &ann, QUIET);
            probe_drain(&bob);
        }
        relay(&ann, &ann, "the result", keys_for(places.text, 2 * size.pairs - 1, true));
        poll(NULL, 0, RESULT_READ);
        relay(&bob, &bob, "the review's summary", "v");
        probe_send(&bob, "\033", &bob, RESULT_READ);
        probe_send(&bob, "\r", &bob, QUIET);
        relay(&ann, &bob, "an even rematch", "even\n");
        measure_recall_at_server(&bob);
        probe_stop(&ann);
        probe_stop(&bob);
        assert_int_equal(server_tear_down(NULL), 0);
    }
    report("Through the server", size);
}

int main(void)
{
    static const struct size sizes[] = {{80, 24, 12, 12}, {200, 55, 52, LARGE}};
    setvbuf(stdout, NULL, _IOLBF, 0);
    for (int i = 0; i < 2 * LENGTH(sizes); i++) {
        measure_game(sizes[i / 2], i % 2);
        measure_recall(sizes[i / 2], i % 2);
    }
    for (int i = 0; i < LENGTH(sizes); i++)
        measure_server((struct size){sizes[i].columns, sizes[i].rows, sizes[i].pairs, 0});
    return 0;
}
