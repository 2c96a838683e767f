#include "support/deals.h"

TEST(a_match_scores_and_earns_another_turn)
{
    struct setup setup = setup_for(4, 2);
    struct dealer *dealer = dealer_for(&setup, 1);

    pick(dealer, 0);
    pick(dealer, twin_of(dealer, 0));
    assert_int_equal(dealer->view.game.scores[0], 1);
    assert_int_equal(dealer->view.game.seat, 0);
    assert_int_equal(dealer->view.game.turns, 1);
    assert_int_equal(dealer_pick(dealer, 0, 0, 0), REFUSAL_EMPTY);
    dealer_free(dealer);
}

TEST(missed_cards_stay_up_until_the_next_pick_which_may_be_one_of_them)
{
    struct setup setup = setup_for(4, 2);
    struct dealer *dealer = dealer_for(&setup, 1);
    int other = stranger_to(dealer, 0);

    pick(dealer, 0);
    pick(dealer, other);
    assert_int_equal(dealer->view.game.seat, 1);
    assert_non_null(view_face(&dealer->view, 0));
    pick(dealer, other);
    assert_null(view_face(&dealer->view, 0));
    assert_non_null(view_face(&dealer->view, other));
    assert_int_equal(dealer->view.game.held, 1);
    dealer_free(dealer);
}

TEST(the_first_card_that_does_not_match_ends_a_turn_of_fours)
{
    struct setup setup = setup_for(3, 2);

    setup.rules.set_size = 4;
    struct dealer *dealer = dealer_for(&setup, 1);
    pick(dealer, 0);
    pick(dealer, twin_of(dealer, 0));
    assert_int_equal(dealer->view.game.turns, 0);
    pick(dealer, stranger_to(dealer, 0));
    assert_int_equal(dealer->view.game.turns, 1);
    assert_int_equal(dealer->view.game.seat, 1);
    dealer_free(dealer);
}

TEST(a_refused_pick_costs_nothing_and_no_card_matches_itself)
{
    struct setup setup = setup_for(4, 2);
    struct dealer *dealer = dealer_for(&setup, 1);

    pick(dealer, 0);
    assert_int_equal(dealer_pick(dealer, 0, 0, 0), REFUSAL_HELD);
    assert_int_equal(dealer_pick(dealer, 1, 1, 0), REFUSAL_OUT_OF_TURN);
    assert_int_equal(dealer_pick(dealer, 0, 8, 0), REFUSAL_NO_PLACE);
    assert_int_equal(dealer_pick(dealer, 0, -1, 0), REFUSAL_NO_PLACE);
    assert_int_equal(dealer->view.pick_count, 1);
    assert_int_equal(dealer->view.game.scores[0], 0);
    dealer_free(dealer);
}

TEST(a_share_of_the_top_score_is_a_draw)
{
    struct game game = {.seats = 3, .scores = {2, 1, 2}};

    assert_int_equal(game_result(&game, 0), RESULT_DRAW);
    assert_int_equal(game_result(&game, 1), RESULT_LOSS);
    game.scores[2]++;
    assert_int_equal(game_result(&game, 2), RESULT_WIN);
}

static void check_invariants(const struct dealer *dealer, const bool turned[])
{
    const struct view *view = &dealer->view;
    int taken = 0;
    int empty = 0;
    int shown = 0;

    for (int seat = 0; seat < view->game.seats; seat++)
        taken += view->game.scores[seat];
    for (int place = 0; place < view->grid.cards; place++) {
        empty += view->game.places[place] == PLACE_EMPTY;
        shown += view_face(view, place) != NULL;
        assert_int_equal(view->faces[place].text[0] != '\0', turned[place]);
    }
    assert_int_equal(taken + view->game.sets_left, view->setup.rules.sets);
    assert_int_equal(empty, taken * view->game.set_size);
    assert_in_range(shown, 0, view->game.set_size);
    assert_int_equal(view->seed_shown, view->game.over);
    assert_int_equal(view->seed, view->game.over ? dealer->seed : 0);
}

