#include "app/options.h"

#include "support/terminal.h"

#include "concentration/decks/library.h"

TEST(a_wrong_call_gets_one_line_and_status_2)
{
    static const char *const cases[][2] = {
        {"-n 60", "--pairs takes 1 to 52, not 60"},
        {"-n 0", "--pairs takes 1 to 52, not 0"},
        {"-n 1x", "--pairs takes 1 to 52, not 1x"},
        {"-n", "--pairs takes 1 to 52, but got nothing"},
        {"-n 35 -k 3", "--pairs takes 1 to 34 with sets of 3, not 35"},
        {"-d letters -n 27", "--pairs takes 1 to 26 with the deck letters, not 27"},
        {"-p 5", "--players takes 0 to 4, not 5"},
        {"-p 0", "unless there is a --computer"},
        {"-p 4 -c easy", "4 seats in all"},
        {"-c easy -c easy -c easy -c easy -c hard", "none is left for hard"},
        {"-k 5", "--set-size takes 2, 3 or 4, not 5"},
        {"-m \033c", "--match takes card, value or color, not ?c"},
        {"-c person", "--computer takes easy,"},
        {"-s -1", "--seed takes 0 to 18446744073709551615, not -1"},
        {"-s 18446744073709551616", "--seed takes"},
        {"--name Ann --name Bob", "--name takes"},
        {"--name 123456789012345678901234567890123", "--name takes 1 to 32 characters"},
        {"-d pictures -m value", "--match takes only card with the deck pictures, not value"},
        {"-d sums -k 3", "--set-size takes only 2 with the deck sums, not 3"},
        {"-d nowhere", "not nowhere: there is no such file"},
        {"--learn", "--learn takes a deck of two or more sets whose cards differ"},
        {"--learn -d sums -p 2", "--learn is for one person"},
        {"--learn -d sums -c easy", "--computer does not go with --learn"},
        {"--learn -d sums -n 1", "--pairs takes 2 to 26"},
        {"--header yes", "--header goes only with a deck file"},
        {"--header maybe", "--header takes yes or no, not maybe"},
        {"--columns 1,,2", "--columns takes 1 to 4 numbers"},
        {"--columns 1,2 -k 3", "--columns takes 3 columns with --set-size 3, not 2"},
        {"-d tests/samples/words.csv --columns 1,9",
         "numbers from 1 to 2, or names from the header, not 9"},
        {"--games 5", "--games goes only with --study"},
        {"--study -p 2", "--players takes 0 with --study"},
        {"-r -n 5", "--pairs does not go with --resume"},
        {"--study --scores", "--study does not go with --scores"},
        {"--host ../x", "--host takes a name"},
        {"--host x -p 1", "--players takes 2 to 4 with --host"},
        {"--host x --allow nobody-at-all", "--allow takes a user"},
        {"--join a/b/c", "--join takes"},
        {"--clock=yes", "--clock takes no value, not yes"},
        {"--s", "--s is ambiguous; it could be --set-size, --seed, --separator, --scores, --study"},
        {"--wings", "there is no option --wings"},
        {"--clock -x", "there is no option -x"},
        {"12", "12 is not an option"},
    };

    for (int i = 0; i < LENGTH(cases); i++) {
        struct output output = run(cases[i][0], "");
        assert_contains(output.err, cases[i][1]);
        assert_int_equal(count_of(output.err, "\n"), 1);
        assert_string_equal(output.out, "");
        assert_int_equal(output.status, 2);
    }
}

TEST(the_edges_of_each_range_and_the_other_spelling_are_accepted)
{
    static const char *const calls[] = {"-n 52",     "-n 34 -k 3", "-n 26 -k 4",
                                        "-m colour", "-p 4",       "-s 18446744073709551615",
                                        "-V",        "-h"};

    for (int i = 0; i < LENGTH(calls); i++) {
        struct output output = run(calls[i], "");
        assert_int_equal(output.status, 0);
        assert_string_not_equal(output.out, "");
        assert_string_equal(output.err, "");
    }
}

/* Each option must be written as `prefix`, its name and `suffix`, and no other may be. */
static void assert_lists_the_options(const char *text, const char *prefix, const char *suffixes)
{
    int found = 0;

    for (const struct option_spec *spec = option_specs; spec < option_specs + OPTION_COUNT;
         spec++) {
        int before = found;
        for (const char *suffix = suffixes; *suffix; suffix++)
            found += count_of(text, format("%s%s%c", prefix, spec->name, *suffix));
        if (found == before)
            fail_msg("%s%s is missing", prefix, spec->name);
    }
    assert_int_equal(found, count_of(text, prefix) - count_of(text, format("%s ", prefix)));
}

static void assert_lists_the_choices(const char *text)
{
    for (enum level level = LEVEL_EASY; level < LEVEL_COUNT; level++)
        assert_contains(text, level_names[level]);
    for (int i = 0; i < BUILT_IN_DECKS; i++)
        assert_contains(text, library_names[i]);
    for (int i = 0; i < MATCH_COUNT; i++)
        assert_contains(text, match_names[i]);
}

TEST(the_help_the_manual_and_the_completions_keep_in_step_with_the_option_table)
{
    static const struct {
        const char *path, *prefix, *suffixes, *letter;
    } files[] = {
        {NULL, " --", " ", "-%, --"},
        {"man/concentration.6", "Fl -", " \n", "Fl % , Fl -"},
        {"contrib/concentration.bash", " --", " )\n", "-% --"},
        {"contrib/concentration.zsh", "--", "[}=", NULL},
        {"contrib/concentration.fish", " -l ", " ", "-s % -l "},
    };

    for (int i = 0; i < LENGTH(files); i++) {
        const char *text = files[i].path ? read_file(files[i].path) : run("--help", "").out;
        const char *mark = files[i].letter ? strchr(files[i].letter, '%') : NULL;

        assert_lists_the_options(text, files[i].prefix, files[i].suffixes);
        assert_lists_the_choices(text);
        for (const struct option_spec *spec = option_specs; spec < option_specs + OPTION_COUNT;
             spec++)
            if (spec->letter && !mark)
                assert_contains(text, format("{-%c%s,--%s", spec->letter, spec->argument ? "+" : "",
                                             spec->name));
            else if (spec->letter)
                assert_contains(text, format("%.*s%c%s%s", (int)(mark - files[i].letter),
                                             files[i].letter, spec->letter, mark + 1, spec->name));
    }
}

TEST(output_that_cannot_be_written_is_a_failure)
{
    struct output output = run_launch(
        &(struct launch){.program = "sh",
                         .arguments = format("-c '%s --list >/dev/full'", program_path())},
        "");

    assert_int_equal(output.status, 1);
    assert_contains(output.err, "standard output");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        E2E(a_wrong_call_gets_one_line_and_status_2),
        E2E(the_edges_of_each_range_and_the_other_spelling_are_accepted),
        E2E(the_help_the_manual_and_the_completions_keep_in_step_with_the_option_table),
        E2E(output_that_cannot_be_written_is_a_failure),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
