#include "concentration/store/history.h"

#include "support/deals.h"
#include "support/home.h"

#include "concentration/game/ladder.h"
#include "concentration/store/daily.h"
#include "concentration/store/record_file.h"
#include "store/save_format.h"

static void finish(struct dealer *dealer)
{
    for (int place = 0; !dealer->view.game.over; place++) {
        if (dealer->view.game.places[place] == PLACE_DOWN) {
            pick(dealer, place);
            pick(dealer, twin_of(dealer, place));
        }
    }
}

/* The first time is bad luck, and each time after it a slip. */
static void miss_with_each_twin(struct dealer *dealer, int times)
{
    int twin = twin_of(dealer, 0);
    for (int i = 0; i < times; i++) {
        pick(dealer, i % 2 ? twin : 0);
        pick(dealer, stranger_to(dealer, 0));
    }
}

TEST(on_the_ladder_only_a_slip_costs_a_life_and_a_clean_board_gives_one_back)
{
    static const int cases[][4] = {
        {3, 1, 3, 4}, {2, 1, 3, 4}, {3, 2, 2, 4}, {3, 4, 0, 3}, {1, 2, 0, 3}};
    for (int i = 0; i < LENGTH(cases); i++) {
        struct setup setup = setup_for(4, 1);
        setup.style = STYLE_LADDER;
        setup.ladder = (struct ladder){.lives = cases[i][0], .cleared = 3, .top = 52};
        struct dealer *dealer = dealer_for(&setup, 1);
        miss_with_each_twin(dealer, cases[i][1]);
        finish(dealer);
        assert_int_equal(ladder_with(&dealer->view).lives, cases[i][2]);
        assert_int_equal(ladder_with(&dealer->view).cleared, cases[i][3]);
        assert_int_equal(ladder_goes_on(&dealer->view), cases[i][2] > 0);
        dealer_free(dealer);
    }
    assert_int_equal(ladder_next_sets((struct ladder){.top = 52}), 2);
    assert_int_equal(ladder_next_sets((struct ladder){.cleared = 46, .top = 52}), 52);
    assert_int_equal(ladder_next_sets((struct ladder){.cleared = 26, .top = 28}), 28);
}

TEST(a_streak_grows_by_the_day_and_only_one_attempt_counts)
{
    static const int days[][2] = {{100, 1}, {101, 2}, {102, 3}, {104, 1}};
    home_make();
    for (int i = 0; i < LENGTH(days); i++) {
        struct setup setup = setup_for(4, 1);
        struct daily before = daily_latest();
        setup.day = days[i][0];
        struct dealer *dealer = dealer_for(&setup, 1);
        assert_true(daily_claim(setup.day));
        assert_false(daily_claim(setup.day));
        miss_with_each_twin(dealer, 2);
        finish(dealer);
        struct daily result = daily_result(&dealer->view, &before);
        assert_true(daily_keep(&result, &(struct fault){0}));
        assert_int_equal(daily_latest().streak, days[i][1]);
        assert_string_equal(daily_latest().marks, "-x++++");
        dealer_free(dealer);
    }
    assert_int_equal(daily_seed(20820), 658548851);
    home_remove();
}

TEST(the_samples_of_the_present_formats_open_whole)
{
    struct scores scores = {0};
    home_make();
    home_write(STATE "records", read_file("tests/samples/records-2"));
    home_write(STATE "history", read_file("tests/samples/history-1"));
    assert_true(history_load_scores(&scores, &(struct fault){0}));
    assert_int_equal(scores.count, 2);
    assert_int_equal(scores.records[0].ladder.turns, 14);
    assert_int_equal(scores.records[1].games, 6);
    assert_int_equal(scores.records[1].slips.games, 3);
    assert_near(scores.records[1].over_par.points[1], 2.2, 1e-5);
    assert_int_equal(scores.rivalry_count, 1);
    assert_memory_equal(scores.rivalries[0].results, ((int[]){0, 1, 1}),
                        sizeof scores.rivalries[0].results);
    scores_free(&scores);
    home_remove();

    char *text = strdup(read_file("tests/samples/save-2.game"));
    struct dealer *dealer = save_format_read(text, "f", 0, &(size_t){0}, &(struct fault){0});
    assert_int_equal(ladder_with(&dealer->view).lives, 2);
    dealer_free(dealer);
    free(text);
}

TEST(a_curve_is_the_means_of_equal_runs_of_games)
{
    struct scores scores = {0};
    struct buffer text = {0};
    for (int i = 0; i < 10 * CURVE_POINTS; i++)
        buffer_format(&text,
                      "2027-01-02 1 20 188 fresh\tperson 12 %d \trules 12 2 card cards cards\n", i);
    history_parse(&scores, text.bytes, text.length);
    for (int i = 0; i < CURVE_POINTS; i++)
        assert_near(scores.records[0].slips.points[i], 10 * i + 4.5, 1e-3);
    scores_free(&scores);
    buffer_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_the_ladder_only_a_slip_costs_a_life_and_a_clean_board_gives_one_back),
        cmocka_unit_test(a_streak_grows_by_the_day_and_only_one_attempt_counts),
        cmocka_unit_test(the_samples_of_the_present_formats_open_whole),
        cmocka_unit_test(a_curve_is_the_means_of_equal_runs_of_games),
    };
    use_utf8();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
