/* What earlier releases left behind opens whole, and their seeds and dates deal the same cards.
 * The figures and digests here are what those releases reported. */
#include "support/player.h"

#include "concentration/decks/library.h"
#include "concentration/store/progress.h"

#include <ctype.h>
#include <glob.h>
#include <time.h>
#include <unistd.h>

/* 2026-12-06, when the samples were last played. */
enum { LAST_PLAYED = 20793 };

static const char *replaced(const char *text, const char *old, const char *new)
{
    const char *at = strstr(text, old);
    return at ? format("%.*s%s%s", (int)(at - text), text, new,
                       replaced(at + strlen(old), old, new))
              : format("%s", text);
}

/* Tables are shared by all of a user's processes, so this one is named after the home folder. */
static const char *table(void)
{
    return format("test%.7s", strrchr(home_path(""), '-'));
}

static void copy_samples(int release, const char *pattern, const char *folder)
{
    glob_t found;
    if (glob(format("tests/samples/release-%d/%s", release, pattern), GLOB_MARK, NULL, &found) != 0)
        fail_msg("release %d has no sample %s", release, pattern);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *leaf = strrchr(found.gl_pathv[i], '/') + 1;
        if (!*leaf)
            continue;
        const char *text = replaced(read_file(found.gl_pathv[i]), "/home/ann/", home_path(""));
        text = replaced(text, "guest 1000", format("guest %ld", (long)geteuid()));
        home_write(format("%s%s", folder, leaf), replaced(text, "kitchen", table()));
    }
    globfree(&found);
}

/* Makes the home folder that release's, with the saved games whose names end like this. */
static void upgrade_from(int release, const char *games)
{
    assert_int_equal(term_tear_down(NULL), 0);
    home_make();
    copy_samples(release, "*", "");
    copy_samples(release, "state/*", STATE);
    copy_samples(release, format("state/games/*%s.game", games), STATE "games/");
}

/* In a time zone where it is noon on that day. Only a zone's file can be years ahead or behind. */
static struct launch on_day(int day, const char *arguments)
{
    enum { TYPE_COUNT = 39, NAME_LENGTH = 43, OFFSET = 44, SIZE = 54 };
    char zone[SIZE] = {'T', 'Z', 'i', 'f', [TYPE_COUNT] = 1, [NAME_LENGTH] = 4};
    uint32_t ahead = (uint32_t)((int64_t)day * SECONDS_A_DAY + SECONDS_A_DAY / 2 - time(NULL));
    for (int i = 0; i < 4; i++)
        zone[OFFSET + i] = (char)(ahead >> (24 - 8 * i));
    write_file(home_path("zone"), zone, sizeof zone);
    return (struct launch){.arguments = arguments,
                           .variables = format("TZ=:%s", home_path("zone"))};
}

static const char *output_on(int day, const char *arguments, const char *input)
{
    struct launch launch = on_day(day, arguments);
    struct output output = run_launch(&launch, input);
    assert_int_equal(output.status, 0);
    assert_int_equal(home_count(STATE "*.damaged*"), 0);
    return output.out;
}

/* Line mode on a terminal, where what is played is kept. Returns the dialogue. */
static const char *play_on(int day, const char *arguments, const char *input)
{
    struct launch launch = on_day(day, format("-l %s", arguments));
    struct term *term = term_launch(&launch);
    term_send(term, format("%s\nquit\n", input));
    assert_int_equal(term_wait(term), 0);
    return term->raw.bytes;
}

static const char *every_place(void)
{
    char places[512] = "";
    for (int row = 1; row <= 9; row++)
        for (int column = 'a'; column <= 'n'; column++)
            text_append(places, sizeof places, "%d%c ", row, column);
    return format("%s", places);
}

#define EMPTY_DIGEST 0x811C9DC5U

/* Adds the lines such as "3b: queen of hearts" to an FNV-1a digest. */
static uint32_t digest_cards(uint32_t digest, const char *dialogue)
{
    for (const char *end = NULL; (end = strchr(dialogue, '\n')); dialogue = end + 1)
        if (isdigit((unsigned char)*dialogue) && strncmp(dialogue + 2, ": ", 2) == 0)
            for (; dialogue <= end; dialogue++)
                digest = (digest ^ (unsigned char)*dialogue) * 16777619U;
    return digest;
}

