#include "concentration/store/history.h"

#include "support/deals.h"
#include "support/home.h"

#include "concentration/base/system.h"
#include "concentration/store/daily.h"
#include "concentration/store/deck_settings.h"
#include "concentration/store/recent.h"
#include "concentration/store/record_file.h"
#include "store/save_format.h"

#include <unistd.h>

TEST(the_samples_of_the_present_formats_open_whole)
{
    struct scores scores = {0};
    home_write(STATE "records", read_file("tests/samples/records-3"));
    assert_true(history_load_scores(&scores, NULL, &(struct fault){0}));
    assert_true(scores.count == 2 && scores.records[0].ladder.turns == 14 && !scores.damaged_line);
    scores_free(&scores);
    home_write(STATE "records", read_file("tests/samples/records-2"));
    home_write(STATE "history", read_file("tests/samples/history-1"));
    assert_true(history_load_scores(&scores, NULL, &(struct fault){0}));
    assert_int_equal(scores.count, 2);
    assert_int_equal(scores.records[0].ladder.turns, 14);
    assert_int_equal(scores.records[1].games, 6);
    assert_int_equal(scores.trend_count, 4);
    assert_near(scores.trends[0].over_par.values[0], 2.2, 1e-5);
    assert_string_equal(scores.trends[2].name, "Zoë");
    assert_true(scores.trends[2].alone && scores.trends[2].slips.games == 1);
    assert_memory_equal(scores.trends[3].results, ((int[]){1, 1, 1}), sizeof(int[RESULT_COUNT]));
    assert_int_equal(scores.rivalry_count, 1);
    assert_memory_equal(scores.rivalries[0].results, ((int[]){0, 1, 1}),
                        sizeof scores.rivalries[0].results);
    scores_free(&scores);

    char *text = strdup(read_file("tests/samples/save-2.game"));
    struct dealer *dealer = save_format_read(text, "f", 0, &(size_t){0}, &(struct fault){0});
    assert_int_equal(dealer->view.setup.numbers[0], 2);
    dealer_free(dealer);
    free(text);
}

TEST(a_curve_is_the_means_of_equal_runs_of_games)
{
    struct scores scores = {0};
    struct buffer text = {0};
    for (int i = 0; i < 10 * 24; i++)
        buffer_format(&text,
                      "2027-01-02 1 20 188 fresh\tperson 12 %d \trules 12 2 card cards cards\n", i);
    home_write(STATE "history", text.bytes);
    assert_true(history_load_scores(&scores, NULL, &(struct fault){0}));
    assert_near(curve_mean(&scores.trends[0].slips, 0, 2), 59.5, 1e-2);
    assert_near(curve_mean(&scores.trends[0].slips, 1, 2), 179.5, 1e-2);
    for (int i = 0; i < 24; i++)
        assert_near(curve_mean(&scores.trends[0].slips, i, 24), 10 * i + 4.5, 1e-3);
    scores_free(&scores);
    buffer_free(&text);
}

static bool play_daily(int day)
{
    struct setup setup = setup_for(4, 1);
    if (daily_advance(day, DAILY_BEGUN) != DAILY_UNTRIED)
        return false;
    struct dealer *dealer = dealer_for(&setup, 1);
    miss_with_each_twin(dealer, 2);
    finish_game(dealer);
    struct daily result = daily_result(&dealer->view, day);
    assert_true(daily_keep(&result, &(struct fault){0}));
    dealer_free(dealer);
    return true;
}

