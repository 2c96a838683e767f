/* What terminals and links do to a curses game. */
#include "support/player.h"

#include <fcntl.h>
#include <regex.h>
#include <signal.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

static struct term *play_with(const char *variables)
{
    return term_play_launch(&(struct launch){.arguments = TWO, .variables = variables});
}

static void assert_untouched(struct term *term)
{
    term_sync(term);
    assert_lacks(term_text(term), "turned");
    assert_contains(term_text(term), "Turn 1 ");
}

static void assert_restored(const struct term *term)
{
    struct termios modes;

    assert_false(term->mouse || term->alternate || term->cursor_hidden);
    assert_int_equal(count_of(term->raw.bytes, "?2004h"), count_of(term->raw.bytes, "?2004l"));
    assert_int_equal(tcgetattr(term->fd, &modes), 0);
    assert_true((modes.c_lflag & ICANON) && (modes.c_lflag & ECHO) && (modes.c_iflag & IXON));
}

static void play_to_the_end(struct term *term)
{
    steer_to_places(term, winning_places(12, 2, 1));
    term_expect(term, "Game over: Ann wins");
}

TEST(a_click_far_to_the_right_turns_the_card_under_it)
{
    static const int columns[] = {96, 224, 300};

    for (int i = 0; i < LENGTH(columns); i++) {
        /* The board is centred, so at this width the column is in the middle one of five. */
        struct term *term = term_play_launch(&(struct launch){
            .arguments = "-n 10", .variables = "TERM=tmux-256color", .columns = 2 * columns[i]});
        term_click(term, (struct point){columns[i] - 1, term_card(term, "2c").y});
        term_expect(term, "Turned 2c");
    }
}

TEST(clicks_and_keys_that_arrive_together_all_count_in_order_and_are_drawn_once)
{
    struct term *term = term_play(TWO);
    struct point e = term_card(term, "1e");
    struct point b = term_card(term, "1b");

    term_send(term, format(" \033[<0;%d;%dM\033[<0;%d;%dM" DOWN DOWN " 1c", e.x + 1, e.y + 1,
                           b.x + 1, b.y + 1));
    term_expect(term, "Ann turned 1c");
    term_expect(term, "Ann: 2");
    assert_int_equal(count_of(term->raw.bytes, "Match"), 1);
}

/* A busy machine only makes these waits longer, which neither half minds. */
TEST(a_key_split_by_200_ms_is_one_key)
{
    struct term *term = term_play(TWO);

    term_send(term, "n");
    term_expect(term, "New game");
    double sent = precise_now();
    term_send(term, "\033");
    term_expect_gone(term, "New game");
    assert_true(precise_now() - sent > 200);

    term_send(term, "\033");
    term_let_pass(term, 200);
    term_send(term, "[C ");
    term_expect(term, "Ann turned 1b");
}

TEST(a_double_click_or_bounced_space_on_a_miss_counts_once)
{
    struct term *term = term_play(TWO);

    click_places(term, "1a 1b 1b ");
    term_send(term, "1c" RIGHT "  ");
    term_sync(term);
    assert_contains(term_text(term), "No match for Bob: 1c 9♠  1d");
    assert_lacks(term_text(term), "turned");

    term_send(term, "1a" RIGHT " ");
    term_let_pass(term, 1400);
    term_send(term, " ");
    term_expect(term, "Bob turned 1b");
}

TEST(a_bounced_space_on_the_last_card_does_not_skip_the_result)
{
    struct term *term = term_play("-n 1");

    term_send(term, " " RIGHT "  ");
    read_result(term);
    term_send(term, "s1a1b ");
    term_expect(term, "A known deal");
}

TEST(tapping_enter_gets_past_the_result)
{
    struct term *term = term_play("-n 1");

    term_send(term, "1a1b");
    term_expect(term, "[Quit]");
    for (int taps = 0; strstr(term_text(term), "[Quit]"); taps++) {
        assert_in_range(taps, 0, 8);
        term_send(term, "\r");
        term_let_pass(term, 300);
    }
}

TEST(other_reports_and_cut_off_sequences_turn_nothing_and_block_nothing)
{
    struct term *term = term_play(TWO);
    struct point card = term_card(term, "2b");

    for (const int *button = (int[]){64, 65, 1, 2, 32, -1}; *button >= 0; button++)
        term_send(term, format("\033[<%d;%d;%dM", *button, card.x + 1, card.y + 1));
    term_send(term, format("\033[<0;%d;%dm\033[I\033[O\033[99;1z\033[<0;1" RIGHT, card.x + 1,
                           card.y + 1));
    assert_untouched(term);
}