TEST(seeds_deal_the_cards_that_they_always_have)
{
    static const char *const seeds[] = {"0",         "1",          "42",
                                        "987654321", "4294967296", "18446744073709551615"};
    static const struct {
        const char *arguments;
        uint32_t digest;
    } deals[] = {
        {"-n 12", 0x0986FFEB},
        {"-n 1", 0x55539BA9},
        {"-n 52", 0x222135D5},
        {"-n 34 -k 3", 0x159DB96B},
        {"-n 26 -k 4", 0xE6FB567B},
        {"-n 26 -m value", 0x265B2105},
        {"-n 20 -k 3 -m value", 0x7D9B4F04},
        {"-n 26 -m color", 0x484FAA35},
        {"-n 9 -k 4 -m color", 0xBEA45F7B},
        {"-n 10 -d pictures", 0x6322FA5B},
        {"-n 28 -k 3 -d pictures", 0x5BAEDBD1},
        {"-n 26 -d letters", 0x84F66EAD},
        {"-n 5 -d letters", 0xA2EB5E65},
        {"-n 26 -d sums", 0xB9A937E2},
        {"-n 7 -d sums", 0xD6013E74},
        {"-n 4 -d tests/samples/release-1/words.csv", 0xB57395BB},
        {"-n 6 -d tests/samples/release-1/words.csv", 0xE9BF2005},
        {"-n 8 -p 3", 0x7C8DAFC7},
    };
    for (int i = 0; i < LENGTH(deals); i++) {
        uint32_t digest = EMPTY_DIGEST;
        for (int seed = 0; seed < LENGTH(seeds); seed++) {
            const char *call = format("%s -s %s", deals[i].arguments, seeds[seed]);
            digest = digest_cards(digest, run(call, every_place()).out);
        }
        if (digest != deals[i].digest)
            fail_msg("%s deals other cards", deals[i].arguments);
    }
}

TEST(dates_deal_the_cards_that_they_always_have)
{
    static const struct {
        int day;
        uint32_t digest;
    } deals[] = {
        {20793, 0xBE527D7F}, {20819, 0xCA5417D5}, {21243, 0xECBE8865}, {24856, 0xA604326B}};
    for (int i = 0; i < LENGTH(deals); i++)
        assert_int_equal(
            digest_cards(EMPTY_DIGEST, output_on(deals[i].day, "--daily", every_place())),
            deals[i].digest);
}

TEST(saved_games_have_the_same_scores_clocks_and_cards_also_after_being_saved_again)
{
    static const struct {
        int release;
        uint32_t cards; /* as a script turns them, with any computer's */
        const char *name, *score;
    } games[] = {
        {1, 0xF1E45DB5, "1akQpe", "Ann 2. 3 pairs left after 3 turns and 0:09"},
        {1, 0x95668927, "RSKw1o", "Ann 0, Bob 2. 4 pairs left after 3 turns and 0:12"},
        {1, 0xAC54E040, "cRjnxR", "Ann 1. 3 triples left after 2 turns and 0:12"},
        {1, 0xE055A30F, "j59RuN", "Zoë 2, Hard 1. 5 pairs left after 5 turns and 0:22"},
        {2, 0x848278C7, "4iDcem", "Ann 1. 3 triples left after 2 turns and 0:12"},
        {2, 0x8F5CA203, "JGMMby", "Ann 3. 9 pairs left after 4 turns and 0:09"},
        {2, 0x53DB8CD1, "T4REZX", "Ann 2. 3 pairs left after 3 turns and 0:09"},
        {2, 0xABDCB3EB, "ZZnQwk", "Zoë 2, Hard 2. 4 pairs left after 6 turns and 0:22"},
        {2, 0x6E54F7AA, "r8rnJc", "Ann 0, Bob 2. 4 pairs left after 3 turns and 0:12"},
        {2, 0xA6081111, "K31G1L", "Ann 0, Bob 0. 3 pairs left after 0 turns and 0:15"},
        {2, 0x846B7D76, "qw9pCc", "Ann 2. 2 pairs left after 4 turns and 0:09"},
    };
    for (int i = 0; i < LENGTH(games); i++) {
        upgrade_from(games[i].release, games[i].name);
        assert_contains(output_on(LAST_PLAYED, "--resume", ""), games[i].score);
        play_on(LAST_PLAYED, "--resume", "");
        assert_int_equal(
            digest_cards(EMPTY_DIGEST, output_on(LAST_PLAYED, "--resume", every_place())),
            games[i].cards);
    }
}

