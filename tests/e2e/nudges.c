/* Nudges and the even rematch, on the screen, in line mode, in saves and at a shared table. */
#include "support/player.h"

#include <unistd.h>

TEST(a_nudge_goes_to_the_person_last_named_and_holds_their_slip_back)
{
    const char *out = run(TWO " --nudges 1", "1a 1b 1e 1c 1d 1a score 3b 1c").out;
    assert_contains(out, "Bob has 1 nudge.\n");
    assert_contains(out,
                    "1e: four of diamonds\nA nudge for Bob: turn 1a.\nA nudge for Bob: turn 1a.\n"
                    "1a: four of diamonds\nMatch!");
    assert_contains(out, "Bob has 0 nudges.\n");
    assert_contains(out, "1c: nine of spades\nNo match.");
    assert_contains(run("--nudges 2 " TWO, "").out, "Ann has 2 nudges.\n");
}

TEST(a_nudge_survives_quitting_and_its_game_sets_no_record)
{
    struct term *term = term_play("-n 12 --nudges 2");
    term_send(term, "1a");
    await_saved_picks(term, 1);
    const char *places = winning_places_of_save();
    type_places(term, format("%.3s%.3s%.3s", places + 3, places, places + 6), 3);
    term_expect(term, "A nudge for Player 1: turn 1a.");
    term_quit(term);
    term = term_play("--resume");
    term_expect(term, "turn 1a.");
    type_places(term, winning_places_of_save(), MAX_CARDS);
    term_expect(term, "A game with nudges sets no record.");
    term_send(term, "v");
    term_expect(term, "Player 1 was nudged in turn 2.");
    assert_lacks(run("--scores", "").out, " turns ");
}

TEST(a_lopsided_game_offers_an_even_rematch_and_a_close_one_does_not)
{
    struct term *term = term_play(TWO);
    type_places(term, winning_places(12, 2, 1), MAX_CARDS);
    read_result(term);
    assert_lacks(term_text(term), "%");
    term_send(term, RIGHT);
    term_expect(term, "Nudges against slips: Bob 6 (the most for this board).");
    term_click_text(term, "Even rematch");
    term_expect(term, "Ann leads 1");
    await_saved_picks(term, 0);
    assert_contains(read_file(home_find(SAVES)), "nudges evened 0 6\nopener 2\n");
    assert_contains(run(TWO, format("%s even", winning_places(12, 2, 1))).out, "Bob has 6 nudges.");
    assert_contains(run(TWO, format("1a 1e 1b 1c %s", winning_places(12, 2, 1))).out,
                    "slips: Ann 5.\n");
    assert_contains(run(TWO, "even").out, "comes after a lopsided game");
}

TEST(both_ends_of_a_table_see_a_nudge)
{
    struct term *ann = term_play(format("--host nudge%d --name Ann -s 1 --nudges 1", getpid()));
    struct term *bob = term_launch(
        &(struct launch){.arguments = format("-l --join nudge%d --name Bob", getpid())});
    term_expect(bob, "Ann has 1 nudge.");
    term_send(ann, "1a1b");
    term_expect(bob, "Bob's turn");
    term_send(bob, "1c 1d\n");
    term_expect(ann, "No match for Bob");
    term_send(ann, "1e2a");
    term_expect(ann, "turn 1a.");
    term_expect(ann, "★ ★ ★");
    assert_lacks(term_text(ann), "No match");
    assert_int_equal(term_find(ann, "★ ★ ★").y, term_card(ann, "1a").y);
    term_expect(ann, "Ann: 0 ·");
    term_expect(bob, "A nudge for Ann: turn 1a.");
    assert_lacks(term_text(bob), "2a: ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        E2E(a_nudge_goes_to_the_person_last_named_and_holds_their_slip_back),
        E2E(a_nudge_survives_quitting_and_its_game_sets_no_record),
        E2E(a_lopsided_game_offers_an_even_rematch_and_a_close_one_does_not),
        E2E(both_ends_of_a_table_see_a_nudge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