TEST(both_kinds_of_arrows_and_of_enter_work)
{
    struct term *term = term_play(TWO);

    term_send(term, "\033[C\r\033OB\033OB\n");
    term_expect(term, "Match for Ann: 1b");
}

TEST(pasted_text_is_dropped)
{
    struct term *term = term_play(TWO);

    assert_contains(term->raw.bytes, "\033[?2004h");
    term_send(term, "\033[200~1a n\rq\033[201~");
    assert_untouched(term);
}

TEST(a_stray_n_or_q_loses_no_game)
{
    struct term *term = term_play(TWO);

    term_send(term, "1an\r2aq");
    term_wait(term);
    assert_int_equal(home_count(SAVES), 2);
}

TEST(control_s_does_not_freeze_the_game)
{
    struct term *term = term_play(TWO);

    term_send(term, "\023"
                    "1a");
    term_expect(term, "Ann turned 1a");
}

TEST(control_z_gives_a_sane_shell_and_fg_the_same_board)
{
    struct term *term = term_launch(
        &(struct launch){.program = "sh", .arguments = "-i", .variables = "PS1=shell:"});

    term_expect(term, "shell:");
    term_send(term, format("%s " TWO "\n", program_path()));
    term_expect(term, "q quit");
    term_send(term, "1a");
    term_sync(term);
    const char *board = format("%.4000s", term_text(term));

    term_send(term, "\032");
    term_expect(term, "Stopped");
    assert_restored(term);
    term_send(term, "fg\n");
    term_expect(term, board);
    assert_true(term->mouse && term->alternate);
    click_places(term, "1e ");
    term_expect(term, "Match for Ann");
    term_hang_up(term);
}

TEST(a_stopped_game_can_be_killed)
{
    struct term *term = term_launch(
        &(struct launch){.program = "bash", .arguments = "--norc -i", .variables = "PS1=shell:"});

    term_expect(term, "shell:");
    term_send(term, format("%s\n", program_path()));
    term_expect(term, "q quit");
    term_send(term, "\032");
    term_expect(term, "Stopped");
    /* The shell reports a job's end when it pleases, so the process itself is watched. */
    term_send(term, "p=$(jobs -p); kill %1; while kill -0 $p; do :; done; echo gone$((6 * 7))\n");
    term_expect(term, "gone42");
    term_hang_up(term);
}

TEST(quitting_and_signals_restore_the_terminal_and_the_shell_sees_the_signal)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGQUIT, SIGHUP};
    struct term *term = term_play(TWO);

    assert_true(term->mouse && term->alternate);
    term_send(term, "?");
    term_expect(term, "How to play");
    term_quit(term);
    assert_restored(term);
    for (int i = 0; i < LENGTH(signals); i++) {
        term = term_play(TWO);
        term_kill(term, signals[i]);
        assert_restored(term);
    }
    term = term_play(TWO);
    term_send(term, "\003");
    assert_int_equal(WTERMSIG(term_wait(term)), SIGINT);
}

static void ignore_hangup(void)
{
    signal(SIGHUP, SIG_IGN);
}

TEST(a_dropped_link_ends_the_program_and_keeps_the_game)
{
    for (int ignored = 0; ignored < 2; ignored++) {
        struct term *term = term_play_launch(
            &(struct launch){.arguments = TWO, .prepare = ignored ? ignore_hangup : NULL});
        term_send(term, ignored ? "1a" : "1b");
        term_expect(term, "Ann turned");
        term_hang_up(term);
        term_wait(term);
        term_expect(term_play("--resume"), ignored ? "Ann turned 1a" : "Ann turned 1b");
    }
}

TEST(a_terminal_that_takes_no_output_holds_up_neither_saving_nor_the_drawing_after)
{
    struct term *term = term_play(TWO);
    int slave = open(ptsname(term->fd), O_RDWR | O_NOCTTY);

    term_sync(term);
    assert_int_equal(tcflow(slave, TCOOFF), 0);
    term_send(term, "1a1b");
    await_saved_picks(term, 2);
    assert_int_equal(tcflow(slave, TCOON), 0);
    close(slave);
    term_expect(term, "No match for Ann");
}

