#include "support/deals.h"
#include "support/home.h"

#include "concentration/decks/word_list.h"
#include "concentration/store/progress.h"

#include <time.h>

enum { WORDS = 100, FIRST_DAY = 20820 };

static struct deck deck_of(const char *name, const char *text)
{
    struct deck deck = {0};
    struct reading reading;
    assert_true(word_list_read(&deck, &reading, text, strlen(text), name,
                               &(struct deck_settings){0}, &(struct fault){0}));
    word_list_free(&reading);
    text_copy(deck.name, sizeof deck.name, name);
    return deck;
}

static struct deck numbered_words(void)
{
    char text[4096] = "";
    for (int i = 0; i < WORDS; i++)
        text_append(text, sizeof text, "cue %d,reply %d\n", i, i);
    return deck_of("/words", text);
}

static bool is_stubborn(int entry)
{
    return entry % 5 == 3;
}

static int place_of(const struct dealer *dealer, int key, int side)
{
    int place = 0;
    while (dealer->deal.cards[place].key != key || dealer->deal.cards[place].side != side)
        place++;
    return place;
}

static void pair(struct dealer *dealer, int one, int other, const struct round *round,
                 struct recall recalls[], int day)
{
    pick(dealer, place_of(dealer, one, 0));
    pick(dealer, place_of(dealer, other, 1));
    for (int key = 0; key < round->count; key++)
        schedule_answer(&recalls[round->entries[key]], schedule_judge(&dealer->view, key), day);
}

/* Known words go first. The rest are guessed, and no wrong guess is made twice. */
static void play_round(const struct deck *deck, const struct round *round, struct recall recalls[],
                       int day, struct rng *rng)
{
    struct setup setup = setup_for(round->count, 1);
    struct deal deal;
    int unknown[MAX_SETS];
    int count = 0;
    setup.way = way_named("learn");
    deck_deal_these(deck, &setup.rules, round->entries, 1, &deal);
    struct dealer *dealer = dealer_open(&setup, &deal, 1, NULL, 0);
    for (int key = 0; key < round->count; key++) {
        if (is_stubborn(round->entries[key]))
            unknown[count++] = key;
        else
            pair(dealer, key, key, round, recalls, day);
    }
    for (int i = 0; i < count; i++) {
        int guesses[MAX_SETS];
        memcpy(guesses, unknown, sizeof guesses);
        for (int tried = i, guess = -1; guess != unknown[i]; tried++)
            pair(dealer, unknown[i], guess = rng_draw(rng, guesses, tried, count), round, recalls,
                 day);
    }
    dealer_free(dealer);
}

static void study_for_a_day(const struct deck *deck, struct recall recalls[], int day,
                            struct rng *rng)
{
    struct round round = {0};
    struct lesson lesson;
    for (int entry = 0;
         (entry = schedule_question(deck, recalls, day, rng_seed(rng))) != NO_QUESTION;)
        schedule_answer(&recalls[entry], is_stubborn(entry) ? ANSWER_FORGOTTEN : ANSWER_RECALLED,
                        day);
    for (int rounds = 0;; rounds++) {
        schedule_sum_up(&lesson, deck, recalls, day);
        int most_new = smaller(NEW_SETS_A_DAY - lesson.met_today, lesson.unmet);
        if (lesson.to_match + most_new == 0)
            break;
        assert_in_range(rounds, 0, 2000);
        round = schedule_round(deck, recalls, &round, DEFAULT_ROUND_SETS, most_new, rng_seed(rng));
        play_round(deck, &round, recalls, day, rng);
    }
}

TEST(after_a_fortnight_no_unlearnt_word_is_known_and_those_head_the_misses)
{
    struct deck deck = numbered_words();
    for (uint64_t seed = 0; seed < 5; seed++) {
        struct rng rng = rng_open(seed, STREAM_STUDY);
        struct recall recalls[WORDS] = {0};
        struct lesson lesson;
        for (int day = 0; day < 14; day++) {
            study_for_a_day(&deck, recalls, FIRST_DAY + day, &rng);
            schedule_sum_up(&lesson, &deck, recalls, FIRST_DAY + day);
            assert_int_equal(lesson.unmet, larger(WORDS - (day + 1) * NEW_SETS_A_DAY, 0));
            assert_true(day > 0 || lesson.known == 0);
        }
        for (int entry = 0; entry < WORDS; entry++) {
            assert_int_equal(recalls[entry].step > 0, !is_stubborn(entry));
            assert_int_equal(recalls[entry].misses > 0, is_stubborn(entry));
            assert_true(is_stubborn(lesson.worst[entry % MOST_MISSED].entry));
        }
    }
    deck_free(&deck);
}

