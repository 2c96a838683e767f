#include "support/deals.h"

#include "computer/forgetful.h"
#include "concentration/computer/coach.h"
#include "concentration/computer/computer.h"
#include "concentration/computer/study.h"
#include "concentration/ui/words.h"

static struct study duel(struct rules rules, enum level one, enum level other, int games)
{
    struct study study;

    study_start(&study, &(struct setup){.rules = rules, .seats = 2, .levels = {one, other}}, 1);
    study_play(&study, games);
    study_free(&study);
    return study;
}

static double share(const struct study *study, enum result result)
{
    return (double)study->results[0][result] / (double)study->games;
}

static struct setup random_setup(struct rng *rng)
{
    struct setup setup = setup_for(1, 0);

    setup.rules.set_size = MIN_SET_SIZE + rng_below(rng, 3);
    setup.rules.sets = 1 + rng_below(rng, 16);
    setup.rules.match = (enum match)rng_below(rng, MATCH_COUNT);
    for (int seats = 1 + rng_below(rng, MAX_SEATS); seats > 0; seats--)
        setup_add_seat(&setup, (enum level)(LEVEL_EASY + rng_below(rng, LEVEL_COUNT - 1)), "");
    return setup;
}

/* The same game so far, replayed at a table where the unseen cards lie elsewhere. */
static struct dealer *with_unseen_cards_moved(const struct dealer *dealer, struct rng *rng)
{
    const struct view *view = &dealer->view;
    struct deal deal = dealer->deal;

    for (int swaps = 0; swaps < 4 * view->grid.cards; swaps++) {
        int one = rng_below(rng, view->grid.cards);
        int other = rng_below(rng, view->grid.cards);
        struct card card = deal.cards[one];
        if (!view->game.memory.seen_at[one] && !view->game.memory.seen_at[other]) {
            deal.cards[one] = deal.cards[other];
            deal.cards[other] = card;
        }
    }

    struct dealer *copy = dealer_open(&view->setup, &deal, dealer->seed, NULL, 0);
    for (int i = 0; i < view->pick_count; i++)
        pick(copy, view->picks[i].place);
    return copy;
}

/* The copy is a replay, so this also shows that a resumed computer has the same memories. */
TEST(changing_the_unseen_cards_never_changes_the_next_pick)
{
    for (uint64_t seed = 0; seed < 80; seed++) {
        struct rng rng = rng_open(seed, STREAM_STUDY);
        struct setup setup = random_setup(&rng);
        struct dealer *dealer = dealer_for(&setup, seed);

        for (int count = 0; !dealer->view.game.over && count < 60; count++) {
            struct dealer *copy = with_unseen_cards_moved(dealer, &rng);
            computer_pick(dealer, 0);
            computer_pick(copy, 0);
            assert_int_equal(copy->view.pick_count, count + 1);
            assert_int_equal(copy->view.picks[count].place, dealer->view.picks[count].place);
            dealer_free(copy);
        }
        dealer_free(dealer);
    }
}

TEST(every_mix_of_levels_and_a_blundering_person_finishes_with_legal_picks)
{
    for (uint64_t seed = 0; seed < 300; seed++) {
        struct rng rng = rng_open(seed, STREAM_STUDY);
        struct setup setup = random_setup(&rng);

        if (setup.seats > 1 && seed % 2)
            setup.levels[0] = LEVEL_PERSON;
        struct dealer *dealer = dealer_for(&setup, seed);
        const struct view *view = &dealer->view;
        while (!view->game.over) {
            int before = view->pick_count;
            if (setup.levels[view->game.seat] == LEVEL_PERSON) {
                dealer_pick(dealer, 0, rng_below(&rng, view->grid.cards), 0);
            } else {
                computer_pick(dealer, 0);
                assert_int_equal(view->pick_count, before + 1);
            }
            assert_in_range(before, 0, 100000);
        }
        dealer_free(dealer);
    }
}

TEST(each_level_wins_60_to_90_percent_of_decided_games_against_the_one_below)
{
    for (enum level level = LEVEL_MEDIUM; level < LEVEL_COUNT; level++) {
        struct study study =
            duel((struct rules){.sets = 12, .set_size = 2}, level, level - 1, 20000);
        assert_near(share(&study, RESULT_WIN) / (1 - share(&study, RESULT_DRAW)), 0.75, 0.15);
    }
}