TEST(the_window_shrinks_to_nothing_and_grows_back_with_the_game_whole)
{
    struct term *term = term_play(TWO);

    term_send(term, "1a1b1c");
    term_sync(term);
    const char *board = format("%.4000s", term_text(term));

    term_resize(term, 40, 12);
    term_expect(term, "[░░░]");
    term_resize(term, 20, 5);
    term_expect(term, "Needs 32x9");
    term_resize(term, 1, 1);
    term_send(term, "\014");
    term_let_pass(term, 20);
    term_resize(term, 80, 24);
    term_expect(term, board);
}

TEST(an_unknown_or_unset_terminal_plays_as_xterm)
{
    static const char *const variables[] = {"TERM=xterm-unheard-of", "TERM", "TERM="};

    for (int i = 0; i < LENGTH(variables); i++) {
        struct term *term = play_with(variables[i]);
        assert_true(term->mouse);
        play_to_the_end(term);
    }
}

TEST(older_terminals_play_with_what_they_have)
{
    static const char *const variables[] = {"TERM=vt100", "TERM=linux", "TERM=screen",
                                            "TERM=tmux-256color"};

    for (int i = 0; i < LENGTH(variables); i++)
        play_to_the_end(play_with(variables[i]));
}

TEST(a_dumb_terminal_gets_line_mode)
{
    struct term *term = term_launch(&(struct launch){.arguments = TWO, .variables = "TERM=dumb"});

    term_expect(term, "Ann's turn.");
    term_send(term, "1a\n");
    term_expect(term, "1a: four of diamonds");
    assert_lacks(term->raw.bytes, "\033");
}

TEST(the_c_locale_and_the_ascii_option_get_plain_ascii)
{
    struct term *terms[] = {
        term_play_launch(&(struct launch){.arguments = "-s 1 --name Zoë", .variables = "LANG=C"}),
        term_play("-s 1 --ascii --name Al")};

    for (int i = 0; i < LENGTH(terms); i++) {
        term_send(terms[i], "1a");
        term_expect(terms[i], "+-------+");
        term_expect(terms[i], "Turned 1a 4D");
        term_send(terms[i], "n");
        term_expect(terms[i], "Cancel");
        assert_true(mbstowcs(NULL, terms[i]->raw.bytes, 0) == terms[i]->raw.length);
        assert_lacks(terms[i]->raw.bytes, "\033(0");
    }
}

TEST(a_forwarded_utf8_locale_that_the_host_lacks_still_gets_unicode)
{
    term_expect(play_with("LANG=xx_YY.UTF-8"), "╭───────╮");
    term_expect(play_with("LC_CTYPE=UTF-8"), "╭───────╮");
    term_expect(play_with("LC_TIME=xx_YY.UTF-8"), "╭───────╮");
}

TEST(ssh_without_a_terminal_gets_line_mode_and_a_hint)
{
    struct output output = run_launch(&(struct launch){.variables = "SSH_CONNECTION=x"}, "");

    assert_contains(output.out, "24 cards in 6 columns");
    assert_contains(output.err, "ssh -t");
    assert_string_equal(run("", "").err, "");
}

TEST(without_colour_faces_selection_and_turn_are_still_plain_to_see)
{
    struct term *terms[] = {play_with("NO_COLOR=1"), term_play(TWO " --no-color")};

    for (int i = 0; i < LENGTH(terms); i++) {
        struct term *term = terms[i];
        term_send(term, "1a1b");
        term_sync(term);
        assert_contains(term_text(term), "▸ Bob");
        assert_contains(term_text(term), "4♦");
        assert_int_equal(term_find(term, "╚════▲════╝").x + 5, term_card(term, "1b").x);
        assert_true(term_cell(term, term_card(term, "1a")).attrs.reverse);
        assert_lacks(term->raw.bytes, ";5;");
    }
}

TEST(a_face_has_its_own_background_so_it_reads_on_light_and_dark)
{
    struct term *term = term_play(TWO);

    term_send(term, "1b");
    term_sync(term);
    VTermScreenCell cell = term_cell(term, term_find(term, "7♠"));
    assert_false(VTERM_COLOR_IS_DEFAULT_BG(&cell.bg) || VTERM_COLOR_IS_DEFAULT_FG(&cell.fg));
}

