#include "support/player.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

static void leave_game(const char *arguments, const char *keys)
{
    struct term *term = term_play(arguments);

    term_send(term, keys);
    term_quit(term);
}

static mode_t mode_of(const char *path)
{
    struct stat status;

    assert_int_equal(stat(path, &status), 0);
    return status.st_mode & 0777;
}

/* Plays a game with an unchosen seed, without a miss. */
static struct term *win(const char *arguments)
{
    struct term *term = term_play(arguments);

    term_send(term, "1a");
    await_saved_picks(term, 1);
    type_places(term, winning_places_of_save(), MAX_CARDS);
    term_expect(term, "Enter choose");
    return term;
}

TEST(a_killed_game_resumes_exactly_and_its_files_are_private)
{
    struct term *term = term_play(TWO);

    term_send(term, "1a1e1b1c2c");
    await_saved_picks(term, 5);
    term_kill(term, SIGKILL);
    assert_int_equal(mode_of(home_find(SAVES)), 0600);
    assert_int_equal(mode_of(home_path(STATE)), 0700);

    term = term_play("--resume");
    term_expect(term, "Ann: 1");
    term_expect(term, "Bob turned 2c 9♣");
    assert_int_equal(count_of(term_text(term), "╭"), 21);
    type_places(term, winning_places_of_save(), MAX_CARDS);
    term_expect(term, "Bob wins, 11 to 1");
    assert_int_equal(home_count(SAVES), 0);
}

TEST(the_playing_time_goes_on_from_where_the_game_was_left)
{
    struct term *term = term_play("--clock");

    term_send(term, "1a");
    term_expect(term, "0:01");
    term_quit(term);
    assert_contains(term->raw.bytes, "concentration --resume");
    assert_lacks(term_text(term_play("-r --clock")), "0:00");
}

TEST(a_plain_start_deals_anew_and_offers_the_waiting_games)
{
    leave_game(TWO, "1a1b1c1b1c1b1a");
    leave_game("-d letters --name Cy", "1a");

    struct term *term = term_play("");
    term_expect(term, "An unfinished game is waiting");
    term_expect(term, "Find two cards");
    term_send(term, "r");
    term_expect(term, "12 pairs of letters");
    term_send(term, "d");
    term_expect(term, "Discard it for good?");
    assert_int_equal(home_count(SAVES), 2);
    term_send(term, "y");
    term_expect_gone(term, "Cy: 0");
    term_send(term, "\r");
    term_expect(term, "Bob turned 1a");
    assert_int_equal(home_count(SAVES), 1);
}

TEST(a_game_being_played_cannot_be_resumed_or_discarded_elsewhere)
{
    struct term *first = term_play(TWO);

    term_send(first, "1a1b1c1b1c1b1ar");
    term_expect(first, "No other game is waiting");
    await_saved_picks(first, 7);
    assert_contains(run("--resume", "").err, "being played in another terminal");

    struct term *second = term_play("");
    assert_lacks(term_text(second), "waiting");
    term_send(second, "1brdd\r");
    term_expect(second, "Ann: 0, Bob: 0");
    term_expect(second, format("(process %ld)", (long)first->pid));
    term_quit(second);
    term_quit(first);
    assert_int_equal(home_count(SAVES), 2);
}

TEST(a_torn_last_line_is_ignored_and_the_game_goes_on)
{
    leave_game(TWO, "1a1b");
    const char *path = home_find(SAVES);
    const char *text = read_file(path);
    assert_int_equal(truncate(path, strstr(text, "pick 1b") - text + 6), 0);

    leave_game("-r", "1e");
    term_expect(term_play("-r"), "Match for Ann");
}

TEST(a_damaged_or_newer_save_is_named_and_left_as_it_is)
{
    static const char *const texts[] = {"concentration-save 1\nrules many\n",
                                        "concentration-save 99\n", ""};

    for (int i = 0; i < LENGTH(texts); i++) {
        const char *path = home_write(STATE "games/odd.game", texts[i]);
        struct term *term = term_launch(&(struct launch){.arguments = "-r"});
        assert_int_equal(WEXITSTATUS(term_wait(term)), 1);
        assert_contains(term->raw.bytes, path);
        assert_string_equal(read_file(path), texts[i]);
    }
}

TEST(a_damaged_save_does_not_stand_in_the_way_of_an_older_one)
{
    leave_game(TWO, "1a");
    assert_int_equal(utimes(home_find(SAVES), (struct timeval[2]){{1, 0}, {1, 0}}), 0);
    home_write(STATE "games/odd.game", "x\n");

    struct term *term = term_play("-r");
    term_expect(term, "odd.game");
    term_expect(term, "Ann turned 1a");
}

