#include "support/deals.h"
#include "support/home.h"

#include "concentration/decks/word_list.h"
#include "concentration/store/progress.h"

enum { WORDS = 60, STUBBORN = 5, FIRST_DAY = 20820, ROUNDS_A_DAY = 14 };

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
    char text[2048] = "";
    for (int i = 0; i < WORDS; i++)
        text_append(text, sizeof text, "cue %d,reply %d\n", i, i);
    return deck_of("/words", text);
}

static bool is_stubborn(int entry)
{
    return entry % (WORDS / STUBBORN) == 3;
}

static int place_of(const struct dealer *dealer, int key, int side)
{
    int place = 0;
    while (dealer->deal.cards[place].key != key || dealer->deal.cards[place].side != side)
        place++;
    return place;
}

static void answer(struct dealer *dealer, int one, int other, const int entries[],
                   struct recall recalls[], int day)
{
    pick(dealer, place_of(dealer, one, 0));
    pick(dealer, place_of(dealer, other, 1));
    for (int key = 0; key < dealer->view.setup.rules.sets; key++)
        schedule_answer(&recalls[entries[key]], schedule_judge(&dealer->view, key), day);
}

/* Each stubborn word is first paired with the next such word in the round, or else with any other.
 */
static void play_round(const struct deck *deck, const int entries[], struct recall recalls[],
                       int day, uint64_t seed)
{
    struct setup setup = setup_for(DEFAULT_ROUND_SETS, 1);
    struct deal deal;
    setup.way = way_named("learn");
    deck_deal_these(deck, &setup.rules, entries, seed, &deal);
    struct dealer *dealer = dealer_open(&setup, &deal, seed, NULL, 0);
    for (int key = 0; key < DEFAULT_ROUND_SETS; key++) {
        int other = (int)(seed % 5) + 1;
        for (int step = 1; step < DEFAULT_ROUND_SETS; step++)
            other = is_stubborn(entries[cycle(key, step, DEFAULT_ROUND_SETS)]) ? step : other;
        if (is_stubborn(entries[key]))
            answer(dealer, key, cycle(key, other, DEFAULT_ROUND_SETS), entries, recalls, day);
    }
    for (int i = 0; i < DEFAULT_ROUND_SETS; i++) {
        int key = cycle(i, (int)(seed % DEFAULT_ROUND_SETS), DEFAULT_ROUND_SETS);
        answer(dealer, key, key, entries, recalls, day);
    }
    dealer_free(dealer);
}

TEST(over_a_month_stubborn_words_come_most_every_word_is_met_and_the_load_falls)
{
    struct deck deck = numbered_words();
    struct recall recalls[WORDS] = {0};
    int seen[WORDS] = {0};
    int weekly_load[5] = {0};
    uint64_t seed = 0;
    for (int day = 0; day < 28; day++) {
        int entries[MAX_SETS];
        int count = 0;
        struct lesson lesson = schedule_sum_up(recalls, WORDS, FIRST_DAY + day);
        weekly_load[day / 7] += lesson.due + lesson.unmet;
        for (int round = 0;
             round < ROUNDS_A_DAY && (round == 0 || lesson.due + lesson.unmet > STUBBORN);
             round++) {
            schedule_choose(&deck, recalls, FIRST_DAY + day, DEFAULT_ROUND_SETS, ++seed, entries,
                            &count);
            play_round(&deck, entries, recalls, FIRST_DAY + day, seed);
            for (int key = 0; key < count; key++)
                seen[entries[key]]++;
            lesson = schedule_sum_up(recalls, WORDS, FIRST_DAY + day);
        }
    }
    int worst[MOST_MISSED];
    assert_int_equal(schedule_most_missed(recalls, WORDS, worst), MOST_MISSED);
    for (int entry = 0; entry < WORDS; entry++) {
        assert_true(seen[entry] > 0 && is_stubborn(worst[entry % MOST_MISSED]));
        for (int i = 0; i < MOST_MISSED && !is_stubborn(entry); i++)
            assert_true(seen[worst[i]] > seen[entry]);
    }
    assert_true(weekly_load[3] < weekly_load[1] && 2 * weekly_load[1] < weekly_load[0]);
    deck_free(&deck);
}

