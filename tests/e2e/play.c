#include "support/player.h"

#include "concentration/base/system.h"

static void expect_cursor_on(struct term *term, const char *place)
{
    struct point card = term_card(term, place);

    for (int tries = 0;
         term_cursor(term).x != card.x || term_cursor(term).y != card.y || !term->cursor_hidden;
         tries++) {
        assert_in_range(tries, 0, 4000);
        term_let_pass(term, 1);
    }
}

TEST(two_people_play_to_the_end_by_arrows_alone)
{
    struct term *term = term_play("-p 2 -n 12");

    term_send(term, " ");
    await_saved_picks(term, 1);
    steer_to_places(term, winning_places_of_save());
    term_expect(term, "Game over: Player 1 wins, 12 to 0");
    term_expect(term, "Player 2: 0");
    term_expect(term, "cards, seed ");
    read_result(term);
    term_send(term, LEFT "\r");
    assert_int_equal(term_wait(term), 0);
}

TEST(two_people_play_to_the_end_and_a_rematch_by_mouse_alone)
{
    static const struct window sizes[] = {{40, 18}, {80, 24}, {200, 55}};

    for (int i = 0; i < LENGTH(sizes); i++) {
        struct term *term = term_play_launch(
            &(struct launch){.arguments = TWO, .columns = sizes[i].columns, .rows = sizes[i].rows});
        term_sync(term);
        click_places(term, format("1b 1c %s", winning_places(12, 2, 1)));
        term_expect(term, "Game over: Bob wins, 12 to 0");
        term_expect(term, "cards, seed 1.");
        read_result(term);
        term_click_text(term, "Rematch");
        term_expect(term, "▸ Bob");
        term_expect(term, "Turn 1 ");
        term_click_text(term, "q quit");
        assert_int_equal(term_wait(term), 0);
    }
}

TEST(a_tie_is_called_a_tie)
{
    struct term *term = term_play("-p 2 -n 4 -s 1");
    const char *rest = type_places(term, winning_places(4, 2, 1), 4);

    type_places(term, format("%.3s%.3s%s", rest, rest + 6, rest), MAX_CARDS);
    term_expect(term, "Game over: a tie at 2 pairs");
}

TEST(the_cursor_rests_in_the_selected_card_which_wraps_at_the_edges)
{
    struct term *term = term_play(TWO);

    expect_cursor_on(term, "1a");
    term_send(term, "hk");
    expect_cursor_on(term, "4f");
    term_send(term, "ljj");
    expect_cursor_on(term, "2a");
    term_send(term, "1b1c" LEFT LEFT "\t");
    expect_cursor_on(term, "1d");
}

TEST(a_typed_digit_waits_for_its_letter_whatever_that_letter_usually_does)
{
    struct term *term = term_play("-n 52 -s 1");

    term_send(term, "3");
    term_expect(term, "3_");
    term_send(term, "k");
    term_expect(term, "Turned 3k");
    term_send(term, "3q");
    term_expect(term, "There is no place 3q");
    term_send(term, "3\033");
    term_expect(term, "3_");
    assert_lacks(term_text(term), "There is no");
    term_expect_gone(term, "3_");
    term_quit(term);
}

TEST(the_last_turn_stays_in_view_until_the_next_one_ends)
{
    struct term *term = term_play(TWO);

    term_send(term, "1a1b2c");
    term_expect(term, "Bob turned 2c 9♣");
    term_expect(term, "No match for Ann: 1a 4♦  1b 7♠");
    term_send(term, "2c");
    term_expect(term, "already face up");
    term_send(term, "4d");
    term_expect(term, "Match for Bob");
    term_expect(term, "Bob: 1");
    assert_lacks(term_text(term), "No match");
}

TEST(a_match_shows_for_about_half_a_second)
{
    struct term *term = term_play(TWO);
    millis start = system_now();

    term_send(term, "1a1e");
    term_expect(term, "♦ ♦");
    term_expect_gone(term, "♦ ♦");
    assert_true(system_now() - start >= 450);
}

TEST(the_clock_runs_only_when_asked_for)
{
    assert_lacks(term_text(term_play("")), "0:0");
    term_expect(term_play("--clock"), "0:01");
}

TEST(the_help_gives_the_rules_and_keys_and_escape_only_closes_it)
{
    struct term *term = term_play_launch(
        &(struct launch){.arguments = "-k 3 -n 8 -m color", .columns = 40, .rows = 18});

    term_send(term, "?");
    term_expect(term, "Find three cards of the same rank");
    term_send(term, "jjjjjjjjjj");
    term_expect(term, "quit");
    term_send(term, "\033[H");
    term_expect(term, "Find three cards of the same rank");
    term_send(term, "\033[F");
    term_expect(term, "Par is the mean");
    term_send(term, "\033\033\033");
    term_expect(term, "0 of 8 triples");
    term_sync(term);
}