TEST(without_a_writable_home_the_game_plays_on_and_says_so_once)
{
    struct term *term =
        term_launch(&(struct launch){.arguments = "-l -s 1", .variables = "HOME=/dev/null"});

    term_send(term, "1a\n");
    term_expect(term, "Cannot save");
    term_send(term, "1b\nquit\n");
    term_expect(term, "Do that again");
    term_send(term, format("%s\n", winning_places(12, 2, 1)));
    term_expect(term, "Game over");
    term_send(term, "quit\nquit\n");
    assert_int_equal(term_wait(term), 0);
    assert_int_equal(count_of(term->raw.bytes, "Do that again"), 2);
    assert_int_equal(count_of(term->raw.bytes, "Cannot save"), 1);
    assert_contains(term->raw.bytes, "Cannot keep the record");
}

static void limit_file_size_of(pid_t pid, rlim_t size)
{
    assert_int_equal(prlimit(pid, RLIMIT_FSIZE, &(struct rlimit){size, RLIM_INFINITY}, NULL), 0);
}

static void limit_file_size(void)
{
    limit_file_size_of(0, 800);
}

TEST(a_full_disk_loses_nothing_once_there_is_room_again)
{
    struct term *term =
        term_play_launch(&(struct launch){.arguments = TWO, .prepare = limit_file_size});

    term_send(term, "1a1b");
    await_saved_picks(term, 2);
    term_send(term, "1a1b1a1b1a1b1a1b1a1b");
    term_expect(term, "Cannot save");
    term_send(term, "n\r");
    term_expect(term, "Do that again");
    term_send(term, DOWN);
    term_expect_gone(term, "Do that again");
    term_send(term, "q");
    term_expect(term, "Do that again");
    /* It tries to save once more after drawing, and that must still fail. */
    for (int tries = 0; !strstr(read_file(format("/proc/%d/status", term->pid)), "State:\tS");
         term_let_pass(term, 1))
        assert_in_range(tries++, 0, 10000);
    limit_file_size_of(term->pid, RLIM_INFINITY);
    term_send(term, "\033"
                    "1c");
    await_saved_picks(term, 13);
    term_expect(term, "saved again");
    limit_file_size_of(term->pid, 800);
    term_send(term, "1d");
    term_expect(term, "Cannot save");
    limit_file_size_of(term->pid, RLIM_INFINITY);
    term_quit(term);
    term_expect(term_play("-r"), "Turn 8");
}

TEST(saves_go_under_xdg_state_home)
{
    struct term *term = term_play_launch(
        &(struct launch){.variables = format("XDG_STATE_HOME=%s", home_path("a/b"))});

    term_send(term, "1aq");
    term_wait(term);
    assert_int_equal(home_count("a/b/concentration/games/*.game"), 1);
}

TEST(a_game_resumes_and_can_be_replayed_after_its_deck_has_gone)
{
    const char *deck = home_write("words.csv", "dog,Hund\n");

    leave_game(format("-d %s", deck), "\r1a");
    remove(deck);
    struct term *term = term_play("-r");
    term_send(term, "1b");
    term_expect(term, "Hund");
    read_result(term);
    term_send(term, "\r");
    term_expect(term, "There is no deck");
    term_send(term, "s");
    term_expect(term, "0 of 1 pair");
}

TEST(a_record_is_celebrated_but_a_known_deal_sets_none)
{
    struct term *term = win("-n 3 --name Ann");

    term_expect(term, "A new record!");
    read_result(term);
    term_send(term, "s1a");
    await_saved_picks(term, 1);
    type_places(term, winning_places_of_save(), MAX_CARDS);
    term_expect(term, "A known deal sets no record");
    term_expect(win("-n 3 -s 5"), "A known deal sets no record");
    term_expect(win("-n 3 -c easy"), "Against easy: 1 won, 0 drawn, 0 lost");

    const char *scores = run("--scores", "").out;
    assert_contains(scores, "3 pairs of cards\n  1.   3 turns");
    assert_int_equal(count_of(scores, "turns"), 1);
    assert_contains(run("--scores -n 4", "").out, "No records yet");
}

TEST(games_that_end_together_all_reach_the_records)
{
    struct term *terms[12];

    for (int i = 0; i < LENGTH(terms); i++)
        terms[i] = term_play("-n 1 -c hard");
    for (int i = 0; i < LENGTH(terms); i++)
        term_send(terms[i], "1a1bq");
    for (int i = 0; i < LENGTH(terms); i++)
        term_wait(terms[i]);
    assert_contains(run("--scores", "").out, "Against hard: 12 won");
}

