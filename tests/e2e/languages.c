/* The game in each language that it has, and what stays English. */
#include "support/player.h"

#include "concentration/game/schedule.h"

#include <unistd.h>

static const char *const locales[] = {"de_DE", "es_ES", "fr_FR", "ja_JP"};

/* The machine need not have the locale, since C.UTF-8 under its name will do. */
static const char *in(const char *locale)
{
    const char *path = format("locales/%s.UTF-8", locale);
    home_write("locales/.keep", "");
    if (home_count(path) == 0)
        assert_int_equal(symlink("/usr/lib/locale/C.utf8", home_path(path)), 0);
    return format("LOCPATH=%s LANG=%s.UTF-8", home_path("locales"), locale);
}

/* The screen, once the keys and a redraw after them have been handled. */
static const char *after(struct term *term, const char *keys)
{
    int redraws = term->raw.bytes ? count_of(term->raw.bytes, "\033[2J") : 0;
    size_t length = 0;
    term_send(term, format("%s\f", keys));
    for (double end = precise_now() + 10000; !term->raw.bytes ||
                                             count_of(term->raw.bytes, "\033[2J") == redraws ||
                                             length != term->raw.length;) {
        assert_true(precise_now() < end);
        length = term->raw.length;
        term_let_pass(term, 30);
    }
    return term_text(term);
}

static struct term *start(const char *locale, const char *arguments)
{
    struct term *term =
        term_launch(&(struct launch){.arguments = format("--no-animation %s", arguments),
                                     .variables = in(locale),
                                     .columns = 40,
                                     .rows = 18});
    term_expect(term, " q ");
    return term;
}

/* The sign is something that only the page after these keys has, in every language. */
static void assert_whole(struct term *term, const char *keys, const char *sign)
{
    after(term, keys);
    term_expect(term, sign);
    assert_lacks(after(term, ""), "…");
}

TEST(nothing_is_cut_off_in_the_smallest_window)
{
    for (int i = 0; i < LENGTH(locales); i++) {
        struct term *term = start(locales[i], "-p 2 -s 1 --name Ann --name Bob");
        assert_whole(term, "", "Bob");
        assert_whole(term, "1a1b", "4♦");
        assert_whole(term, "?", "3b");
        assert_whole(term, "?n", "◂");
        assert_lacks(term_text(term), "Deal");
        for (int row = 0; row < 10; row++)
            assert_lacks(after(term, DOWN), "…");
        term_hang_up(term);

        term = start(locales[i], "-n 1 -c master --name Ann");
        assert_whole(term, "1a1b", " s ");
        assert_whole(term, "v" RIGHT RIGHT, "100%");
        term_hang_up(term);
        term = start(locales[i], "--learn -d letters");
        assert_whole(term, "", " q ");
        term_hang_up(term);
    }
}

/* Returns once the computers have finished, with the review open. */
static struct term *review(const char *locale, const char *arguments)
{
    struct term *term = term_launch(
        &(struct launch){.arguments = format("--no-animation -p 0 -s 1 --delay 0 %s", arguments),
                         .variables = in(locale),
                         .columns = 40,
                         .rows = 18});
    term_expect(term, " s ");
    assert_whole(term, "", " s ");
    assert_whole(term, "v", "╭");
    return term;
}

TEST(the_review_keeps_its_numbers_in_the_smallest_window)
{
    for (int i = 0; i < LENGTH(locales); i++) {
        struct term *term = review(locales[i], "-c easy -c master");
        assert_whole(term, "\t\t", "32/54");
        assert_contains(term_text(term), "50");
        assert_contains(term_text(term), "35");
        for (int tip = 0; tip < 3; tip++)
            assert_lacks(after(term, "\t"), "…");
        assert_whole(term, "?", "Tab");
        term_hang_up(term);

        term = review(locales[i], "-c easy -c hard -c medium -c master");
        for (int turn = 0; turn < 11; turn++)
            term_send(term, RIGHT RIGHT);
        assert_whole(term, RIGHT, "12");
        term_hang_up(term);
    }
}

TEST(a_reading_and_a_question_are_whole_in_the_smallest_window)
{
    int day = schedule_today() - 1;
    for (int i = 0; i < LENGTH(locales); i++) {
        const char *deck = home_write(format("%d.csv", i), "dog,der Hund\ncat,die Katze\n");
        home_write(STATE "progress",
                   format("concentration-progress 2\nm\t%d\t0\t%d\tdog\tder Hund\n", day, day));
        struct term *term = start(locales[i], format("--learn -d %s", deck));
        assert_whole(term, "", "◂");
        assert_whole(term, "\r", "0/2");
        assert_lacks(term_text(term), "Hund");
        assert_whole(term, " ", "der Hund");
        assert_contains(term_text(term), " y ");
        assert_contains(term_text(term), " n ");
        term_hang_up(term);
    }
}