static void assert_old_records(const char *scores)
{
    assert_contains(scores, "4 pairs of cards\n"
                            "  1.   5 turns  0:06  2026-12-01  Zoë\n"
                            "  2.   6 turns  0:06  2026-12-01  Ann\n"
                            "  Against easy: 1 won, 0 drawn, 0 lost");
    assert_contains(scores, "3 triples of cards by value\n  1.   4 turns  0:06  2026-12-02  Ann\n");
    assert_contains(scores, "words.csv)\n  1.   5 turns  0:06  2026-12-02  Ann\n");
}

TEST(records_stay_when_an_old_game_is_finished_and_joins_them)
{
    static const char *const games[] = {[1] = "1akQpe", [2] = "T4REZX"};
    for (int release = 1; release < LENGTH(games); release++) {
        upgrade_from(release, games[release]);
        assert_old_records(output_on(LAST_PLAYED, "--scores", ""));
        play_on(LAST_PLAYED, "--resume", winning_places_of_save());
        assert_old_records(output_on(LAST_PLAYED, "--scores", ""));
        assert_contains(output_on(LAST_PLAYED, "--scores -n 5", ""), "  1.   6 turns");
        assert_int_equal(home_count(SAVES), 0);
    }
}

TEST(the_history_goes_on_from_its_old_games)
{
    upgrade_from(2, "r8rnJc");
    const char *scores = output_on(LAST_PLAYED, "--scores", "");
    assert_contains(scores, "Bob against Ann: 1 won, 0 drawn, 0 lost");
    assert_contains(scores, "5 games played");
    play_on(LAST_PLAYED, "--resume", winning_places_of_save());
    scores = output_on(LAST_PLAYED, "--scores", "");
    assert_contains(scores, "Bob against Ann: 2 won, 0 drawn, 0 lost");
    assert_contains(scores, "5 games played");
}

TEST(a_ladder_run_keeps_its_lives_and_the_best_run_its_record)
{
    upgrade_from(2, "qw9pCc");
    assert_contains(output_on(LAST_PLAYED, "--scores", ""),
                    "2 pairs of sums, by Zoë on 2026-12-05");
    const char *dialogue = play_on(LAST_PLAYED, "--resume", winning_places_of_save());
    assert_contains(dialogue, "You have 2 lives");
    assert_contains(dialogue, "Board cleared: 4 pairs, with 2 lives left");
    assert_contains(output_on(LAST_PLAYED, "--resume", ""), "You have 2 lives");
    assert_contains(output_on(LAST_PLAYED, "--scores", ""),
                    "2 pairs of sums, by Zoë on 2026-12-05");
}

TEST(a_streak_grows_by_the_daily_deal_that_was_left_unfinished)
{
    for (int day = LAST_PLAYED; day <= LAST_PLAYED + 1; day++) {
        upgrade_from(2, "JGMMby");
        assert_contains(output_on(LAST_PLAYED, "--scores", ""), "Daily streak: 3 days");
        assert_contains(play_on(day, "--daily", winning_places_of_save()), "Game over: 13 turns");
        assert_contains(output_on(day, "--scores", ""), "Daily streak: 4 days");
        assert_lacks(output_on(LAST_PLAYED + 2, "--scores", ""), "Daily streak");
    }
}