TEST(a_missed_set_returns_within_two_rounds_even_if_everything_is_missed)
{
    struct deck deck = numbered_words();
    struct recall recalls[WORDS] = {0};
    struct round round = {0};
    int missed_in[WORDS] = {0};
    for (int number = 1; number < 30; number++) {
        round = schedule_round(&deck, recalls, &round, DEFAULT_ROUND_SETS, WORDS, 1);
        for (int key = 0; key < round.count; key++) {
            assert_true(number > 1 || round.entries[key] == key);
            schedule_answer(&recalls[round.entries[key]], ANSWER_MISMATCHED, FIRST_DAY);
            missed_in[round.entries[key]] = number;
        }
        for (int entry = 0; entry < WORDS; entry++)
            assert_true(missed_in[entry] == 0 || number - missed_in[entry] < 2);
    }
    deck_free(&deck);
}

TEST(only_recall_on_a_due_day_lengthens_the_interval_and_only_forgetting_resets_it)
{
    static const int steps[][4] = {/* day, answer, then known and days to wait */
                                   {0, ANSWER_MATCHED, 0, 1},    {0, ANSWER_RECALLED, 0, 1},
                                   {1, ANSWER_MATCHED, 0, 0},    {1, ANSWER_RECALLED, 1, 1},
                                   {2, ANSWER_RECALLED, 1, 3},   {3, ANSWER_RECALLED, 1, 2},
                                   {3, ANSWER_MISMATCHED, 1, 2}, {5, ANSWER_FORGOTTEN, 0, 0},
                                   {5, ANSWER_MATCHED, 0, 1},    {-900, ANSWER_NONE, 0, 0}};
    struct recall recall = {0};
    struct lesson lesson;
    for (int i = 0; i < LENGTH(steps); i++) {
        schedule_answer(&recall, (enum answer)steps[i][1], FIRST_DAY + steps[i][0]);
        schedule_sum_up(&lesson, &(struct deck){.sets = 1}, &recall, FIRST_DAY + steps[i][0]);
        assert_int_equal(lesson.known, steps[i][2]);
        assert_int_equal(lesson.days_to_wait, steps[i][3]);
    }
}

TEST(the_day_changes_at_four_in_the_morning)
{
    const int64_t midnight = (int64_t)FIRST_DAY * SECONDS_A_DAY - 3600;
    setenv("TZ", "CET-1", true);
    assert_int_equal(schedule_day_of(midnight - 300), FIRST_DAY - 1);
    assert_int_equal(schedule_day_of(midnight + 4L * 3600 - 1), FIRST_DAY - 1);
    assert_int_equal(schedule_day_of(midnight + 4L * 3600), FIRST_DAY);
}

/* The steps of a deck's sets as a new process finds them: "102". */
static const char *steps_of(const char *name, const char *text)
{
    struct deck deck = deck_of(name, text);
    struct progress progress;
    char steps[16] = "";
    progress_open(&progress, &deck);
    assert_true(progress_refresh(&progress, &(struct fault){0}));
    for (int entry = 0; entry < deck.sets; entry++)
        text_append(steps, sizeof steps, "%d", progress.recalls[entry].step);
    progress_free(&progress);
    deck_free(&deck);
    return format("%s", steps);
}

/* Makes every set of a file known. */
static void learn(const char *leaf, const char *text)
{
    struct deck deck = deck_of(home_write(leaf, text), text);
    struct progress progress;
    struct fault fault;
    progress_open(&progress, &deck);
    for (int entry = 0; entry < deck.sets; entry++) {
        assert_true(progress_answer(&progress, entry, ANSWER_MATCHED, FIRST_DAY, &fault));
        assert_true(progress_answer(&progress, entry, ANSWER_RECALLED, FIRST_DAY + 1, &fault));
    }
    progress_free(&progress);
    deck_free(&deck);
}

