#include "support/deals.h"

TEST(a_match_scores_and_earns_another_turn)
{
    struct setup setup = setup_for(4, 2);
    struct table *table = table_for(&setup, 1);

    pick(table, 0);
    pick(table, twin_of(table, 0));
    assert_int_equal(table->view.game.scores[0], 1);
    assert_int_equal(table->view.game.seat, 0);
    assert_int_equal(table->view.game.turns, 1);
    assert_int_equal(table_pick(table, 0, 0, 0), REFUSAL_EMPTY);
    table_free(table);
}

TEST(missed_cards_stay_up_until_the_next_pick_which_may_be_one_of_them)
{
    struct setup setup = setup_for(4, 2);
    struct table *table = table_for(&setup, 1);
    int other = stranger_to(table, 0);

    pick(table, 0);
    pick(table, other);
    assert_int_equal(table->view.game.seat, 1);
    assert_non_null(view_face(&table->view, 0));
    pick(table, other);
    assert_null(view_face(&table->view, 0));
    assert_non_null(view_face(&table->view, other));
    assert_int_equal(table->view.game.held, 1);
    table_free(table);
}

TEST(the_first_card_that_does_not_match_ends_a_turn_of_fours)
{
    struct setup setup = setup_for(3, 2);

    setup.rules.set_size = 4;
    struct table *table = table_for(&setup, 1);
    pick(table, 0);
    pick(table, twin_of(table, 0));
    assert_int_equal(table->view.game.turns, 0);
    pick(table, stranger_to(table, 0));
    assert_int_equal(table->view.game.turns, 1);
    assert_int_equal(table->view.game.seat, 1);
    table_free(table);
}

TEST(a_refused_pick_costs_nothing_and_no_card_matches_itself)
{
    struct setup setup = setup_for(4, 2);
    struct table *table = table_for(&setup, 1);

    pick(table, 0);
    assert_int_equal(table_pick(table, 0, 0, 0), REFUSAL_HELD);
    assert_int_equal(table_pick(table, 1, 1, 0), REFUSAL_OUT_OF_TURN);
    assert_int_equal(table_pick(table, 0, 8, 0), REFUSAL_NO_PLACE);
    assert_int_equal(table_pick(table, 0, -1, 0), REFUSAL_NO_PLACE);
    assert_int_equal(table->view.pick_count, 1);
    assert_int_equal(table->view.game.scores[0], 0);
    table_free(table);
}

TEST(a_share_of_the_top_score_is_a_draw)
{
    struct game game = {.seats = 3, .scores = {2, 1, 2}};

    assert_int_equal(game_result(&game, 0), RESULT_DRAW);
    assert_int_equal(game_result(&game, 1), RESULT_LOSS);
    game.scores[2]++;
    assert_int_equal(game_result(&game, 2), RESULT_WIN);
}

static void check_invariants(const struct table *table, const bool turned[])
{
    const struct view *view = &table->view;
    int taken = 0;
    int empty = 0;
    int shown = 0;

    for (int seat = 0; seat < view->game.seats; seat++)
        taken += view->game.scores[seat];
    for (int place = 0; place < view->grid.cards; place++) {
        empty += view->game.places[place] == PLACE_EMPTY;
        shown += view_face(view, place) != NULL;
        assert_int_equal(view->faces[place][0] != '\0', turned[place]);
    }
    assert_int_equal(taken + view->game.sets_left, view->setup.rules.sets);
    assert_int_equal(empty, taken * view->game.set_size);
    assert_in_range(shown, 0, view->game.set_size);
    assert_int_equal(view->seed_shown, view->game.over);
    assert_int_equal(view->seed, view->game.over ? table->seed : 0);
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
        struct table *table = table_for(&setup, seed);
        const struct game *game = &table->view.game;
        while (!game->over) {
            int place = game->held > 0 && rng_below(&rng, 4) ? twin_of(table, game->hand[0])
                                                             : rng_below(&rng, game->cards);
            turned[place] |= table_pick(table, game->seat, place, 0) == REFUSAL_NONE;
            check_invariants(table, turned);
        }
        assert_int_equal(game->sets_left, 0);
        assert_int_equal(table_pick(table, game->seat, 0, 0), REFUSAL_OVER);
        table_free(table);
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
    struct table *table = table_for(&setup, 1);
    assert_int_equal(table_computer_due(table, 100), NEVER);
    pick(table, 0);
    pick(table, stranger_to(table, 0));
    assert_int_equal(table_computer_due(table, 100), table->last_move + 200);
    table_computer_pick(table, 5000);
    assert_int_equal(table_computer_due(table, 100), 5100);
    table_free(table);
}

TEST(the_review_tells_slips_from_misses_and_luck_from_certainty)
{
    struct setup setup = setup_for(3, 1);
    struct table *table = table_for(&setup, 1);
    const struct review *review = &table->view.review;
    int twin = twin_of(table, 0);
    int other = stranger_to(table, 0);

    pick(table, 0);
    pick(table, other);
    assert_int_equal(review->slips[0], 0);
    pick(table, twin);
    pick(table, other);
    assert_int_equal(review->slips[0], 1);
    pick(table, twin);
    pick(table, 0);
    assert_int_equal(review->lucky[0], 0);
    pick(table, other);
    pick(table, twin_of(table, other));
    assert_int_equal(review->lucky[0], 1);
    pick(table, stranger_to(table, other));
    pick(table, stranger_to(table, other));
    assert_int_equal(review->lucky[0], 1);
    assert_near(table->view.par, 13.0 / 3, 1e-12);
    table_free(table);
}

TEST(no_match_is_lucky_once_every_unseen_card_has_the_same_rank)
{
    struct setup setup = setup_for(26, 1);
    setup.rules.match = MATCH_VALUE;
    struct table *table = table_for(&setup, 1);
    for (int key = 0; key < 13; key++) {
        int lucky = table->view.review.lucky[0];
        for (int place = 0; place < 52; place++)
            if (table->deal.cards[place].key == key)
                pick(table, place);
        assert_int_equal(table->view.review.lucky[0] - lucky, key < 12 ? 2 : 0);
    }
    table_free(table);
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
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
