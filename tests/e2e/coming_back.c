/* The coach, the ladder, the daily deal and the progress page. */
#include "support/player.h"

#include <signal.h>

/* The picks of a person with a perfect memory, against master. */
static const char *perfect_picks(uint64_t seed)
{
    struct setup setup = setup_for(12, 0);
    char places[1024] = "";
    setup_add_seat(&setup, LEVEL_PERFECT, "");
    setup_add_seat(&setup, LEVEL_MASTER, "");
    struct dealer *dealer = dealer_for(&setup, seed);
    while (!dealer->view.game.over)
        computer_pick(dealer, 0);
    for (int i = 0; i < dealer->view.pick_count; i++)
        if (dealer->view.picks[i].seat == 0)
            text_append(places, sizeof places, "%s ",
                        grid_name(dealer->view.grid, dealer->view.picks[i].place).text);
    dealer_free(dealer);
    return format("%s", places);
}

TEST(line_mode_reviews_a_loss_to_master_without_a_slip)
{
    const char *out = run("-c master -s 3", format("%s review", perfect_picks(3))).out;
    assert_contains(out, " decided it in turn ");
    assert_contains(out, "Player 1: memory +0, choice -");
    assert_contains(out, "Master: memory +0, choice +0, luck ");
    assert_contains(out,
                    "7 pairs left and 6 known is odd: when ahead, pass with two known cards.\n");
    assert_contains(out, " would give Player 1 ");
    assert_contains(out, "\nChoice: points lost");
    assert_contains(out, "\nThe rule: ");
    assert_contains(
        run("-s 1", format("1a 1b 1e 1c %s review", winning_places(12, 2, 1))).out,
        "Turn 2, Player 1 picked 1c. Slip: had seen 1a.\nThe card at 1a was four of diamonds.");
}

TEST(the_review_charts_the_chances_and_tab_visits_the_costly_turns)
{
    static const int sizes[][2] = {{80, 24}, {40, 18}};
    for (int i = 0; i < LENGTH(sizes); i++) {
        struct term *term = term_play_launch(
            &(struct launch){.arguments = "-p 0 -c perfect -c master -s 3 --delay 0",
                             .columns = sizes[i][0],
                             .rows = sizes[i][1]});
        read_result(term);
        term_send(term, "v");
        term_expect(term, "decided it");
        term_expect(term, "memory +0, choice +0");
        term_expect(term, "seed 3.");
        term_send(term, DOWN DOWN DOWN DOWN DOWN DOWN DOWN DOWN);
        term_expect(term, "Luck: points");
        term_send(term, "\t");
        term_expect(term, " known is ");
        term_expect(term, "%.");
        assert_int_equal(count_of(term_text(term), "%"), 2);
        term_send(term, "?");
        term_expect(term, "The rule: ");
        term_send(term, "?\033[F");
        term_expect(term, "100%");
    }
}

TEST(the_review_sums_up_a_game_that_is_not_solved)
{
    struct term *term = term_play("-p 3 -n 1 -s 4");
    term_send(term, "1a1b");
    read_result(term);
    term_send(term, "v");
    term_expect(term, "Player 3  0 pairs, 0 slips, 0 lucky matches");
    term_expect(term, "seed 4.");
}

TEST(the_help_names_the_ways_to_play_and_leads_to_them)
{
    struct term *term = term_play("");
    term_send(term, "?");
    term_expect(term, "the same for everyone");
    term_click_text(term, "the daily deal");
    term_expect(term, "◂ the daily deal");
    term_send(term, "?3\r");
    term_expect(term, "3 lives");
}

TEST(the_form_explains_its_rows_and_gives_each_person_nudges)
{
    struct term *term = term_play_launch(
        &(struct launch){.arguments = "-p 2 -c perfect --nudges 1", .columns = 40, .rows = 18});
    term_send(term, "n" DOWN DOWN DOWN DOWN DOWN DOWN DOWN DOWN "12");
    term_expect(term, "Each nudge stops one slip");
    term_send(term, DOWN);
    term_expect(term, "Never forgets a card.");
    term_send(term, "\r1a");
    await_saved_picks(term, 1);
    assert_contains(read_file(home_find(SAVES)), " 1 12 0\n");
    term = term_play("");
    term_send(term, "n");
    term_expect(term, "Seed");
    assert_lacks(term_text(term), "Computer 2");
}

TEST(line_mode_takes_a_row_a_spaced_place_and_unfinished_games)
{
    const char *out = run(TWO, "1 c\nboard 2 board 1a\nboard 9").out;
    assert_contains(out, "1c: nine of spades\nRow 2: 2a 2b 2c 2d 2e 2f face down.\nOn the table");
    assert_contains(out, "1a: four of diamonds\n");
    assert_contains(out, "The rows run from 1 to 4.");

    struct term *term = term_play(TWO);
    term_send(term, "1aq");
    term_wait(term);
    out = run("", "resume 1\ngames\nresume 1\n").out;
    assert_contains(out, "Type games for the list");
    assert_contains(out, "1. Ann: 0, Bob: 0; ");
    assert_contains(out, "This turn, Ann has turned four of diamonds at 1a.");
}

static void clear_board(struct term *term)
{
    term_send(term, "1a");
    await_saved_picks(term, 1);
    type_places(term, winning_places_of_save(), MAX_CARDS);
}