/* This host has none of the locales, as when SSH forwards one. */
TEST(decimals_follow_the_language_but_not_for_scripts)
{
    for (int i = 0; i < LENGTH(locales); i++) {
        const char *mark = strcmp(locales[i], "ja_JP") == 0 ? "." : ",";
        struct launch launch = {.arguments = "--line -n 2 -s 1",
                                .variables = format("LANG=%s.UTF-8", locales[i])};
        const char *game = format("%s review\n", winning_places(2, 2, 1));
        struct term *term = term_launch(&launch);
        term_send(term, game);
        term_expect(term, format("2%s7", mark));
        term_hang_up(term);
        assert_contains(run_launch(&launch, game).out, "par of 2.7");

        launch.arguments = "--study -n 3 --games 9";
        assert_contains(run_launch(&launch, "").out, format("4%s3333", mark));
        launch.arguments = "--study -n 3 --games 9 --csv";
        assert_contains(run_launch(&launch, "").out, "\n5,0.4000");
    }
}

TEST(help_errors_and_dialogue_are_translated_and_fit)
{
    for (int i = 0; i < LENGTH(locales); i++) {
        const char *help =
            run_launch(&(struct launch){.arguments = "--help", .variables = in(locales[i])}, "")
                .out;
        assert_contains(help, "--pairs");
        assert_lacks(help, "twelve pairs");
        for (const char *line = help; *line; line += strcspn(line, "\n") + 1)
            assert_in_range(text_width(format("%.*s", (int)strcspn(line, "\n"), line)), 0, 80);
        const char *error =
            run_launch(&(struct launch){.arguments = "-p 9", .variables = in(locales[i])}, "").err;
        assert_contains(error, "--players");
        assert_lacks(error, "takes");
    }
    struct term *term =
        term_launch(&(struct launch){.arguments = "--line -s 1", .variables = in("de_DE")});
    term_send(term, "1a\n");
    term_expect(term, "1a: Karo");
}

TEST(scripts_and_files_get_english)
{
    static const char *const calls[] = {"-s 1 -c easy",
                                        "--study -s 1 --games 9 --csv -c easy -c hard", "--list"};
    for (int i = 0; i < LENGTH(calls); i++) {
        char *english = strdup(run(calls[i], "1a 1b board help").out);
        assert_string_equal(
            run_launch(&(struct launch){.arguments = calls[i], .variables = in("ja_JP")},
                       "1a 1b board help")
                .out,
            english);
        free(english);
    }
    assert_contains(run_launch(&(struct launch){.arguments = "--help",
                                                .variables = format("%s LC_CTYPE=C", in("ja_JP"))},
                               "")
                        .out,
                    "twelve pairs");

    struct term *term = start("de_DE", "-s 1 -c master");
    term_expect(term, "Spieler 1");
    term_send(term, "1a");
    await_saved_picks(term, 1);
    assert_contains(read_file(home_find(SAVES)), "seat person Player 1\nseat master Master\n");
    assert_contains(read_file(home_find(SAVES)), "four of diamonds");
}

TEST(two_languages_share_a_table)
{
    struct term *host = term_launch(&(struct launch){
        .arguments = format("--host l%ld -s 1 --name Ann -c master", (long)getpid()),
        .variables = in("de_DE")});
    term_expect(host, "--join");
    struct term *guest = term_play(format("--join l%ld --name Bob", (long)getpid()));
    term_expect(guest, "Master: 0");
    term_expect(host, "Meister: 0");
    term_send(host, "1a1e");
    term_expect(guest, "Match for Ann");
}

/* With seed 4, 2e is a queen: a Dame in German. */
TEST(large_cards_have_the_languages_own_letters)
{
    struct launch launch = {.arguments = "-n 10 -s 4 --no-animation", .columns = 172, .rows = 57};
    struct term *english = term_play_launch(&launch);
    launch.variables = in("de_DE");
    struct term *german = term_launch(&launch);
    int differences = 0;
    term_expect(german, " q ");
    struct point middle = term_card(english, "2e");
    assert_contains(after(english, "2e"), "2e Q");
    assert_contains(after(german, "2e"), "2e D");
    for (int y = middle.y - 5; y < middle.y - 1; y++)
        for (int x = middle.x - 8; x < middle.x; x++)
            differences += term_cell(english, (struct point){x, y}).chars[0] == L'▄'
                               ? term_cell(german, (struct point){x, y}).chars[0] != L'▄'
                               : 0;
    assert_true(differences > 0);
}

TEST(a_forwarded_locale_that_the_host_lacks_still_gives_its_language)
{
    struct launch launch = {.arguments = "-s 1", .variables = "LANG=de_AT.UTF-8"};
    term_expect(term_launch(&launch), "Paare");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        E2E(nothing_is_cut_off_in_the_smallest_window),
        E2E(the_review_keeps_its_numbers_in_the_smallest_window),
        E2E(a_reading_and_a_question_are_whole_in_the_smallest_window),
        E2E(decimals_follow_the_language_but_not_for_scripts),
        E2E(help_errors_and_dialogue_are_translated_and_fit),
        E2E(scripts_and_files_get_english),
        E2E(two_languages_share_a_table),
        E2E(large_cards_have_the_languages_own_letters),
        E2E(a_forwarded_locale_that_the_host_lacks_still_gives_its_language),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