TEST(forgetful_players_recall_recent_cards_best_and_stray_to_neighbours)
{
    int recalled[2] = {0};
    int neighbours = 0;
    int strangers = 0;

    for (uint64_t seed = 0; seed < 4000; seed++) {
        /* The twin of the card in hand lies at 2b and was shown 2 or 12 picks ago. */
        struct game game = {.cards = 24, .set_size = 2, .held = 1, .places = {[23] = PLACE_HELD}};
        game.memory =
            (struct memory){.picks = seed % 2 ? 13 : 3, .seen_at = {[7] = 1}, .newest = {8}};
        int place = forgetful_choose(LEVEL_MEDIUM, seed, &game);
        recalled[seed % 2] += place == 7;
        neighbours += place == 1 || place == 6 || place == 8 || place == 13;
        strangers += place == 4 || place == 11 || place == 16 || place == 21;
    }
    assert_true(recalled[0] > 2 * recalled[1]);
    assert_true(recalled[1] > 200);
    assert_true(neighbours > strangers * 5 / 4);
}

static struct solver solver;

/* So many pairs are left, with one card known of so many. */
static struct position position_with(int pairs, enum match match, int left, int known, int lead)
{
    struct game game;
    game_start(&game, &(struct setup){.rules = {.sets = pairs, .set_size = 2, .match = match},
                                      .seats = 2});
    for (int key = 0; key < pairs - left + known; key++)
        game.memory.shown[key] = key < known ? 1 : 2;
    game.sets_left = left;
    game.scores[0] = lead;
    assert_true(solver_take_on(&solver, &game));
    return odds_position(&solver.odds, &game);
}

TEST(the_solver_gives_the_known_value_of_opening)
{
    static const struct {
        int pairs;
        enum match match;
        double value;
    } known[] = {{8, MATCH_CARD, -0.005331},
                 {12, MATCH_CARD, -0.002639},
                 {26, MATCH_CARD, -0.000856},
                 {26, MATCH_VALUE, -0.001485}};
    for (int i = 0; i < LENGTH(known); i++)
        assert_near(solver_value(&solver, position_with(known[i].pairs, known[i].match,
                                                        known[i].pairs, 0, 0)),
                    known[i].value, 5e-7);
}

TEST(the_solver_gives_the_known_chances_of_each_second_card)
{
    static const struct {
        int left, known, lead;
        double unseen, missing;
    } known[] = {{4, 3, 0, 0.283333, 0.5},
                 {8, 5, 0, 0.425368, 0.494805},
                 {12, 7, 0, 0.446526, 0.497215},
                 {7, 5, 1, 0.534392, 0.503968}};
    for (int i = 0; i < LENGTH(known); i++) {
        struct position position =
            position_with(12, MATCH_CARD, known[i].left, known[i].known, known[i].lead);
        position.held = 1;
        assert_near((1 + solver_value_of_unseen(&solver, position)) / 2, known[i].unseen, 5e-7);
        assert_near((1 + solver_value_of_missing(&solver, position)) / 2, known[i].missing, 5e-7);
    }
}

TEST(master_beats_perfect_as_often_as_theory_says)
{
    struct study pairs =
        duel((struct rules){.sets = 12, .set_size = 2}, LEVEL_MASTER, LEVEL_PERFECT, 60000);
    struct study triples =
        duel((struct rules){.sets = 17, .set_size = 3}, LEVEL_MASTER, LEVEL_PERFECT, 30000);

    assert_near(share(&pairs, RESULT_WIN), 0.5866, 0.008);
    assert_near(share(&pairs, RESULT_DRAW), 0.0818, 0.005);
    struct study pack = duel((struct rules){.sets = 26, .set_size = 2, .match = MATCH_VALUE},
                             LEVEL_MASTER, LEVEL_PERFECT, 30000);
    assert_near(share(&pack, RESULT_WIN), 0.6436, 0.01);
    assert_near(share(&pack, RESULT_LOSS), 0.2792, 0.01);
    assert_near(share(&triples, RESULT_WIN), 0.659, 0.01);
}