TEST(the_form_sets_every_rule_by_keys)
{
    struct term *term = term_play("");

    term_send(term, "n" DOWN RIGHT DOWN "14" DOWN " " DOWN "2" DOWN
                    "Zoëx\177 q" DOWN DOWN DOWN DOWN LEFT DOWN DOWN "77\r");
    term_expect(term, "▸ Zoë q");
    term_expect(term, "Master: 0");
    term_send(term, "1a");
    await_saved_picks(term, 1);
    assert_contains(read_file(home_find(SAVES)),
                    "rules 14 3 value cards cards\nseat person Zoë q\n"
                    "seat person Player 2\nseat master Master\nopener 1\nseed 77 known\n");
}

TEST(the_form_works_by_mouse_and_keeps_to_what_the_deck_can_do)
{
    struct term *term = term_play("-n 52 -m value");

    term_click_text(term, "n new");
    term_click_text(term, "◂ cards");
    term_expect(term, "◂ sums");
    term_expect(term, "◂ 26");
    term_expect_gone(term, "Match by");
    term_expect_gone(term, "Set size");
    term_let_pass(term, 50); /* for the rest of the frame, in which the button moves up */
    term_click_text(term, "[Deal]");
    term_expect(term, "0 of 26 pairs");
}

TEST(the_form_refuses_an_empty_table_and_a_seed_too_large)
{
    struct term *term = term_play("");

    term_send(term, "n" DOWN "jj" DOWN "0\r");
    term_expect(term, "Seat a person or a computer");
    term_send(term, "1" DOWN DOWN DOWN DOWN "99999999999999999999\r");
    term_expect(term, "A seed is at most");
}

TEST(the_review_steps_through_the_game_and_marks_slips)
{
    struct term *term = term_play("-s 1");

    type_places(term, format("1a 1b 1e 1c %s", winning_places(12, 2, 1)), MAX_CARDS);
    term_expect(term, "[Review]");
    term_send(term, "v");
    term_expect(term, "4.8 under par of 18.8");
    term_expect(term, "Turns against par: memory");
    term_send(term, RIGHT);
    term_expect(term, "pick 1/28");
    term_send(term, "\t");
    term_expect(term, "Slip: had seen 1a");
    term_send(term, LEFT);
    term_expect(term, "pick 3/28");
    term_send(term, "\033[F");
    term_expect(term, "12 of 12 pairs");
    term_send(term, "s1a");
    term_expect(term, "Turned 1a 4♦");
    term_expect(term, "q quit");
}

TEST(keys_stay_live_while_a_computer_thinks_but_picks_do_nothing)
{
    struct term *term = term_play("-c hard -s 1 --delay 60000");

    term_send(term, "1a1b2a");
    term_expect(term, "Not your turn: wait for Hard");
    term_send(term, "j");
    expect_cursor_on(term, "3a");
    term_quit(term);
}

TEST(computers_wait_while_the_help_is_open)
{
    struct term *term = term_play("-c hard -s 1 --delay 0");

    term_send(term, "1a1b?");
    term_expect(term, "How to play");
    await_saved_picks(term, 2);
    term_let_pass(term, 200);
    assert_int_equal(count_of(read_file(home_find(SAVES)), "\npick "), 2);
    term_send(term, "?");
    await_saved_picks(term, 4);
}

TEST(computers_alone_play_to_the_end_and_a_pass_is_explained)
{
    struct term *term = term_play("-p 0 -c master -c master -s 2 --delay 10");

    term_expect(term, "Every player passed");
    term_send(term, "v\033[F");
    term_expect(term, "passes on purpose");
}

TEST(pictures_are_drawn_in_colour_in_lines_or_by_name)
{
    struct term *dots = term_play("-d pictures -n 10 -s 1");
    struct term *lines = term_play("-d pictures -n 10 -s 1 --no-color");
    struct term *small = term_play_launch(
        &(struct launch){.arguments = "-d pictures -n 10 -s 1", .columns = 40, .rows = 18});

    term_send(dots, "1a");
    term_expect(dots, "▄");
    term_send(lines, "1a");
    term_expect(lines, "/o-o-(O)");
    term_expect(small, "Pictures need a larger window");
    term_send(small, "1a");
    term_expect(small, "Turned 1a train");
    term_expect(small, "🚂");
    term_sync(small);
    assert_int_equal(count_of(term_text(small), "train"), 2);
}

TEST(the_status_gives_a_long_face_whole_on_a_phone)
{
    const char *face =
        "alpha bravo charlie delta echo foxtrot golf hotel india juliet kilo lima mike zulu";
    const char *deck = home_write("long.txt", format("%s\n", face));
    struct term *term = play_file(
        &(struct launch){.arguments = format("-d %s -k 4", deck), .columns = 40, .rows = 12});

    term_send(term, "1a");
    term_expect(term, "Turned 1a alpha bravo");
    term_expect(term, "mike zulu");
}