TEST(the_streak_follows_a_calendar_with_flights_midnights_and_wrong_clocks)
{
    static const struct {
        const char *zone;
        int hour; /* in UTC, from the start of 2027-01-02 */
        bool counts;
        int streak;
    } diary[] = {
        {"UTC0", 23, true, 1},        {"UTC0", 24, true, 2},         {"UTC0", 47, false, 2},
        {"UTC0", 24 * 1100, true, 1},                           /* a clock three years ahead */
        {"UTC0", 60, true, 3},        {"NZDT-13", 84, true, 1}, /* east over a midnight, so that a
                                                                   day is skipped ... */
        {"HST10", 93, true, 5}, /* ... and west over the date line, to play it after all */
        {"HST10", 110, false, 5},     {"UTC0", -24 * 9000, true, 1}, /* a clock that has lost its
                                                                        battery */
        {"UTC0", 130, true, 6},       {"UTC0", 180, true, 1},
    };
    for (int i = 0; i < LENGTH(diary); i++) {
        setenv("TZ", diary[i].zone, true);
        int today = system_day_of(INT64_C(3600) * (20820 * 24 + diary[i].hour));
        assert_int_equal(play_daily(today), diary[i].counts);
        assert_int_equal(daily_look_up(today).streak, diary[i].streak);
    }
    assert_int_equal(daily_look_up(20829).streak, 0);
    assert_int_equal(daily_look_up(20821).stage, DAILY_FINISHED);
    assert_string_equal(daily_look_up(20821).marks, "-x++++");
    assert_int_equal(daily_seed(20820), 658548851);
}

TEST(the_samples_of_the_small_files_open_whole)
{
    struct deck_settings settings = {0};
    struct recent recent;

    home_write(STATE "daily", read_file("tests/samples/daily-1"));
    assert_int_equal(daily_look_up(20819).stage, DAILY_FINISHED);
    assert_int_equal(daily_look_up(20819).time, 65200);
    assert_int_equal(daily_look_up(20820).stage, DAILY_BEGUN);
    assert_true(daily_keep(&(struct daily){.day = 20820, .turns = 12}, &(struct fault){0}));
    assert_int_equal(daily_look_up(20820).streak, 6);
    assert_int_equal(home_count(STATE "daily.damaged*"), 0);
    home_write(STATE "daily", read_file("tests/samples/daily-2"));
    assert_int_equal(daily_look_up(20820).streak, 2);
    assert_int_equal(daily_look_up(20821).stage, DAILY_SHOWN);

    home_write(STATE "choices", read_file("tests/samples/choices-1"));
    assert_true(deck_settings_keep("/other", &settings, 2));
    assert_int_equal(deck_settings_find("/other", &settings), 2);
    assert_int_equal(deck_settings_find("/home/zoë/my words.csv", &settings), 3);
    assert_true(settings.header == HEADER_YES);
    assert_string_equal(settings.columns, "1,3");
    assert_string_equal(settings.separator, " - ");

    home_write(STATE "recent", read_file("tests/samples/recent-1"));
    recent_load(&recent);
    assert_string_equal(recent.names[1], "Zoë");
    assert_string_equal(recent.decks[1], "/home/zoë/holiday");
}

TEST(a_history_too_large_to_read_still_takes_a_result)
{
    struct setup setup = setup_for(4, 1);
    struct dealer *dealer = dealer_for(&setup, 1);
    struct scores scores = {0};
    struct fault fault;

    finish_game(dealer);
    home_write(STATE "history", "concentration-history 1\n");
    assert_int_equal(truncate(home_path(STATE "history"), (off_t)257 << 20), 0);
    assert_true(
        history_add(&(struct finished_game){.view = &dealer->view, .id = "a"}, false, &fault));
    assert_false(history_load_scores(&scores, NULL, &fault));
    assert_contains(fault.text, "limit of 256 MiB");
    dealer_free(dealer);
}

TEST(a_line_of_64_kibibytes_is_damage)
{
    struct buffer text = {0};
    struct recent recent;

    buffer_format(&text, "concentration-recent 1\ndeck /%65536s\ndeck /a\n", "");
    home_write(STATE "recent", text.bytes);
    recent_load(&recent);
    assert_string_equal(recent.decks[0], "/a");
    buffer_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UNIT(the_samples_of_the_present_formats_open_whole),
        UNIT(a_curve_is_the_means_of_equal_runs_of_games),
        cmocka_unit_test(the_streak_follows_a_calendar_with_flights_midnights_and_wrong_clocks),
        cmocka_unit_test(the_samples_of_the_small_files_open_whole),
        UNIT(a_history_too_large_to_read_still_takes_a_result),
        UNIT(a_line_of_64_kibibytes_is_damage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