TEST(a_shared_table_opens_again_and_its_guest_has_the_same_seat)
{
    static const char *const games[] = {[1] = "J7FhsX", [2] = "EiQ3ZH"};
    for (int release = 1; release < LENGTH(games); release++) {
        upgrade_from(release, games[release]);
        struct term *ann =
            term_launch(&(struct launch){.arguments = format("-l --host %s", table())});
        term_expect(ann, "Ann 1, Bob (away) 1");
        struct term *bob =
            term_launch(&(struct launch){.arguments = format("-l --join %s --name Bob", table())});
        term_expect(bob, "Ann 1, Bob 1");
        term_send(bob, format("%s\n", winning_places_of_save()));
        term_expect(ann, "Bob wins, 3 to 1");
    }
}

TEST(readings_and_recent_names_outlast_a_game_from_another_file)
{
    upgrade_from(2, "");
    const char *deck = home_write("new.csv", "bee,Biene\nant,Ameise\n");
    term_quit(play_file(&(struct launch){.arguments = format("-d %s", deck)}));
    assert_contains(read_file(home_path(STATE "choices")), "new.csv");
    assert_contains(read_file(home_path(STATE "recent")), "new.csv");
    assert_contains(read_file(home_path(STATE "recent")), "verbs.txt");
    assert_contains(run(format("--list -d %s", home_path("verbs.txt")), "").out,
                    "go\taller\nsee\tvoir\n");

    struct term *term = term_play("-p 2");
    term_send(term, "n");
    term_expect(term, "Ann");
    term_expect(term, "Bob");
}

TEST(known_sets_stay_known_and_fall_due_on_their_days)
{
    upgrade_from(2, "");
    const char *deck = format("-d %s", home_path("verbs.txt"));
    const char *scores = output_on(LAST_PLAYED, format("--scores %s", deck), "");
    assert_contains(scores, "4 of 8 known, 1 due");
    assert_contains(scores, "go = aller, missed 1 time");

    /* The three that were matched on the last day are asked, and one is forgotten. */
    const char *dialogue = play_on(LAST_PLAYED + 1, format("--learn %s", deck), "\ny\n\ny\n\nn");
    assert_contains(dialogue, "4 of 8 known, 4 due");
    assert_contains(output_on(LAST_PLAYED + 1, "--scores", ""), "3 of 8 known, 2 due");
}

/* How far the set on the fourth line has come, if the deck's file has this path. */
static int step_of_corrected_set(const char *path)
{
    struct library library = {0};
    struct progress progress;
    const char *file =
        home_write("corrected.csv", "go,aller\nsee,voir\neat,manger\nto sleep,dormir\n");
    const struct deck *read =
        library_open(&library, file, &(struct deck_settings){0}, &(struct fault){0});
    assert_non_null(read);
    struct deck deck = *read;
    text_copy(deck.name, sizeof deck.name, path);
    progress_open(&progress, &deck);
    assert_true(progress_refresh(&progress, &(struct fault){0}));
    int step = progress.recalls[3].step;
    progress_free(&progress);
    library_free(&library);
    return step;
}

TEST(a_known_set_that_was_corrected_in_its_own_file_stays_known)
{
    upgrade_from(2, "");
    assert_int_equal(step_of_corrected_set("/home/ann/verbs.txt"), 1);
    assert_int_equal(step_of_corrected_set("/home/ann/other.txt"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        E2E(seeds_deal_the_cards_that_they_always_have),
        E2E(dates_deal_the_cards_that_they_always_have),
        E2E(saved_games_have_the_same_scores_clocks_and_cards_also_after_being_saved_again),
        E2E(records_stay_when_an_old_game_is_finished_and_joins_them),
        E2E(the_history_goes_on_from_its_old_games),
        E2E(a_ladder_run_keeps_its_lives_and_the_best_run_its_record),
        E2E(a_streak_grows_by_the_daily_deal_that_was_left_unfinished),
        E2E(a_shared_table_opens_again_and_its_guest_has_the_same_seat),
        E2E(readings_and_recent_names_outlast_a_game_from_another_file),
        E2E(known_sets_stay_known_and_fall_due_on_their_days),
        E2E(a_known_set_that_was_corrected_in_its_own_file_stays_known),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