TEST(keys_typed_before_the_result_could_be_read_never_dismiss_it)
{
    struct term *term = term_play("-n 1 -p 2");
    term_send(term, "1a1b" RIGHT "\r \rn\r");
    term_expect(term, "Game over");
    term_send(term, "\r");
    term_click_text(term, "Rematch");
    read_result(term);
    assert_contains(term_text(term), "Game over");
    term_send(term, "\r");
    term_expect(term, "▸ Player 2");
    term_send(term, "1a1bq");
    assert_int_equal(term_wait(term), 0);
    assert_contains(term_text(term), "Game over: Player 2 wins");
}

TEST(the_help_returns_to_the_form_as_it_was_and_typing_there_is_no_hotkey)
{
    struct term *term = term_play("");
    term_send(term, "nletters" DOWN "7?");
    term_expect(term, "How to play");
    term_send(term, "\033");
    term_expect(term, "◂ letters");
    term_send(term, UP "qrn\177\177\177s\r");
    term_expect(term, "0 of 7 pairs");
}

TEST(typing_that_leads_to_no_deck_leaves_the_form_at_the_one_before)
{
    struct term *term = term_play("-d pictures");
    term_send(term, "nx" LEFT);
    term_expect(term, "◂ pictures");
    term_send(term, "x\177\r1a");
    await_saved_picks(term, 1);
    assert_contains(read_file(home_find(SAVES)), "pictures pictures");
}

TEST(the_review_opens_while_the_last_match_still_shows)
{
    struct term *term = term_play("-n 1 -p 2");
    term_send(term, "1a1bv");
    term_expect(term, "lucky match");
}

TEST(the_review_keeps_the_drawings_rather_than_the_chart)
{
    struct term *term = term_play("-d pictures -s 3 -p 0 -c easy -c hard --delay 0");
    read_result(term);
    term_send(term, "v" RIGHT);
    term_expect(term, "pick 1/");
    term_expect(term, "? help");
    assert_lacks(term_text(term), "%");
}

TEST(a_number_that_is_too_large_for_the_form_becomes_the_largest)
{
    struct term *term = term_play("");
    term_send(term, "n" DOWN DOWN "104");
    term_expect(term, "◂ 52");
    term_send(term, "\177\r");
    term_expect(term, "0 of 10 pairs");
}

TEST(help_speaks_of_par_only_to_someone_who_plays_alone)
{
    for (int people = 1; people <= 2; people++) {
        struct term *term =
            term_play_launch(&(struct launch){.arguments = format("-p %d", people), .rows = 40});
        term_send(term, "?");
        term_expect(term, "Esc close");
        assert_int_equal(count_of(term_text(term), "Par is"), people == 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        E2E(two_people_play_to_the_end_by_arrows_alone),
        E2E(two_people_play_to_the_end_and_a_rematch_by_mouse_alone),
        E2E(a_tie_is_called_a_tie),
        E2E(the_cursor_rests_in_the_selected_card_which_wraps_at_the_edges),
        E2E(a_typed_digit_waits_for_its_letter_whatever_that_letter_usually_does),
        E2E(the_last_turn_stays_in_view_until_the_next_one_ends),
        E2E(a_match_shows_for_about_half_a_second),
        E2E(the_clock_runs_only_when_asked_for),
        E2E(the_help_gives_the_rules_and_keys_and_escape_only_closes_it),
        E2E(the_form_sets_every_rule_by_keys),
        E2E(the_form_works_by_mouse_and_keeps_to_what_the_deck_can_do),
        E2E(the_form_refuses_an_empty_table_and_a_seed_too_large),
        E2E(the_review_steps_through_the_game_and_marks_slips),
        E2E(keys_stay_live_while_a_computer_thinks_but_picks_do_nothing),
        E2E(computers_wait_while_the_help_is_open),
        E2E(computers_alone_play_to_the_end_and_a_pass_is_explained),
        E2E(pictures_are_drawn_in_colour_in_lines_or_by_name),
        E2E(the_status_gives_a_long_face_whole_on_a_phone),
        E2E(keys_typed_before_the_result_could_be_read_never_dismiss_it),
        E2E(the_help_returns_to_the_form_as_it_was_and_typing_there_is_no_hotkey),
        E2E(typing_that_leads_to_no_deck_leaves_the_form_at_the_one_before),
        E2E(the_review_opens_while_the_last_match_still_shows),
        E2E(the_review_keeps_the_drawings_rather_than_the_chart),
        E2E(a_number_that_is_too_large_for_the_form_becomes_the_largest),
        E2E(help_speaks_of_par_only_to_someone_who_plays_alone),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
