/* Large faces, the seats' colours, piles, motion, the ending and the series. */
#include "support/player.h"

#include <signal.h>

static struct term *play_large(const char *arguments, const char *variables)
{
    return term_play_launch(&(struct launch){
        .arguments = arguments, .variables = variables, .columns = 200, .rows = 55});
}

/* The palette's number for the colour that fills a cell, or -1. */
static int fill_at(const struct term *term, int x, int y)
{
    VTermScreenCell cell = term_cell(term, (struct point){x, y});
    VTermColor colour =
        cell.chars[0] == L'█' || cell.chars[0] == L'▀' || cell.chars[0] == L'▄' ? cell.fg : cell.bg;
    return VTERM_COLOR_IS_DEFAULT_FG(&colour) || VTERM_COLOR_IS_DEFAULT_BG(&colour)
               ? -1
               : colour.indexed.idx;
}

static int fill_of(struct term *term, const char *text)
{
    struct point point = term_find(term, text);
    return fill_at(term, point.x, point.y);
}

static int colours_in_card(struct term *term, const char *place)
{
    struct point card = term_card(term, place);
    bool met[257] = {false};
    int count = 0;
    for (int y = -4; y <= 4; y++) {
        for (int x = -8; x <= 8; x++) {
            count += !met[1 + fill_at(term, card.x + x, card.y + y)];
            met[1 + fill_at(term, card.x + x, card.y + y)] = true;
        }
    }
    return count;
}

TEST(large_faces_are_drawn_in_dots_on_every_colour_terminal)
{
    static const struct {
        const char *arguments, *variables, *place;
        int colours;
    } cases[] = {
        {"", "", "1a", 2},
        {"", "", "2a", 5},
        {"-d letters", "", "1a", 2},
        {"-d sums --ascii", "", "1a", 2},
        {"-d pictures", "", "1a", 4},
        {"-d pictures", "TERM=xterm", "1a", 3},
        {"-d pictures", "TERM=linux", "1a", 3},
    };
    for (int i = 0; i < LENGTH(cases); i++) {
        struct term *term = play_large(format("-s 1 %s", cases[i].arguments), cases[i].variables);
        term_send(term, cases[i].place);
        term_sync(term);
        assert_in_range(colours_in_card(term, cases[i].place), cases[i].colours, 16);
    }
}

TEST(a_direct_colour_terminal_gets_the_same_picture)
{
    struct term *terms[] = {play_large("-s 1 -d pictures", ""),
                            play_large("-s 1 -d pictures", "TERM=xterm-direct")};
    for (int i = 0; i < LENGTH(terms); i++) {
        term_send(terms[i], "1a");
        term_sync(terms[i]);
    }
    assert_int_equal(colours_in_card(terms[0], "1a"), colours_in_card(terms[1], "1a"));
}

TEST(the_badge_and_a_whole_ring_carry_the_seats_colour)
{
    struct term *term = play_large(TWO, "");
    int ann = fill_of(term, "Ann: 0");
    assert_int_equal(fill_of(term, "Bob: 0"), -1);
    term_send(term, "1a2c");
    term_sync(term);
    int bob = fill_of(term, "Bob: 0");
    assert_int_not_equal(ann, bob);
    struct point card = term_card(term, "2c");
    for (int y = -6; y <= 6; y++)
        for (int x = -10; x <= 10; x++)
            assert_int_equal(fill_at(term, card.x + x, card.y + y) == bob,
                             abs(x) == 10 || abs(y) == 6);
}

TEST(a_match_goes_to_its_pile_and_then_nothing_runs)
{
    struct term *term = play_large(TWO, "");
    int board = term_card(term, "1a").x - 10;
    term_send(term, "1a1e1b3b1c1d");
    term_expect(term, "4♦");
    assert_true(term_find(term, "4♦").x < board);
    term_let_pass(term, 400);
    long wakeups = process_wakeups(term->pid);
    term_let_pass(term, 500);
    assert_int_equal(process_wakeups(term->pid), wakeups);
}

TEST(over_ssh_and_on_request_the_face_is_in_the_first_frame)
{
    struct term *terms[] = {
        term_play(TWO " --no-animation"),
        term_play_launch(&(struct launch){.arguments = TWO, .variables = "SSH_CONNECTION=x"}),
        term_play(TWO)};
    for (int i = 0; i < LENGTH(terms); i++) {
        term_send(terms[i], "1a");

        term_sync(terms[i]);
        /* The cards lie above the words, so within one frame they are sent first. */
        assert_int_equal(strstr(terms[i]->raw.bytes, "4♦") < strstr(terms[i]->raw.bytes, "turned"),
                         i < 2);
    }
}