TEST(a_blank_follows_each_suit_sign)
{
    static const char *const suits[] = {"♠", "♣", "♥", "♦"};
    static const int widths[] = {67, 80, 110, 140, 220};

    for (int i = 0; i < LENGTH(widths); i++) {
        struct term *term =
            term_play_launch(&(struct launch){.arguments = "-n 26 -m value -s 1 --no-animation",
                                              .columns = widths[i],
                                              .rows = i < 2 ? 24 : 11 * i});
        for (int place = 0; place < 52; place += 2) {
            type_places(term,
                        format("%s %s ", grid_name(grid_for(52), place).text,
                               grid_name(grid_for(52), place + 1).text),
                        2);
            term_sync(term);
            for (int suit = 0; suit < LENGTH(suits); suit++)
                assert_int_equal(count_of(term_text(term), suits[suit]),
                                 count_of(term_text(term), format("%s ", suits[suit])));
        }
    }
}

TEST(names_and_faces_stay_text_and_the_grid_stays_straight)
{
    static const char *const faces[] = {"猫と犬", "e\xCC\x81%s%n", "👍🏽❤\xEF\xB8\x8F",
                                        "\033]0x\a"};

    for (int i = 0; i < LENGTH(faces); i++) {
        const char *deck = home_write(format("deck-%d", i), format("%s\n", faces[i]));
        struct term *term = play_file(&(struct launch){
            .arguments = format("-p 2 -k 4 -d %s --name \033[2J%%s --name 太郎", deck)});
        struct point card = term_card(term, "1b");
        int edge = card.x;

        while (term_cell(term, (struct point){edge, card.y}).chars[0] != L'│')
            edge++;
        term_send(term, "1a\014");
        term_expect(term, "?[2J%s turned 1a");
        term_sync(term);
        assert_contains(term_text(term), "太郎: 0");
        assert_int_equal(term_cell(term, (struct point){edge, card.y}).chars[0], L'│');
        assert_lacks(term->raw.bytes, "\033]0");
    }
}

TEST(nothing_carries_over_into_a_new_game)
{
    struct term *term = term_play(TWO);

    term_send(term, "1a1e1bn\r");
    term_expect(term, "Find two cards");
    assert_untouched(term);
    assert_int_equal(count_of(term_text(term), "╭"), 24);
    assert_contains(term_text(term), "Ann: 0");
}

TEST(a_pick_counts_at_once_while_a_match_is_showing)
{
    struct term *term = term_play(TWO);

    term_send(term, "1a1e1b");
    term_expect(term, "Ann turned 1b");
    term_sync(term);
    assert_true(count_of(term->raw.bytes, "4♦") >= 6);
}

TEST(the_clock_stands_still_in_the_background)
{
    struct term *term = term_launch(&(struct launch){.program = "bash", .arguments = "--norc -i"});
    double start = precise_now();
    term_send(term, format("%s -l -n 1\n", program_path()));
    term_expect(term, "2 cards");
    term_send(term, "\032");
    term_expect(term, "Stopped");
    term_send(term, "bg; sleep 3; echo back$((6 * 7)); fg\n");
    term_expect(term, "back42");
    term_send(term, "1a 1b\n");
    term_expect(term, "1 turn in 0:");
    double in_foreground = (precise_now() - start) / 1000 - 3;
    char *end = NULL;
    const char *seconds = strstr(term_text(term), "in 0:") + strlen("in 0:");
    assert_true((double)strtol(seconds, &end, 10) <= in_foreground + 0.5);
    assert_int_equal(end - seconds, 2);
    term_hang_up(term);
}

TEST(caps_lock_changes_no_key)
{
    struct term *term = term_play(TWO);
    term_send(term, "LJ N");
    term_expect(term, "New game");
    term_send(term, "\033");
    term_expect(term, "Ann turned 2b");
    term_send(term, "Q");
    assert_int_equal(term_wait(term), 0);
}

TEST(a_letter_from_another_layout_is_answered_with_the_keys_that_work)
{
    static const char *const keys[] = {"й", "&", "é", "\"", "'", "(", "-", "_"};
    for (int i = 0; i < LENGTH(keys); i++) {
        struct term *term = term_play(TWO);
        term_send(term, keys[i]);
        term_expect(term, "arrows, Space, the mouse");
    }
}

TEST(alt_with_a_key_never_quits_even_when_split)
{
    struct term *term = term_play(TWO);
    term_send(term, "\033q\033");
    term_let_pass(term, 100);
    term_send(term, "q\033]1a");
    term_expect(term, "Ann turned 1a");
}

TEST(a_stale_size_in_the_environment_is_ignored)
{
    static const char *const variables[] = {"LINES=10 COLUMNS=10", "LINES=3000 COLUMNS=3000"};
    for (int i = 0; i < LENGTH(variables); i++) {
        struct term *term = play_with(variables[i]);
        assert_int_equal(term_find(term, "q quit").y, 23);
        term_quit(term);
        assert_lacks(term->raw.bytes, "10r");
        assert_lacks(term->raw.bytes, "3000r");
    }
}