TEST(random_games_conserve_cards_and_scores_and_show_no_hidden_face)
{
    for (uint64_t seed = 1; seed <= 200; seed++) {
        struct rng rng = rng_open(seed, STREAM_STUDY);
        struct setup setup = setup_for(1, 2 + rng_below(&rng, 3));
        bool turned[MAX_CARDS] = {false};

        setup.rules.set_size = MIN_SET_SIZE + rng_below(&rng, 3);
        setup.rules.sets = 1 + rng_below(&rng, MAX_CARDS / setup.rules.set_size);
        setup.rules.match = (enum match)rng_below(&rng, MATCH_COUNT);
        struct dealer *dealer = dealer_for(&setup, seed);
        const struct game *game = &dealer->view.game;
        while (!game->over) {
            int place = game->held > 0 && rng_below(&rng, 4) ? twin_of(dealer, game->hand[0])
                                                             : rng_below(&rng, game->cards);
            turned[place] |= dealer_pick(dealer, game->seat, place, 0) == REFUSAL_NONE;
            check_invariants(dealer, turned);
        }
        assert_int_equal(game->sets_left, 0);
        assert_int_equal(dealer_pick(dealer, game->seat, 0, 0), REFUSAL_OVER);
        dealer_free(dealer);
    }
}

TEST(the_grid_depends_on_the_number_of_cards_alone)
{
    static const struct grid fixed[] = {{24, 6, 4}, {20, 5, 4}, {52, 13, 4}, {104, 13, 8}};

    for (int i = 0; i < LENGTH(fixed); i++) {
        assert_int_equal(grid_for(fixed[i].cards).columns, fixed[i].columns);
        assert_int_equal(grid_for(fixed[i].cards).rows, fixed[i].rows);
    }
    for (int cards = 2; cards <= MAX_CARDS; cards++) {
        struct grid grid = grid_for(cards);
        assert_in_range(grid.columns, 2, MAX_COLUMNS);
        assert_in_range(grid.rows, 1, MAX_ROWS);
        assert_in_range(cards, (grid.rows - 1) * grid.columns + 1, grid.rows * grid.columns);
    }
}

TEST(moves_wrap_at_the_edges_and_round_a_short_row)
{
    struct grid grid = grid_for(22);

    assert_string_equal(grid_name(grid, grid_step(grid, 0, 0, -1)).text, "1f");
    assert_string_equal(grid_name(grid, grid_step(grid, 0, -1, 0)).text, "4a");
    assert_string_equal(grid_name(grid, grid_step(grid, 5, -1, 0)).text, "3f");
    assert_string_equal(grid_name(grid, grid_step(grid, 21, 0, 1)).text, "4a");
}

TEST(seats_get_default_names_and_never_the_same_one)
{
    struct setup setup = setup_for(4, 1);

    setup_add_seat(&setup, LEVEL_PERSON, "Ann");
    setup_add_seat(&setup, LEVEL_PERSON, " ");
    setup_add_seat(&setup, LEVEL_HARD, "");
    assert_string_equal(setup.names[1], "Ann 2");
    assert_string_equal(setup.names[2], "Player 3");
    assert_string_equal(setup.names[3], "Hard");
}

TEST(a_computer_waits_longer_while_missed_cards_are_up)
{
    struct setup setup = setup_for(4, 1);

    setup_add_seat(&setup, LEVEL_EASY, "");
    struct dealer *dealer = dealer_for(&setup, 1);
    assert_int_equal(dealer_computer_due(dealer, 100), NEVER);
    pick(dealer, 0);
    pick(dealer, stranger_to(dealer, 0));
    assert_int_equal(dealer_computer_due(dealer, 100), dealer->last_move + 200);
    computer_pick(dealer, 5000);
    assert_int_equal(dealer_computer_due(dealer, 100), 5100);
    dealer_free(dealer);
}