TEST(a_win_a_loss_to_the_computer_and_a_tie_each_look_different)
{
    static const char *const games[][2] = {{"-c easy", "1a2a1b2b1c2c1d2d"},
                                           {"-p 0 -c perfect -c easy --delay 0", ""},
                                           {"-p 2", "1a2a1b2b1c1d1c2c1d2d"}};
    char tops[LENGTH(games)][600];
    for (int i = 0; i < LENGTH(games); i++) {
        struct term *term = term_play(format("-n 4 -s 0 --no-animation %s", games[i][0]));
        term_send(term, games[i][1]);
        term_expect(term, (const char *[]){"Player 1 wins", " wins", "a tie"}[i]);
        assert_true(term_find(term, "Game over").y >= 5);
        text_copy(tops[i], sizeof tops[i], term_text(term));
        for (int other = 0; other < i; other++)
            assert_string_not_equal(tops[i], tops[other]);
    }
}

TEST(rematches_keep_a_score_that_survives_resuming_but_not_other_players)
{
    struct term *term = term_play("-p 2 -n 1 --name Ann --name Bob");
    for (int game = 0; game < 3; game++) {
        term_send(term, "1a1b");
        read_result(term);
        term_send(term, "\r");
        term_expect(term, "Your turn");
    }
    term_expect(term, "Ann leads 2–1");
    term_kill(term, SIGHUP);
    assert_contains(run("--resume", "1a 1b").out, "\nSeries level at 2–2.\n");
    term = term_play_launch(&(struct launch){.arguments = "--resume", .columns = 40, .rows = 18});
    term_expect(term, "Ann leads 2–1");
    term_send(term, "n" DOWN DOWN DOWN DOWN DOWN "Anna\r");
    term_expect(term, "Anna: 0");
    assert_lacks(term_text(term), "leads");
}

TEST(an_unchosen_seed_has_at_most_nine_digits)
{
    for (int i = 0; i < 5; i++)
        assert_in_range(strspn(strstr(run("-n 1", "1a 1b").out, "seed ") + 5, "0123456789"), 1, 9);
}

TEST(the_form_remembers_names_and_decks)
{
    term_quit(
        play_file(&(struct launch){.arguments = format("-p 2 --name Ann --name Bob -d %s",
                                                       home_write("pets.txt", "cat\ndog\n"))}));
    struct term *term = term_play("-p 2");
    term_send(term, "n" LEFT);
    term_expect(term, "pets.txt");
    term_send(term, "\r");
    term_expect(term, "Bob: 0");
}

TEST(the_selection_is_a_ring_even_round_an_empty_place)
{
    struct term *term = term_play(TWO " --no-animation");
    term_send(term, "2a4b");
    term_expect(term, "Ann: 1");
    term_sync(term);
    struct point card = term_card(term, "4b");
    for (int y = -2; y <= 3; y++)
        for (int x = -5; x <= 5; x++)
            assert_int_equal(fill_at(term, card.x + x, card.y + y) == fill_of(term, "Ann: 1"),
                             abs(x) == 5 || y == -2 || y == 3);
    term_resize(term, 40, 18);
    term_expect(term, "╔═══╗");
    term_sync(term);
    assert_int_equal(term_find(term, "╔═══╗").y + 1, term_card(term, "4b").y);
}

TEST(backs_have_a_light_box_and_a_centred_pattern)
{
    struct term *term = term_play_launch(&(struct launch){.variables = "TERM=xterm"});
    VTermScreenCell corner = term_cell(term, term_find(term, "╭"));
    assert_false(corner.attrs.reverse);
    assert_int_equal(corner.fg.indexed.idx, 7);
    term_expect(term, "│ ◆ ◆ ◆ │");
    term_expect(term_play("-d pictures -n 15"), "│ ◆  ◆ │");
}

TEST(each_score_is_shown_once_and_only_a_person_is_told_to_play)
{
    struct term *term = play_large(TWO, "");
    assert_int_equal(count_of(term_text(term), "Ann"), 1);
    assert_int_equal(count_of(term_text(term), "0"), 2);
    assert_true(term_find(term, "Your turn").x < term_find(term, "Turn 1").x);
    term_send(term, "1a1b");
    term_expect(term, "▸ Bob");
    assert_true(term_find(term, "Your turn").x > term_find(term, "Turn 2").x);
    term_expect(play_large("-p 4 --name Di", ""), "▸ Di: 0  Your turn");
    term = term_play("-c easy -s 1 --delay 5000");
    term_send(term, "1a1b");
    term_expect(term, "▸ Easy");
    term_expect_gone(term, "Your turn");
}