TEST(where_nothing_is_solved_master_plays_as_perfect_does)
{
    struct rules unsolved[] = {{.sets = 14, .set_size = 4},
                               {.sets = 27, .set_size = 2, .match = MATCH_VALUE}};

    for (int i = 0; i < LENGTH(unsolved); i++)
        assert_int_equal(
            duel(unsolved[i], LEVEL_MASTER, LEVEL_PERFECT, 500).results[0][RESULT_WIN],
            duel(unsolved[i], LEVEL_PERFECT, LEVEL_PERFECT, 500).results[0][RESULT_WIN]);
}

TEST(once_the_result_is_settled_master_just_finishes)
{
    assert_int_equal(solver_opening(&solver, position_with(12, MATCH_CARD, 5, 4, 1)), SOLVER_PASS);
    struct position ahead = position_with(12, MATCH_CARD, 3, 3, 5);
    assert_int_equal(solver_opening(&solver, ahead), 0);
    ahead.held = 1;
    assert_true(solver_presses_on(&solver, ahead));
}

static void check_coach(const struct view *view, const struct coach *coach)
{
    double total = coach->verdicts[0].before;
    for (int seat = 0; seat < view->setup.seats; seat++) {
        for (int cause = 0; cause < CAUSE_COUNT; cause++)
            total += coach->parts[seat][cause];
        if (view->setup.levels[seat] >= LEVEL_PERFECT)
            assert_near(coach->parts[seat][CAUSE_MEMORY], 0, 1e-9);
        if (view->setup.levels[seat] == LEVEL_MASTER)
            assert_near(coach->parts[seat][CAUSE_CHOICE], 0, 1e-9);
    }
    assert_near(total,
                view->setup.seats == 1 ? view->game.turns : 1 - 0.5 * game_result(&view->game, 0),
                1e-9);
    for (int i = 1; i < coach->costly_count; i++)
        assert_true(coach_cost(coach, view, coach->costly[i]) <=
                    coach_cost(coach, view, coach->costly[i - 1]));
}

TEST(the_coachs_parts_add_up_to_the_result_and_masters_choices_cost_nothing)
{
    struct coach coach = {0};
    for (uint64_t seed = 0; seed < 400; seed++) {
        struct rng rng = rng_open(seed, STREAM_STUDY);
        struct setup setup = random_setup(&rng);
        setup.seats = 1 + (seed % 4 > 0);
        setup.rules.sets = smaller(setup.rules.sets + (int)(seed % 8), 52 / setup.rules.set_size);
        setup.levels[1] = LEVEL_MASTER;
        setup.opener = (int)(seed % 2) % setup.seats;
        struct dealer *dealer = dealer_for(&setup, seed);
        while (!dealer->view.game.over)
            computer_pick(dealer, 0);
        coach_review(&coach, &dealer->view, &solver);
        check_coach(&dealer->view, &coach);
        dealer_free(dealer);
    }
    coach_free(&coach);
}

/* Plays a turn as someone would who read the tip and forgot nothing. */
static void follow_the_tip(struct dealer *dealer)
{
    const struct game *game = &dealer->view.game;
    struct phrase tip = game->memory.whole ? (struct phrase){""} : words_tip(coach_tip(game));
    bool known[] = {strstr(tip.text, "two known cards"), strstr(tip.text, "a known one")};
    known[1] |= known[0];
    for (int card = 0; card < 2; card++) {
        int place = computer_choose(LEVEL_PERFECT, 0, game, NULL);
        if (known[card] && game->memory.seen_at[place] == 0)
            for (place = 0; !game->memory.seen_at[place] || game->places[place] != PLACE_DOWN;)
                place++;
        pick(dealer, place);
    }
}

TEST(a_perfect_memory_that_follows_the_printed_rule_takes_46_percent_from_master)
{
    struct setup setup = setup_for(12, 1);
    int results[RESULT_COUNT] = {0};
    setup_add_seat(&setup, LEVEL_MASTER, "");
    for (uint64_t seed = 0; seed < 20000; seed++) {
        setup.opener = (int)(seed % 2);
        struct dealer *dealer = dealer_for(&setup, seed);
        while (!dealer->view.game.over)
            if (dealer->view.game.seat == 0)
                follow_the_tip(dealer);
            else
                computer_pick(dealer, 0);
        results[game_result(&dealer->view.game, 0)]++;
        dealer_free(dealer);
    }
    assert_near((double)results[RESULT_WIN] / (results[RESULT_WIN] + results[RESULT_LOSS]), 0.46,
                0.012);
}