TEST(progress_follows_a_correction_in_its_own_file_or_one_that_has_moved)
{
    /* The text, and its steps in the same or a moved file, a renamed one, and another. */
    static const char *const cases[][4] = {
        {"bee,Biene\nKatse,cat\ndog,Hund\n", "011", "011", "011"},
        {"dog,der Hund\ncat,Katze\n", "11", "10", "00"},
        {"the dog,Hund\ncat,kaste\n", "11", "10", "00"},
        {"Dog,hund\ndoor,Tür\n", "11", "11", "00"},
        {"DOOR,TÜR\nfriend,amico\n", "11", "10", "00"},
        {"dog,chien\ncat,chat\n", "00", "00", "00"},
        {"Tisch,der\nKatze,die\n", "00", "00", "00"},
        {"dog,der Hund\ndog,ein Hund\n", "00", "00", "00"},
        {"dog,Hundert\nhotdog,Hund\n", "00", "00", "00"},
    };
    const char *words = "dog,Hund\ncat,Katse\nHund,der\ndoor,Tur\nfriend,amigo\n";
    learn("a.csv", words);
    for (int i = 0; i < LENGTH(cases); i++) {
        assert_string_equal(steps_of(home_write("a.csv", words), cases[i][0]), cases[i][1]);
        assert_string_equal(steps_of("/other/a.csv", cases[i][0]), cases[i][3]);
        remove(home_path("a.csv"));
        assert_string_equal(steps_of("/moved/a.csv", cases[i][0]), cases[i][1]);
        assert_string_equal(steps_of("/renamed.csv", cases[i][0]), cases[i][2]);
    }
}

TEST(progress_of_every_version_opens)
{
    home_write(STATE "progress", read_file("tests/samples/progress-1"));
    assert_string_equal(steps_of("/b", "A,a\nB,b\nA,a\n"), "20-1");
    home_write(STATE "progress", read_file("tests/samples/progress-2"));
    assert_string_equal(steps_of("/b", "A,a\nB,b\nC,c\nD,d\n"), "1002");
}

TEST(two_terminals_add_up_and_tidying_loses_nothing)
{
    struct deck deck = deck_of("/a", "dog,Hund\ncat,Katze\n");
    struct progress copies[2];
    struct fault fault;
    for (int i = 0; i < 2; i++)
        progress_open(&copies[i], &deck);
    for (int i = 0; i < 4000; i++)
        assert_true(progress_answer(&copies[i % 2], 0, ANSWER_MISMATCHED, FIRST_DAY, &fault));
    progress_tidy(&copies[0]);
    assert_int_equal(count_of(read_file(home_path(STATE "progress")), "\n"), 2);
    assert_true(progress_answer(&copies[1], 0, ANSWER_MATCHED, FIRST_DAY, &fault));
    for (int i = 0; i < 2; i++)
        assert_true(progress_answer(&copies[i], 0, ANSWER_RECALLED, FIRST_DAY + 1, &fault));
    assert_true(copies[1].recalls[0].misses == 4000 && copies[1].recalls[0].step == 1);
    assert_true(progress_answer(&copies[0], 0, ANSWER_FORGOTTEN, FIRST_DAY + 1, &fault));
    assert_true(progress_answer(&copies[1], 0, ANSWER_RECALLED, FIRST_DAY + 1, &fault));
    assert_true(copies[1].recalls[0].misses == 4001 && copies[1].recalls[0].step == 0);
    for (int i = 0; i < 2; i++)
        progress_free(&copies[i]);
    deck_free(&deck);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UNIT(after_a_fortnight_no_unlearnt_word_is_known_and_those_head_the_misses),
        UNIT(a_missed_set_returns_within_two_rounds_even_if_everything_is_missed),
        UNIT(only_recall_on_a_due_day_lengthens_the_interval_and_only_forgetting_resets_it),
        UNIT(the_day_changes_at_four_in_the_morning),
        UNIT(progress_follows_a_correction_in_its_own_file_or_one_that_has_moved),
        UNIT(progress_of_every_version_opens),
        UNIT(two_terminals_add_up_and_tidying_loses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