TEST(a_ladder_run_is_resumed_between_boards_and_sets_its_record)
{
    struct term *term = term_play("--ladder -d letters --name Ann");
    term_expect(term, "3 lives");
    clear_board(term);
    await_saved_picks(term, 4);
    term_kill(term, SIGHUP);
    term = term_play("--resume");
    term_expect(term, "Board cleared: 2 pairs");
    term_expect(term, "0 of 3 pairs");
    term_send(term, "n" UP LEFT LEFT "\r");
    term_expect(term, "0 of 12 pairs");
    term_quit(term);

    term = term_play("--resume");
    term_expect(term, "0 of 3 pairs");
    const char *places = winning_places_of_save();
    for (size_t i = 0; i < 4; i++)
        type_places(term, format("%.3s%.3s", places + 3 * (i % 2), places + 6), 2);
    term_expect(term, "you cleared had 2");
    term_expect(term, "A new record!");
    assert_contains(run("--scores", "").out, "Best ladder: 2 pairs of letters, by Ann");
    assert_lacks(run("--scores -n 1", "").out, "ladder");
    assert_int_equal(home_count(SAVES), 0);
}

TEST(in_line_mode_the_next_board_follows_by_itself)
{
    const char *out = run("--ladder -s 1", winning_places(2, 2, 1)).out;
    assert_contains(out, "Board cleared: 2 pairs, with 3 lives left.\n6 cards in");
}

TEST(every_finished_game_is_kept_and_shown_with_the_standings)
{
    home_write(STATE "history", read_file("tests/samples/history-1"));
    struct term *term = term_play("-p 2 -n 1 --name bob --name ZOË");
    term_send(term, "1a1b");
    read_result(term);
    term_send(term, "p");
    term_expect(term, "Bob against Zoë: 1 won, 1 drawn, 1 lost.");
    term_expect(term, "Bob with others, 12 pairs of cards");
    assert_lacks(term_text(term), "Up back");
    assert_contains(run("--scores", "").out,
                    "Bob with others, 12 pairs of cards\n  0 won, 1 drawn, 1 lost.\n"
                    "  Slips per game were 4.0 in the earlier half, and 2.0 since.\n      4 │█");
    assert_lacks(run("--scores -n 1", "").out, "12 pairs");
    const char *out = run("", "progress").out;
    assert_contains(out, "and 2.0 since.\n\n");
    home_write(STATE "records", read_file("tests/samples/records-3"));
    assert_contains(run("", "progress").out, "Number 1 is ");
}

TEST(a_second_pick_is_not_blamed_on_a_set_that_it_could_not_take)
{
    const char *out =
        run("-c master -n 8 -s 5", "1b 1c 1d 2a 3a 3b 1a 2d 4a 4b 4c 4d 3c 3d 2b 2c review").out;
    assert_contains(out, "picked 3a. A whole set had been shown");
    assert_contains(out, "picked 3b. Here a known card");
}

#define OPENING "1a 1b 1d 1a 1e 1f 2d 2e 3a 3b "
#define PASS "1b 1e "
#define STALEMATE "-c master -s 539533020 --delay 0"

TEST(passing_with_master_brings_a_warning_and_then_ends_the_game)
{
    const char *out = run(STALEMATE, OPENING PASS PASS PASS PASS PASS PASS "review").out;
    assert_int_equal(count_of(out, "One more pass ends the game as it stands.\nNobody has seen "),
                     1);
    assert_int_equal(count_of(strstr(out, "One more pass"), "No match."), 1);
    assert_contains(out, "Game over: Master wins, 2 to 1.");
    assert_contains(out, "picked 1e. Here a new card was worth the risk.\n3c would give");
    out = run("-p 2 -s 539533020", OPENING PASS PASS PASS PASS PASS PASS PASS PASS PASS PASS).out;
    assert_lacks(out, "Game over");
}

TEST(an_old_save_with_many_passes_opens_at_the_warning)
{
    home_write(STATE "games/old.game", read_file("tests/samples/save-2-passes.game"));
    struct term *term = term_play("-r --delay 0");
    term_expect(term, "One more pass");
    term_expect(term, " ? ");
    term_send(term, "1b1e");
    term_expect(term, "Every player passed");
    term_quit(term);
    assert_int_equal(home_count(SAVES), 0);
}

TEST(the_clock_shows_in_every_way_to_play)
{
    static const char *const calls[] = {"--daily", "--ladder", "--learn -d letters"};
    for (int i = 0; i < LENGTH(calls); i++) {
        struct term *term = term_play(format("%s --clock", calls[i]));
        term_send(term, "\r");
        term_expect(term, " 0:0");
    }
}

TEST(nothing_is_said_to_have_decided_a_stalemate)
{
    int stalemates = 0;
    for (int seed = 0; seed < 60; seed++) {
        const char *out = run(format("-p 0 -c master -c master -s %d", seed), "review").out;
        if (strstr(out, "a tie at 0 pairs")) {
            assert_contains(out, "No single turn decided it.");
            stalemates++;
        }
    }
    assert_true(stalemates > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        E2E(line_mode_reviews_a_loss_to_master_without_a_slip),
        E2E(the_review_charts_the_chances_and_tab_visits_the_costly_turns),
        E2E(the_review_sums_up_a_game_that_is_not_solved),
        E2E(the_help_names_the_ways_to_play_and_leads_to_them),
        E2E(the_form_explains_its_rows_and_gives_each_person_nudges),
        E2E(line_mode_takes_a_row_a_spaced_place_and_unfinished_games),
        E2E(a_ladder_run_is_resumed_between_boards_and_sets_its_record),
        E2E(in_line_mode_the_next_board_follows_by_itself),
        E2E(every_finished_game_is_kept_and_shown_with_the_standings),
        E2E(a_second_pick_is_not_blamed_on_a_set_that_it_could_not_take),
        E2E(passing_with_master_brings_a_warning_and_then_ends_the_game),
        E2E(an_old_save_with_many_passes_opens_at_the_warning),
        E2E(the_clock_shows_in_every_way_to_play),
        E2E(nothing_is_said_to_have_decided_a_stalemate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
