#include "support/player.h"

TEST(the_promised_lines_come_in_order)
{
    struct output output = run(TWO, "1a B1\r\n1A,1e");

    assert_int_equal(output.status, 0);
    assert_ptr_equal(strstr(output.out, "24 cards in 6 columns and 4 rows"), output.out);
    assert_contains(output.out,
                    "\nAnn's turn.\n1a: four of diamonds\n1b: seven of spades\nNo match.\n"
                    "Bob's turn.\n1a: four of diamonds\n1e: four of diamonds\n"
                    "Match! Bob has 1 pair.\nBob's turn.\n");
}

TEST(the_end_gives_turns_or_the_winner_and_a_review_only_when_asked)
{
    const char *places = format("1a 1b 1e 1c %s", winning_places(12, 2, 1));
    const char *solo = run("-s 1", format("%s review", places)).out;

    assert_contains(solo, "\nGame over: 14 turns");
    assert_contains(solo, "par of 18.8");
    assert_contains(solo, "1 slip, 10 lucky matches");
    assert_contains(solo, "seed 1.");
    assert_lacks(solo, "'s turn");
    assert_lacks(run("-s 1", places).out, " par");
    assert_lacks(run(TWO, places).out, "decided");
    assert_lacks(run(TWO, places).out, "lucky");
    assert_contains(run(TWO, format("%s review", places)).out, "Review of Bob: 0 pairs, 1 slip");
    assert_contains(run(TWO, format("%s new", places)).out, "\nGame over: Ann wins");
    assert_contains(run(TWO, format("%s new", places)).out, "or help.\nBob's turn.\n");
    assert_contains(run("-k 4 -n 26 -s 9", winning_places(26, 4, 9)).out, "\nGame over: 26 turns");
}

TEST(a_pick_that_does_nothing_prints_one_line_that_says_why)
{
    static const char *const cases[][2] = {
        {"1a", "There is no card left at 1a.\n"},
        {"1b", "The card at 1b is already face up.\n"},
        {"5a", "There is no place 5a; they run from 1a to 4f.\n"},
        {"11a", "There is no place 11a; they run from 1a to 4f.\n"},
        {"\033[2J", "\"?[2J\" is not a place or a command. Type help for those.\n"},
    };
    size_t before = strlen(run(TWO, "1a 1e 1b").out);

    for (int i = 0; i < LENGTH(cases); i++)
        assert_string_equal(run(TWO, format("1a 1e 1b %s", cases[i][0])).out + before, cases[i][1]);
}

TEST(a_blind_player_can_ask_for_the_board_the_score_and_the_last_turn)
{
    const char *out = run(TWO, "1a 1e 1b 1c board score 2a last help quit 2b").out;

    assert_contains(
        out, "Row 1: 1b face up, seven of spades. 1c face up, nine of spades. 1d 1f face down.\n");
    assert_contains(out, "Score: Ann 1, Bob 0. 11 pairs left after 2 turns");
    assert_contains(out, "Last turn, Ann missed with seven of spades at 1b, nine of spades at "
                         "1c.\nThis turn, Bob has turned jack");
    assert_contains(out, "Type board for");
    assert_lacks(out, "2b:");
}

TEST(for_a_script_computers_finish_first_and_nothing_is_paced_or_kept)
{
    const char *out = run("-c perfect -s 1 --delay 60000", "1a 1b score").out;

    assert_contains(strstr(out, "Perfect's turn"), "Player 1's turn.\nScore:");
    assert_contains(run("-p 0 -c easy -c master -d sums", "").out, "\nGame over: ");
    assert_contains(run("-n 1", "1a 1b").out, "\nGame over: 1 turn in");
    assert_contains(run("-n 1", "").out, "2 columns and 1 row,");
    assert_int_equal(home_count(".local"), 0);
}

TEST(on_a_terminal_it_saves_and_a_script_may_read_the_save_but_not_change_it)
{
    struct term *term = term_launch(&(struct launch){.arguments = TWO " -l"});

    term_send(term, "1a 1e 1b\n\004");
    assert_int_equal(term_wait(term), 0);
    assert_lacks(term->raw.bytes, "\033");

    const char *save = format("%s", read_file(home_find(SAVES)));
    const char *out = run("-r", winning_places_of_save()).out;
    assert_contains(out, "This turn, Ann has turned seven of spades at 1b");
    assert_contains(out, "Game over: Ann wins");
    assert_string_equal(read_file(home_find(SAVES)), save);
}

TEST(master_says_when_it_misses_on_purpose)
{
    const char *out = run("-p 0 -c master -c master -s 2", "").out;

    assert_contains(out, "No match. Master 2 misses on purpose");
    assert_contains(out, "No match. Master passes on purpose");
    assert_lacks(run("-p 0 -c easy -c perfect -s 2", "").out, "purpose");
}

TEST(in_the_c_locale_names_are_ascii)
{
    assert_contains(
        run_launch(&(struct launch){.arguments = "-p 2 --name Zoë", .variables = "LANG=C"}, "").out,
        "Zo?'s turn");
}

TEST(after_a_discard_the_games_that_are_left_are_listed)
{
    struct term *term = term_launch(&(struct launch){.arguments = "-l"});
    term_send(term, "1a new 1a new 1a new\ngames\ndiscard 3\n\004");
    assert_int_equal(term_wait(term), 0);
    assert_int_equal(count_of(term->raw.bytes, "\n2. Player 1"), 2);
    assert_contains(term->raw.bytes, "That game is discarded.");
    assert_lacks(term->raw.bytes, "No other game");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        E2E(the_promised_lines_come_in_order),
        E2E(the_end_gives_turns_or_the_winner_and_a_review_only_when_asked),
        E2E(a_pick_that_does_nothing_prints_one_line_that_says_why),
        E2E(a_blind_player_can_ask_for_the_board_the_score_and_the_last_turn),
        E2E(for_a_script_computers_finish_first_and_nothing_is_paced_or_kept),
        E2E(on_a_terminal_it_saves_and_a_script_may_read_the_save_but_not_change_it),
        E2E(master_says_when_it_misses_on_purpose),
        E2E(in_the_c_locale_names_are_ascii),
        E2E(after_a_discard_the_games_that_are_left_are_listed),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