TEST(damaged_records_are_set_aside_and_what_can_be_read_is_kept)
{
    const char *text =
        "concentration-records 1\nbest\nrules 9 2 card cards cards\nversus easy 7 0 0\n";
    home_write(STATE "records", text);
    assert_contains(run("--scores", "").err, "damaged at line 2");
    term_expect(win("-n 2"), "records.damaged-1");
    assert_string_equal(read_file(home_path(STATE "records.damaged-1")), text);
    assert_contains(run("--scores", "").out, "Against easy: 7 won");
    assert_contains(run("--scores", "").out, "2 pairs of cards");
    assert_string_equal(run("--scores", "").err, "");
}

TEST(newer_records_are_left_as_they_are)
{
    const char *path = home_write(STATE "records", "concentration-records 99\nnew\n");
    term_expect(win("-n 2"), "Cannot keep the record");
    assert_string_equal(read_file(path), "concentration-records 99\nnew\n");
}

TEST(decks_with_the_same_name_have_different_headings)
{
    home_write(STATE "records",
               "concentration-records 1\nrules 2 2 card text /a/w.csv\nversus easy 1 0 0\n"
               "rules 2 2 card text /b/w.csv\nversus easy 1 0 0\n");
    assert_contains(run("--scores", "").out, "2 pairs of w.csv (/a/w.csv)");
    assert_contains(run("--scores", "").out, "2 pairs of w.csv (/b/w.csv)");
}

TEST(a_game_whose_folder_is_removed_is_saved_again_or_said_not_to_be)
{
    for (int blocked = 0; blocked < 2; blocked++) {
        struct term *term = term_play(TWO);
        term_send(term, "1a");
        await_saved_picks(term, 1);
        assert_int_equal(rename(home_path(".local"), home_path(format("gone-%d", blocked))), 0);
        if (blocked)
            home_write(".local", "");
        term_send(term, "qq");
        assert_int_equal(term_wait(term), 0);
        assert_contains(term_text(term), blocked ? "could not be saved" : "The game is saved");
        assert_int_equal(home_count(SAVES), !blocked);
        if (!blocked)
            remove(home_find(SAVES));
    }
}

TEST(a_deal_that_a_script_has_looked_into_sets_no_record)
{
    leave_game("-n 3", "1a");
    run("--resume", "score");
    assert_contains(read_file(home_find(SAVES)), " fresh\n");
    assert_contains(run("--resume", winning_places_of_save()).out, "Game over");
    struct term *term = term_play("--resume");
    type_places(term, winning_places_of_save(), MAX_CARDS);
    term_expect(term, "A known deal sets no record");
}

TEST(a_game_with_hardly_a_pick_is_kept_but_not_announced)
{
    leave_game(TWO, "1a");
    struct term *term = term_play("");
    term_sync(term);
    assert_lacks(term_text(term), "waiting");
    term_send(term, "r");
    term_expect(term, "Ann: 0, Bob: 0");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        E2E(a_killed_game_resumes_exactly_and_its_files_are_private),
        E2E(the_playing_time_goes_on_from_where_the_game_was_left),
        E2E(a_plain_start_deals_anew_and_offers_the_waiting_games),
        E2E(a_game_being_played_cannot_be_resumed_or_discarded_elsewhere),
        E2E(a_torn_last_line_is_ignored_and_the_game_goes_on),
        E2E(a_damaged_or_newer_save_is_named_and_left_as_it_is),
        E2E(a_damaged_save_does_not_stand_in_the_way_of_an_older_one),
        E2E(without_a_writable_home_the_game_plays_on_and_says_so_once),
        E2E(a_full_disk_loses_nothing_once_there_is_room_again),
        E2E(saves_go_under_xdg_state_home),
        E2E(a_game_resumes_and_can_be_replayed_after_its_deck_has_gone),
        E2E(a_record_is_celebrated_but_a_known_deal_sets_none),
        E2E(games_that_end_together_all_reach_the_records),
        E2E(damaged_records_are_set_aside_and_what_can_be_read_is_kept),
        E2E(newer_records_are_left_as_they_are),
        E2E(decks_with_the_same_name_have_different_headings),
        E2E(a_game_whose_folder_is_removed_is_saved_again_or_said_not_to_be),
        E2E(a_deal_that_a_script_has_looked_into_sets_no_record),
        E2E(a_game_with_hardly_a_pick_is_kept_but_not_announced),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
