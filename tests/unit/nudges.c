#include "support/deals.h"
#include "support/home.h"

#include "concentration/computer/computer.h"
#include "concentration/game/nudge.h"
#include "store/save_format.h"

static int pointed_out(const struct view *view)
{
    int place = 0;
    while (!nudge_points_at(view, place))
        place++;
    return place;
}

/* People with the memories of these levels, who follow their nudges. */
static void play_as(struct dealer *dealer, const enum level levels[])
{
    const struct view *view = &dealer->view;
    while (!view->game.over) {
        int place = nudge_is_showing(view)
                        ? pointed_out(view)
                        : computer_choose(levels[view->game.seat], dealer->seed, &view->game, NULL);
        dealer_pick(dealer, view->game.seat, place, 0);
    }
}

TEST(in_an_even_series_the_weaker_level_takes_40_to_60_percent_of_games_3_to_10)
{
    for (enum level weaker = LEVEL_EASY; weaker <= LEVEL_MEDIUM; weaker++) {
        int results[RESULT_COUNT] = {0};
        struct setup setup;
        for (int game = 0; game < 5000; game++) {
            if (game % 10 == 0)
                setup = setup_for(12, 2);
            setup.opener = game % 2;
            struct dealer *dealer = dealer_for(&setup, (uint64_t)game);
            play_as(dealer, (enum level[]){weaker, weaker + 1});
            results[game_result(&dealer->view.game, 0)] += game % 10 >= 2;
            if (!nudge_even_out(&dealer->view, &setup))
                setup = dealer->view.setup;
            dealer_free(dealer);
        }
        int share = 100 * results[RESULT_WIN] / (results[RESULT_WIN] + results[RESULT_LOSS]);
        print_message("%s takes %d%%\n", level_names[weaker], share);
        assert_in_range(share, 40, 60);
    }
}

TEST(nobody_slips_while_they_have_a_nudge_and_the_save_tells_the_same)
{
    for (int seed = 0; seed < 90; seed++) {
        struct setup setup = setup_for(16, 2);
        struct buffer text = {0};
        setup.rules.set_size = MIN_SET_SIZE + seed % 3;
        setup.rules.match = (enum match)(seed / 3 % MATCH_COUNT);
        setup.nudges[0] = 16;
        setup.nudges[1] = 1;
        struct dealer *dealer = dealer_for(&setup, (uint64_t)seed);
        play_as(dealer, (enum level[]){LEVEL_EASY, LEVEL_EASY});
        assert_int_equal(dealer->view.remarks[0][REMARK_SLIP], 0);
        assert_in_range(16 - nudge_left(&dealer->view, 0), 0, dealer->view.game.scores[0]);

        save_format_header(&text, dealer);
        save_format_picks(&text, &dealer->view, 0, 0);
        struct dealer *copy =
            save_format_read(text.bytes, "f", 0, &(size_t){0}, &(struct fault){0});
        assert_true(copy->view.nudge_count > 0);
        assert_memory_equal(copy->view.nudges, dealer->view.nudges, sizeof copy->view.nudges);
        dealer_free(copy);
        dealer_free(dealer);
        buffer_free(&text);
    }
}

TEST(a_nudge_holds_back_every_unseen_card_alike_and_costs_only_once)
{
    char *text = strdup(read_file("tests/samples/save-3.game"));
    struct dealer *dealer = save_format_read(text, "f", 0, &(size_t){0}, &(struct fault){0});
    assert_int_equal(pointed_out(&dealer->view), 1);
    dealer->deal.cards[3].key = dealer->view.game.held_key;
    assert_int_equal(dealer_pick(dealer, 1, 3, 0), REFUSAL_NUDGED);
    assert_int_equal(dealer_pick(dealer, 1, 0, 0), REFUSAL_NUDGED);
    assert_true(nudge_left(&dealer->view, 1) == 1 && dealer->view.pick_count == 3);
    assert_int_equal(dealer_pick(dealer, 1, 1, 0), REFUSAL_NONE);
    assert_false(nudge_is_showing(&dealer->view));
    dealer_free(dealer);
    free(text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UNIT(in_an_even_series_the_weaker_level_takes_40_to_60_percent_of_games_3_to_10),
        UNIT(nobody_slips_while_they_have_a_nudge_and_the_save_tells_the_same),
        UNIT(a_nudge_holds_back_every_unseen_card_alike_and_costs_only_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
