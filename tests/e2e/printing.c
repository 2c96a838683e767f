/* The runs that print and end: --list and --study. */
#include "support/terminal.h"

#define WORDS "tests/samples/words.csv"

TEST(a_deck_is_listed_as_it_was_read)
{
    assert_string_equal(
        run("--list -d " WORDS, "").out,
        "dog\tder Hund\ncat\tdie Katze\nyes, please\tja, bitte\ncoffee\tcafé\ntree\t木\n");
    assert_int_equal(count_of(run("--list", "").out, "\n"), 52);
    assert_contains(run("--list -d letters", "").out, "A\ta\n");
    assert_contains(run("--list -d sums", "").out, "3+4\t7\n");
    assert_contains(run("--list -d pictures", "").out, "house\nfish\nboat\n");
}

TEST(a_small_deck_deals_what_it_can_fill_and_gives_the_set_size)
{
    assert_contains(run("-d " WORDS, "").out, "10 cards in");
    assert_contains(run("-d " WORDS " -n 6", "").err, "takes 1 to 5 with the deck words.csv");
    assert_contains(
        run(format("-k 3 -d %s", home_write("verbs", "go;went;gone\nsee;saw;seen\n")), "").out,
        "Find three cards");
}

TEST(a_deck_that_cannot_be_read_or_shown_fails_with_the_cause)
{
    const char *title = home_write("title.csv", "a,\nb,\nc,d\n");

    assert_contains(run(format("-d %s", title), "").err, format("%s:1: ", title));
    assert_int_equal(run(format("-d %s", title), "").status, 1);
    assert_contains(run("-d /dev/zero", "").err, "/dev/zero:1: the file is not UTF-8 text");
    assert_contains(
        run_launch(&(struct launch){.arguments = "-n 1 -d " WORDS, .variables = "LANG=C"}, "").err,
        "cannot show the deck");
}

TEST(the_study_is_the_same_for_the_same_seed_and_gives_the_true_answer)
{
    const char *first = format("%s", run("--study -n 26 --games 2000 -s 1", "").out);

    assert_contains(first, "41.4435");
    assert_contains(first, "1.0783");
    assert_contains(first, "1.6137");
    assert_string_equal(run("--study -n 26 --games 2000 -s 1", "").out, first);
    assert_string_not_equal(strchr(run("--study -n 26 --games 2000 -s 2", "").out, '\n'),
                            strchr(first, '\n'));
}

TEST(the_chart_fits_the_terminal)
{
    static const char *const calls[] = {"--study -n 52 --games 500",
                                        "--study -c easy -d pictures --games 500"};

    for (int i = 0; i < 2 * LENGTH(calls); i++) {
        struct term *term = term_launch(
            &(struct launch){.arguments = calls[i / 2], .columns = i % 2 ? 40 : 80, .rows = 24});
        assert_int_equal(term_wait(term), 0);
        assert_int_equal(term_find(term, "500 games, ").y, 0);
        assert_contains(term_text(term), "█");
    }
}

TEST(the_csv_has_probabilities_or_counts)
{
    assert_contains(run("--study -n 2 --games 1 --csv", "").out,
                    "turns,exact,simulated\n2,0.33333333333333,");
    assert_contains(run("--study -n 1 -c easy --csv", "").out, "\n1,,1.0000000000");
    assert_int_equal(count_of(run("--study -n 27 -m value --games 1 --csv", "").out, ",,"), 1);
    /* Whoever opens takes the only pair, so this also shows that the opener rotates. */
    assert_string_equal(run("--study -n 1 -c easy -c master --games 7 --csv", "").out,
                        "seat,level,wins,draws,losses\n1,easy,4,0,3\n2,master,3,0,4\n");
}

TEST(a_contest_gives_confidence_intervals)
{
    assert_contains(run("--study -n 1 -c easy -c hard --games 100", "").out,
                    "50  50.00% (40.38-59.62)");
}

TEST(a_long_study_shows_progress_on_a_terminal)
{
    term_expect(term_launch(&(struct launch){.arguments = "--study --games 2000000000"}),
                "% of 2000000000 games");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        E2E(a_deck_is_listed_as_it_was_read),
        E2E(a_small_deck_deals_what_it_can_fill_and_gives_the_set_size),
        E2E(a_deck_that_cannot_be_read_or_shown_fails_with_the_cause),
        E2E(the_study_is_the_same_for_the_same_seed_and_gives_the_true_answer),
        E2E(the_chart_fits_the_terminal),
        E2E(the_csv_has_probabilities_or_counts),
        E2E(a_contest_gives_confidence_intervals),
        E2E(a_long_study_shows_progress_on_a_terminal),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