TEST(courts_and_fifteen_pairs_of_pictures_are_drawn_in_dots_in_small_windows)
{
    static const struct launch launches[] = {
        {.arguments = "-s 1 --no-animation"},
        {.arguments = "-s 1 --no-animation", .columns = 120, .rows = 36},
        {.arguments = "-s 1 --no-animation -d pictures -n 15"},
    };
    for (int i = 0; i < LENGTH(launches); i++) {
        struct term *term = term_play_launch(&launches[i]);
        int before = colours_in_card(term, "2a");
        term_send(term, "2a");
        term_sync(term);
        assert_true(colours_in_card(term, "2a") >= before + 4);
    }
}

/* The rows of a card that have black dots. */
static int inked_rows(struct term *term, const char *place)
{
    struct point card = term_card(term, place);
    int rows = 0;
    for (int y = -5; y <= 5; y++) {
        bool inked = false;
        for (int x = -4; x <= 4; x++)
            inked |= fill_at(term, card.x + x, card.y + y) == 16;
        rows += inked;
    }
    return rows;
}

TEST(all_the_sums_of_a_board_have_one_size_of_type)
{
    /* With this seed, 1a is a bare number and 1f a sum. */
    struct term *term = play_large("-d sums -s 1 --no-animation", "");
    term_send(term, "1a1f");
    term_sync(term);
    assert_int_not_equal(inked_rows(term, "1a"), 0);
    assert_int_equal(inked_rows(term, "1a"), inked_rows(term, "1f"));
}

TEST(the_first_board_fits_a_round_trip_and_a_move_one_packet)
{
    struct term *term = play_large(TWO, "");
    term_sync(term);
    assert_in_range(term->raw.length, 1, 14000);
    for (const char *const *key = (const char *[]){RIGHT, DOWN, DOWN, LEFT, NULL}; *key; key++) {
        size_t before = term->raw.length;
        term_send(term, *key);
        term_sync(term);
        assert_in_range(term->raw.length - before, 1, 1400);
    }
}

TEST(four_scores_stand_in_turn_order_and_keep_their_names)
{
    static const char *const names[] = {"Alexandra", "Benjamin", "Grandma", "Grandpa"};
    for (int columns = 40; columns <= 80; columns += 40) {
        struct term *term = term_play_launch(&(struct launch){
            .arguments = "-p 4 -s 1 --name Alexandra --nudges 6 --name Benjamin --nudges 6 "
                         "--name Grandma --name Grandpa",
            .columns = columns,
            .rows = 18});
        const char *text = term_text(term);
        for (int i = 0; i < LENGTH(names); i++)
            assert_non_null(text = strstr(text, names[i]));
    }
    struct term *term = term_play_launch(&(struct launch){
        .arguments = TWO " -p 4 --name Cat --name Dan", .columns = 40, .rows = 18});
    term_send(term, "1a1b1c1d");
    term_expect(term, "▸ Cat: 0  Your turn");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        E2E(large_faces_are_drawn_in_dots_on_every_colour_terminal),
        E2E(a_direct_colour_terminal_gets_the_same_picture),
        E2E(the_badge_and_a_whole_ring_carry_the_seats_colour),
        E2E(a_match_goes_to_its_pile_and_then_nothing_runs),
        E2E(over_ssh_and_on_request_the_face_is_in_the_first_frame),
        E2E(a_win_a_loss_to_the_computer_and_a_tie_each_look_different),
        E2E(rematches_keep_a_score_that_survives_resuming_but_not_other_players),
        E2E(an_unchosen_seed_has_at_most_nine_digits),
        E2E(the_form_remembers_names_and_decks),
        E2E(the_selection_is_a_ring_even_round_an_empty_place),
        E2E(backs_have_a_light_box_and_a_centred_pattern),
        E2E(each_score_is_shown_once_and_only_a_person_is_told_to_play),
        E2E(courts_and_fifteen_pairs_of_pictures_are_drawn_in_dots_in_small_windows),
        E2E(all_the_sums_of_a_board_have_one_size_of_type),
        E2E(the_first_board_fits_a_round_trip_and_a_move_one_packet),
        E2E(four_scores_stand_in_turn_order_and_keep_their_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