TEST(a_missed_set_returns_within_two_rounds_even_if_everything_is_missed)
{
    struct deck deck = numbered_words();
    struct recall recalls[WORDS] = {0};
    int missed_in[WORDS] = {0};
    int entries[MAX_SETS];
    int count = 0;
    for (int round = 1; round < 30; round++) {
        schedule_choose(&deck, recalls, FIRST_DAY, DEFAULT_ROUND_SETS, 1, entries, &count);
        for (int key = 0; key < count; key++) {
            assert_true(round > 1 || entries[key] == key);
            schedule_answer(&recalls[entries[key]], ANSWER_WRONG, FIRST_DAY);
            missed_in[entries[key]] = round;
        }
        for (int entry = 0; entry < WORDS; entry++)
            assert_true(missed_in[entry] == 0 || round - missed_in[entry] < 2);
    }
    deck_free(&deck);
}

TEST(only_a_success_on_a_later_day_lengthens_the_interval_and_a_miss_resets_it)
{
    static const int steps[][3] = {{0, ANSWER_RIGHT, 1}, {0, ANSWER_RIGHT, 1},
                                   {1, ANSWER_RIGHT, 3}, {4, ANSWER_RIGHT, 7},
                                   {5, ANSWER_WRONG, 0}, {5, ANSWER_RIGHT, 1}};
    struct recall recall = {0};
    for (int i = 0; i < LENGTH(steps); i++) {
        schedule_answer(&recall, (enum answer)steps[i][1], FIRST_DAY + steps[i][0]);
        assert_int_equal(schedule_sum_up(&recall, 1, FIRST_DAY + steps[i][0]).days_to_wait,
                         steps[i][2]);
    }
}

/* The steps of a deck's sets as a new process finds them: "102". */
static const char *steps_of(const char *name, const char *text)
{
    struct deck deck = deck_of(name, text);
    struct progress progress;
    char steps[16] = "";
    progress_open(&progress, &deck, (int[]){0, 1, 2, 3});
    assert_true(progress_refresh(&progress, &(struct fault){0}));
    for (int entry = 0; entry < deck.sets; entry++)
        text_append(steps, sizeof steps, "%d", progress.recalls[entry].step);
    progress_free(&progress);
    deck_free(&deck);
    return format("%s", steps);
}

TEST(progress_follows_the_faces_and_two_copies_add_up_and_tidying_loses_nothing)
{
    struct deck deck = deck_of("/a", "dog,Hund\ncat,Katse\n");
    struct progress copies[2];
    home_make();
    for (int i = 0; i < 2; i++)
        progress_open(&copies[i], &deck, (int[]){0, 1, 2, 3});
    for (int i = 0; i < 4000; i++)
        assert_true(
            progress_answer(&copies[i % 2], 0, ANSWER_WRONG, FIRST_DAY, &(struct fault){0}));
    progress_tidy(&copies[0]);
    assert_int_equal(count_of(read_file(home_path(STATE "progress")), "\n"), 2);
    for (int day = 0; day < 3; day++)
        assert_true(progress_answer(&copies[day % 2], day > 0, ANSWER_RIGHT, FIRST_DAY + day,
                                    &(struct fault){0}));
    assert_int_equal(copies[1].recalls[0].misses, 4000);

    assert_string_equal(steps_of("/moved", "bee,Biene\nKatse,cat\ndog,Hund\n"), "021");
    assert_string_equal(steps_of("/a", "dog,Hund\ncat,Katze\ndog,Köter\n"), "120");
    assert_string_equal(steps_of("/french", "dog,chien\ncat,chat\n"), "00");
    home_write(STATE "progress", read_file("tests/samples/progress-1"));
    assert_string_equal(steps_of("/b", "A,a\nB,b\nA,a\n"), "20-1");
    for (int i = 0; i < 2; i++)
        progress_free(&copies[i]);
    deck_free(&deck);
    home_remove();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            over_a_month_stubborn_words_come_most_every_word_is_met_and_the_load_falls),
        cmocka_unit_test(a_missed_set_returns_within_two_rounds_even_if_everything_is_missed),
        cmocka_unit_test(only_a_success_on_a_later_day_lengthens_the_interval_and_a_miss_resets_it),
        cmocka_unit_test(
            progress_follows_the_faces_and_two_copies_add_up_and_tidying_loses_nothing),
    };
    use_utf8();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