TEST(the_review_tells_slips_from_misses_and_luck_from_certainty)
{
    struct setup setup = setup_for(3, 1);
    struct dealer *dealer = dealer_for(&setup, 1);
    const int *remarks = dealer->view.remarks[0];
    int twin = twin_of(dealer, 0);
    int other = stranger_to(dealer, 0);

    pick(dealer, 0);
    pick(dealer, other);
    assert_int_equal(remarks[REMARK_SLIP], 0);
    pick(dealer, twin);
    pick(dealer, other);
    assert_int_equal(remarks[REMARK_SLIP], 1);
    pick(dealer, twin);
    pick(dealer, 0);
    assert_int_equal(remarks[REMARK_LUCKY], 0);
    pick(dealer, other);
    pick(dealer, twin_of(dealer, other));
    assert_int_equal(remarks[REMARK_LUCKY], 1);
    pick(dealer, stranger_to(dealer, other));
    pick(dealer, stranger_to(dealer, other));
    assert_int_equal(remarks[REMARK_LUCKY], 1);

    dealer_free(dealer);
}

TEST(no_match_is_lucky_once_every_unseen_card_has_the_same_rank)
{
    struct setup setup = setup_for(26, 1);
    setup.rules.match = MATCH_VALUE;
    struct dealer *dealer = dealer_for(&setup, 1);
    for (int key = 0; key < 13; key++) {
        int lucky = dealer->view.remarks[0][REMARK_LUCKY];
        for (int place = 0; place < 52; place++)
            if (dealer->deal.cards[place].key == key)
                pick(dealer, place);
        assert_int_equal(dealer->view.remarks[0][REMARK_LUCKY] - lucky, key < 12 ? 2 : 0);
    }
    dealer_free(dealer);
}

TEST(no_time_counts_in_a_pause_and_at_most_a_minute_between_two_picks)
{
    struct setup setup = setup_for(4, 1);
    struct dealer *dealer = dealer_for(&setup, 1);
    const millis night = 1000L * 9 * 3600;
    dealer_pick(dealer, 0, 0, 2000);
    assert_int_equal(view_time(&dealer->view, night), 62000);
    dealer_pick(dealer, 0, 1, night);
    dealer_pause(dealer, true, night + 1000);
    dealer_pause(dealer, false, night + 30000);
    assert_int_equal(view_time(&dealer->view, night + 31000), 64000);
    dealer_free(dealer);
}

TEST(a_card_that_is_put_back_leaves_no_trace_in_the_memory)
{
    struct setup setup = setup_for(4, 1);
    setup.way = way_named("learn");
    struct dealer *dealer = dealer_for(&setup, 1);
    pick(dealer, 0);
    pick(dealer, 0);
    pick(dealer, 1);
    assert_int_equal(dealer->view.game.memory.seen_at[0], 0);
    assert_int_equal(dealer->view.game.memory.seen_at[1], dealer->view.pick_count);
    dealer_free(dealer);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_match_scores_and_earns_another_turn),
        cmocka_unit_test(missed_cards_stay_up_until_the_next_pick_which_may_be_one_of_them),
        cmocka_unit_test(the_first_card_that_does_not_match_ends_a_turn_of_fours),
        cmocka_unit_test(a_refused_pick_costs_nothing_and_no_card_matches_itself),
        cmocka_unit_test(a_share_of_the_top_score_is_a_draw),
        cmocka_unit_test(random_games_conserve_cards_and_scores_and_show_no_hidden_face),
        cmocka_unit_test(the_grid_depends_on_the_number_of_cards_alone),
        cmocka_unit_test(moves_wrap_at_the_edges_and_round_a_short_row),
        cmocka_unit_test(seats_get_default_names_and_never_the_same_one),
        cmocka_unit_test(a_computer_waits_longer_while_missed_cards_are_up),
        cmocka_unit_test(the_review_tells_slips_from_misses_and_luck_from_certainty),
        cmocka_unit_test(no_match_is_lucky_once_every_unseen_card_has_the_same_rank),
        cmocka_unit_test(no_time_counts_in_a_pause_and_at_most_a_minute_between_two_picks),
        cmocka_unit_test(a_card_that_is_put_back_leaves_no_trace_in_the_memory),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
