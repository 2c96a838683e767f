#include "concentration/computer/study.h"

#include "support/check.h"

#include "concentration/computer/exact.h"

TEST(the_recurrence_gives_the_known_means_and_ranges)
{
    static const struct {
        int sets, set_size;
        double mean;
        int longest;
    } known[] = {
        {1, 2, 1, 1},
        {2, 2, 8.0 / 3, 3},
        {3, 2, 13.0 / 3, 5},
        {4, 2, 622.0 / 105, 7},
        {8, 2, 12.392984793, 15},
        {12, 2, 18.849790541, 23},
        {26, 2, 41.443523610, 51},
        {52, 2, 83.400641128, 103},
        {2, 3, 17.0 / 5, 4},
        {3, 3, 311.0 / 56, 7},
        {4, 3, 7.701883117, 9},
        {8, 3, 16.246080557, 19},
        {12, 3, 24.774000892, 29},
    };

    for (int i = 0; i < LENGTH(known); i++) {
        struct rules rules = {.sets = known[i].sets, .set_size = known[i].set_size};
        struct study study;

        study_start(&study, &(struct setup){.rules = rules, .seats = 1, .levels = {LEVEL_PERFECT}},
                    0);
        study_play(&study, 1);
        study_sum_up(&study);
        struct lengths exact = study.exact;
        assert_near(exact.mean, known[i].mean, 1e-9);
        assert_near(study_par(&rules, &study.solver), known[i].mean, 1e-9);
        assert_int_equal(exact.shortest, known[i].sets);
        assert_int_equal(exact.longest, known[i].longest);
        if (known[i].sets == 26)
            assert_near(exact.deviation, 1.0783, 5e-5);
        study_free(&study);
    }
}

TEST(simulation_agrees_with_the_recurrence_for_every_set_size_and_for_part_of_a_pack)
{
    static const int games[][2] = {{9, 2}, {9, 3}, {9, 4}, {14, 2}, {19, 2}, {16, 3}};
    for (int i = 0; i < LENGTH(games); i++) {
        struct rules rules = {.sets = games[i][0], .set_size = games[i][1], .match = MATCH_VALUE};
        struct study study;

        study_start(&study, &(struct setup){.rules = rules, .seats = 1, .levels = {LEVEL_PERFECT}},
                    5);
        study_play(&study, 40000);
        study_sum_up(&study);
        for (int turns = 0; turns < EXACT_LENGTHS; turns++)
            assert_near(lengths_chance(&study.simulated, turns, 1),
                        lengths_chance(&study.exact, turns, 1), 0.01);
        study_free(&study);
    }
}

TEST(one_pack_by_value_has_its_known_mean_and_larger_games_are_simulated)
{
    struct rules pack = {.sets = 26, .set_size = 2, .match = MATCH_VALUE};
    struct solver solver = {0};
    double chances[EXACT_LENGTHS];
    double mean = 0;
    assert_true(exact_distribution(&pack, chances));
    for (int turns = 0; turns < EXACT_LENGTHS; turns++)
        mean += turns * chances[turns];
    assert_near(mean, 41.699799481, 1e-9);
    assert_near(study_par(&pack, &solver), 41.699799481, 1e-9);
    pack.sets = 27;
    assert_false(exact_distribution(&pack, chances));
    assert_near(study_par(&pack, &solver), 43.2, 0.5);
    solver_free(&solver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_recurrence_gives_the_known_means_and_ranges),
        cmocka_unit_test(
            simulation_agrees_with_the_recurrence_for_every_set_size_and_for_part_of_a_pack),
        cmocka_unit_test(one_pack_by_value_has_its_known_mean_and_larger_games_are_simulated),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
