/* Seeded keys, clicks and resizes, thrown at the real program: in every way to play and with every
 * kind of deck, with animation on and off. MONKEYS=N runs more of them. */
#include "support/monkey.h"

#include "support/photograph.h"

#include "concentration/base/system.h"

#include <sys/wait.h>

enum { MOVES = 300, LONGEST_ANIMATION = 750 };

static const char *const games[] = {
    "-n 2",
    "-p 2 -n 2 --clock --nudges 2",
    "-c master -n 4 --delay 1",
    "-n 52 -p 4",
    "-d pictures -n 2 --ascii",
    "-d tests/samples/words.csv -n 2",
    "-d %s -p 2",
    "--learn -d letters -n 2 --clock",
    "--learn -d tests/samples/words.csv -n 2",
    "--ladder -d sums",
    "--daily",
};

/* A text from each page. Between them, the monkeys must come to all. */
static const char *const pages[] = {
    "Space turn",       "Enter choose",  "Right on",   "How to play", "Enter deal",
    "Unfinished games", "Your progress", "correct it", "Enter go on", "match them",
    "Did you know it?", "Today is done", "How to read"};

static void check_what_is_left(struct term *term)
{
    int status = term_wait(term);
    assert_int_equal(WTERMSIG(status) == SIGINT ? 0 : status, 0);
    for (; home_count(SAVES ".game") > 0; remove(home_find(SAVES ".game")))
        assert_int_equal(run("--resume", "").status, 0);
    assert_string_equal(run("--scores", "").err, "");
    assert_int_equal(home_count(STATE "*.damaged*") + home_count(SAVES), 0);
    assert_int_equal(term_tear_down(NULL), 0);
    home_make();
}

static const char *call_of(int seed)
{
    const char *game = games[seed % LENGTH(games)];
    /* Some letters are due, and all the others known. */
    char progress[1024] = "";
    for (int i = 0; i < 26; i++)
        text_append(progress, sizeof progress, "1\t%d\t0\t0\t%c\t%c\n", i < 2 ? 1 : system_today(),
                    'A' + i, 'a' + i);
    home_write(STATE "progress", progress);
    for (int i = 0; strstr(game, "%s") && i < 2; i++)
        photograph_write(format("photos/%d.jpg", i), (struct photograph){64, 48, {200}, 50, false});
    return format("%s %s", format(game, home_path("photos")),
                  strstr(game, "daily") ? "" : format("-s %d", seed));
}

static int count_monkeys(void)
{
    const char *asked = getenv("MONKEYS");
    return larger(asked ? (int)strtol(asked, NULL, 10) : 0, 2 * LENGTH(games));
}

/* Where a monkey gets to depends on how busy the machine is, so more follow while a page is unseen.
 */
static bool needs_another(int monkeys, const bool reached[])
{
    for (int i = 0; i < LENGTH(pages); i++)
        if (!reached[i])
            return monkeys < 4 * count_monkeys();
    return monkeys < count_monkeys();
}

static void note_pages(struct term *term, bool reached[])
{
    const char *screen = term_text(term);
    for (int i = 0; i < LENGTH(pages); i++)
        reached[i] |= strstr(screen, pages[i]) != NULL;
}

/* Two monkeys are led to the pages that lie deepest, and let loose there. */
static void lead(struct term *term, int seed, bool reached[])
{
    const struct {
        int seed;
        const char *keys, *brings;
    } steps[] = {{0, winning_places(2, 2, 0), "Enter choose"},
                 {0, "v", "Right on"},
                 {0, "?", "How to read"},
                 {7, " ", "Did you know it?"},
                 {7, "y y", "Today is done"}};
    for (int i = 0; i < LENGTH(steps); i++) {
        if (steps[i].seed != seed)
            continue;
        term_send(term, steps[i].keys);
        term_expect(term, steps[i].brings);
        note_pages(term, reached);
    }
}

TEST(no_monkey_crashes_the_game_or_damages_a_file)
{
    bool reached[LENGTH(pages)] = {0};
    for (int seed = 0; needs_another(seed, reached); seed++) {
        struct rng rng = rng_open((uint64_t)seed, STREAM_STUDY);
        bool animated = seed / LENGTH(games) % 2 == 0;
        struct term *term =
            term_play(format("%s %s", call_of(seed), animated ? "" : "--no-animation"));

        lead(term, seed, reached);
        for (int move = 0; move < MOVES && !term_has_ended(term); move++) {
            note_pages(term, reached);
            /* Once, the cards of a match are given the time to fly. */
            if (animated && strstr(term_text(term), "Match")) {
                term_let_pass(term, LONGEST_ANIMATION);
                animated = false;
            }
            monkey_move(term, &rng);
        }
        term_send(term, "\033[201~\003");
        check_what_is_left(term);
    }
    for (int i = 0; i < LENGTH(pages); i++)
        if (!reached[i])
            fail_msg("no monkey came to the page with \"%s\"", pages[i]);
}

TEST(no_monkey_crashes_line_mode)
{
    static const char *const words[] = {
        "1a",       "1b",   "2a",    "2b",   "1a",   "1b",       "2a",
        "2b",       "1c",   "2c",    "new",  "same", "review",   "games",
        "board",    "last", "score", "help", "猫",   "resume 1", "discard 1",
        "progress", "",     "y",     "n",    "undo", "more",     "even"};
    for (int seed = 0; seed < count_monkeys() / 2; seed++) {
        struct rng rng = rng_open((uint64_t)seed, STREAM_STUDY);
        struct term *term =
            term_launch(&(struct launch){.arguments = format("-l %s", call_of(seed))});
        term_expect(term, "help.");
        for (int move = 0; move < MOVES; move++) {
            term_send(term, format("%s\n", words[rng_below(&rng, LENGTH(words))]));
            term_let_pass(term, move % 16 == 0);
        }
        term_send(term, "quit\n");
        check_what_is_left(term);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        E2E(no_monkey_crashes_the_game_or_damages_a_file),
        E2E(no_monkey_crashes_line_mode),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