TEST(the_linux_console_gets_only_what_its_fonts_have)
{
    struct term *term = play_with("TERM=linux");
    term_send(term, "1a1b");
    term_expect(term, "1a 4D  1b 7S");
    play_to_the_end(term = play_with("TERM=linux"));
    for (const char *const *sign = (const char *[]){"♠", "♣", "♥", "▀", "▄", "★", NULL}; *sign;
         sign++)
        assert_lacks(term->raw.bytes, *sign);
}

TEST(a_terminal_that_draws_lines_two_columns_wide_gets_ascii)
{
    struct term *term = term_play_launch(&(struct launch){.arguments = TWO, .silent = true});
    assert_contains(term->raw.bytes, "\033[2;1H─\033[6n");
    term_send(term, "\033[2;2R");
    term_sync(term);
    assert_contains(term_text(term), "─");
    term_send(term, "\033[2;3R");
    term_expect(term, "+---");
    term_sync(term);
    assert_int_equal(mbstowcs(NULL, term_text(term), 0), strlen(term_text(term)));
}

TEST(hints_keep_the_terminals_own_colour_where_there_are_only_eight)
{
    struct term *term = play_with("TERM=xterm");
    VTermScreenCell cell = term_cell(term, term_find(term, "q quit"));
    assert_true(VTERM_COLOR_IS_DEFAULT_FG(&cell.fg));
}

TEST(accents_on_wide_letters_are_drawn)
{
    static const char *const faces[][2] = {{"か\xE3\x82\x99", "が"},
                                           {"か\xE3\x82\x9A", "か\xE3\x82\x9A"}};
    for (int i = 0; i < LENGTH(faces); i++) {
        struct term *term = play_file(&(struct launch){
            .arguments = format("-d %s", home_write(format("deck-%d", i), faces[i][0]))});
        term_send(term, "1a");
        term_expect(term, format("Turned 1a %s", faces[i][1]));
    }
}

TEST(the_board_is_never_scrolled_and_no_character_is_sent_as_a_repeat)
{
    regex_t harmful;
    struct term *term =
        term_play_launch(&(struct launch){.arguments = TWO " --ascii", .columns = 200, .rows = 55});
    for (const char *key = "jjjlkkk"; *key; key++) {
        term_send(term, format("%c", *key));
        term_sync(term);
    }
    assert_int_equal(regcomp(&harmful, "\033(M|\\[[0-9;]*[bSTLMr])", REG_EXTENDED), 0);
    assert_int_equal(regexec(&harmful, term->raw.bytes, 0, NULL, 0), REG_NOMATCH);
    regfree(&harmful);
}

TEST(no_mouse_leaves_the_mouse_to_the_terminal)
{
    assert_lacks(term_play("--no-mouse")->raw.bytes, "?1000h");
}

TEST(an_idle_game_writes_nothing_and_never_wakes)
{
    struct term *term = term_play(TWO);

    term_sync(term);
    term_let_pass(term, 100);
    size_t bytes = term->raw.length;
    long wakeups = process_wakeups(term->pid);
    term_let_pass(term, 1100);
    assert_int_equal(term->raw.length, bytes);
    assert_int_equal(process_wakeups(term->pid), wakeups);
}

TEST(a_whole_game_plays_inside_tmux)
{
    struct term *term = term_play_launch(&(struct launch){
        .program = "tmux",
        .arguments =
            format("-u -f /dev/null -S %s new-session '%s " TWO "' ; set destroy-unattached on",
                   home_path("tmux"), program_path()),
        .rows = 25,
    });

    term_sync(term);
    term_send(term, RIGHT " " RIGHT " ");
    term_expect(term, "▸ Bob");
    click_places(term, winning_places(12, 2, 1));
    term_expect(term, "Game over: Bob wins");
    term_quit(term);
}

TEST(a_crash_restores_the_terminal_and_is_still_seen)
{
    static const int signals[] = {SIGSEGV, SIGABRT, SIGBUS, SIGFPE, SIGILL};
    for (int i = 0; i < LENGTH(signals); i++) {
        struct term *term = term_play(TWO);
        assert_true(term->mouse && term->alternate);
        kill(term->pid, signals[i]);
        int status = term_wait(term);
        assert_restored(term);
        /* A sanitizer reports the signal, and exits instead. */
        if (home_count("report*") > 0) {
            assert_contains(read_file(home_find("report*")), "ERROR: AddressSanitizer");
            assert_int_equal(remove(home_find("report*")), 0);
        } else {
            assert_true(WIFSIGNALED(status));
            assert_int_equal(WTERMSIG(status), signals[i]);
        }
    }
}