TEST(the_advice_is_the_rule_where_that_is_best_and_says_so_where_it_is_not)
{
    struct setup setup = setup_for(12, 0);
    struct coach coach = {0};
    int tips = 0;
    int exceptions = 0;
    setup_add_seat(&setup, LEVEL_PERFECT, "");
    setup_add_seat(&setup, LEVEL_PERFECT, "");
    for (uint64_t seed = 0; seed < 300; seed++) {
        struct dealer *dealer = dealer_for(&setup, seed);
        const struct view *view = &dealer->view;
        while (!view->game.over)
            computer_pick(dealer, 0);
        coach_review(&coach, view, &solver);
        for (int i = 0; i < view->pick_count; i++) {
            /* These players always turn a new card, so only a known one can be better. */
            struct phrase advice = words_advice(view, &coach, i);
            enum plan plan = coach.verdicts[i].tip.plan;
            if (!*advice.text || plan == PLAN_NONE)
                continue;
            bool by_rule = plan == PLAN_PASS || (plan == PLAN_ONE_NEW && i % 2 == 1);
            assert_contains(advice.text, by_rule ? words_tip(coach.verdicts[i].tip).text
                                                 : "breaks the rule here: turn a known card");
            ++*(by_rule ? &tips : &exceptions);
        }
        dealer_free(dealer);
    }
    assert_in_range(exceptions, 1, tips / 2);
    coach_free(&coach);
}

TEST(a_round_of_passes_ends_a_game_of_computers_but_never_one_between_people)
{
    struct setup setup = setup_for(12, 0);
    struct dealer *dealer = NULL;

    setup_add_seat(&setup, LEVEL_MASTER, "");
    setup_add_seat(&setup, LEVEL_MASTER, "");
    for (uint64_t seed = 0; !dealer || dealer->view.game.sets_left == 0; seed++) {
        assert_in_range(seed, 0, 50);
        dealer_free(dealer);
        dealer = dealer_for(&setup, seed);
        while (!dealer->view.game.over)
            computer_pick(dealer, 0);
    }
    int count = dealer->view.pick_count;
    assert_int_equal(dealer->view.picks[count - 1].remark, REMARK_PASS);
    assert_int_equal(dealer->view.picks[count - 3].remark, REMARK_PASS);

    setup.levels[0] = setup.levels[1] = LEVEL_PERSON;
    struct dealer *with_person = dealer_for(&setup, dealer->seed);
    for (int i = 0; i < count + 40; i++)
        pick(with_person, dealer->view.picks[i < count ? i : count - 4 + (i - count) % 4].place);
    assert_false(with_person->view.game.over);
    dealer_free(with_person);
    dealer_free(dealer);
}

TEST(a_game_without_master_never_touches_the_solver)
{
    struct study study;
    study_start(&study,
                &(struct setup){.rules = {.sets = 12, .set_size = 2},
                                .seats = 2,
                                .levels = {LEVEL_PERFECT, LEVEL_HARD}},
                1);
    study_play(&study, 10);
    assert_null(study.solver.values);
    study_free(&study);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(changing_the_unseen_cards_never_changes_the_next_pick),
        cmocka_unit_test(every_mix_of_levels_and_a_blundering_person_finishes_with_legal_picks),
        cmocka_unit_test(each_level_wins_60_to_90_percent_of_decided_games_against_the_one_below),
        cmocka_unit_test(forgetful_players_recall_recent_cards_best_and_stray_to_neighbours),
        cmocka_unit_test(the_solver_gives_the_known_value_of_opening),
        cmocka_unit_test(the_solver_gives_the_known_chances_of_each_second_card),
        cmocka_unit_test(master_beats_perfect_as_often_as_theory_says),
        cmocka_unit_test(where_nothing_is_solved_master_plays_as_perfect_does),
        cmocka_unit_test(once_the_result_is_settled_master_just_finishes),
        cmocka_unit_test(the_coachs_parts_add_up_to_the_result_and_masters_choices_cost_nothing),
        cmocka_unit_test(
            a_perfect_memory_that_follows_the_printed_rule_takes_46_percent_from_master),
        cmocka_unit_test(the_advice_is_the_rule_where_that_is_best_and_says_so_where_it_is_not),
        cmocka_unit_test(a_round_of_passes_ends_a_game_of_computers_but_never_one_between_people),
        cmocka_unit_test(a_game_without_master_never_touches_the_solver),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