TEST(the_answer_about_lines_turns_no_card_when_it_is_split)
{
    struct term *term = term_play_launch(&(struct launch){.arguments = TWO, .silent = true});
    term_send(term, "\033[2;");
    term_let_pass(term, 700);
    term_send(term, "3R");
    term_expect(term, "+---");
    assert_untouched(term);
}

TEST(a_slow_second_click_plays_nobody_elses_card_and_holds_up_no_other_pick)
{
    struct term *terms[] = {term_play(TWO), term_play("-s 1")};

    for (int i = 0; i < LENGTH(terms); i++) {
        click_places(terms[i], "1a 1b ");
        term_let_pass(terms[i], 700);
        click_places(terms[i], "1b 1c ");
    }
    term_expect(terms[0], "Bob turned 1c");
    term_expect(terms[1], "No match: 1b");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        E2E(a_click_far_to_the_right_turns_the_card_under_it),
        E2E(clicks_and_keys_that_arrive_together_all_count_in_order_and_are_drawn_once),
        E2E(a_key_split_by_200_ms_is_one_key),
        E2E(a_double_click_or_bounced_space_on_a_miss_counts_once),
        E2E(a_bounced_space_on_the_last_card_does_not_skip_the_result),
        E2E(tapping_enter_gets_past_the_result),
        E2E(other_reports_and_cut_off_sequences_turn_nothing_and_block_nothing),
        E2E(both_kinds_of_arrows_and_of_enter_work),
        E2E(pasted_text_is_dropped),
        E2E(a_stray_n_or_q_loses_no_game),
        E2E(control_s_does_not_freeze_the_game),
        E2E(control_z_gives_a_sane_shell_and_fg_the_same_board),
        E2E(a_stopped_game_can_be_killed),
        E2E(quitting_and_signals_restore_the_terminal_and_the_shell_sees_the_signal),
        E2E(a_dropped_link_ends_the_program_and_keeps_the_game),
        E2E(a_terminal_that_takes_no_output_holds_up_neither_saving_nor_the_drawing_after),
        E2E(the_window_shrinks_to_nothing_and_grows_back_with_the_game_whole),
        E2E(an_unknown_or_unset_terminal_plays_as_xterm),
        E2E(older_terminals_play_with_what_they_have),
        E2E(a_dumb_terminal_gets_line_mode),
        E2E(the_c_locale_and_the_ascii_option_get_plain_ascii),
        E2E(a_forwarded_utf8_locale_that_the_host_lacks_still_gets_unicode),
        E2E(ssh_without_a_terminal_gets_line_mode_and_a_hint),
        E2E(without_colour_faces_selection_and_turn_are_still_plain_to_see),
        E2E(a_face_has_its_own_background_so_it_reads_on_light_and_dark),
        E2E(a_blank_follows_each_suit_sign),
        E2E(names_and_faces_stay_text_and_the_grid_stays_straight),
        E2E(nothing_carries_over_into_a_new_game),
        E2E(a_pick_counts_at_once_while_a_match_is_showing),
        E2E(the_clock_stands_still_in_the_background),
        E2E(caps_lock_changes_no_key),
        E2E(a_letter_from_another_layout_is_answered_with_the_keys_that_work),
        E2E(alt_with_a_key_never_quits_even_when_split),
        E2E(a_stale_size_in_the_environment_is_ignored),
        E2E(the_linux_console_gets_only_what_its_fonts_have),
        E2E(a_terminal_that_draws_lines_two_columns_wide_gets_ascii),
        E2E(hints_keep_the_terminals_own_colour_where_there_are_only_eight),
        E2E(accents_on_wide_letters_are_drawn),
        E2E(the_board_is_never_scrolled_and_no_character_is_sent_as_a_repeat),
        E2E(no_mouse_leaves_the_mouse_to_the_terminal),
        E2E(an_idle_game_writes_nothing_and_never_wakes),
        E2E(a_whole_game_plays_inside_tmux),
        E2E(a_crash_restores_the_terminal_and_is_still_seen),
        E2E(the_answer_about_lines_turns_no_card_when_it_is_split),
        E2E(a_slow_second_click_plays_nobody_elses_card_and_holds_up_no_other_pick),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
