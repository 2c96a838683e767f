/* Whatever step fails, no game and no result is lost, and none is counted twice. */
#include "support/player.h"

#include <signal.h>

static struct term *play_through(const char *arguments)
{
    struct term *term = term_play(arguments);
    term_send(term, "1a");
    await_saved_picks(term, 1);
    type_places(term, winning_places_of_save(), MAX_CARDS);
    return term;
}

/* A folder in a file's place makes every write to it fail. */
static void block(const char *name)
{
    home_write(format(STATE "%s/x", name), "");
}

static void unblock(const char *name)
{
    assert_int_equal(remove(home_path(format(STATE "%s/x", name))), 0);
    assert_int_equal(remove(home_path(format(STATE "%s", name))), 0);
}

TEST(a_result_is_recorded_exactly_once_whichever_file_fails)
{
    static const char *const cases[][3] = {{"history", "-n 3", "1.   3 turns"},
                                           {"records", "-n 3", "1.   3 turns"},
                                           {"history", "--daily", "streak: 1 day"},
                                           {"daily", "--daily", "streak: 1 day"}};
    for (int i = 0; i < 2 * LENGTH(cases); i++) {
        block(cases[i / 2][0]);
        struct term *term = play_through(cases[i / 2][1]);
        term_expect(term, "Cannot keep the record");
        if (i % 2) {
            term_kill(term, SIGKILL);
        } else {
            term_quit(term);
            assert_contains(term_text(term), "kept for the next start");
        }
        unblock(cases[i / 2][0]);
        const char *path = home_find(SAVES ".done");
        const char *save = format("%s", read_file(path));
        /* The second time is as if the first had been killed before it deleted the save. */
        for (int time = 0; time < 2; time++) {
            write_file(path, save, strlen(save));
            const char *scores = run("--scores", "").out;
            assert_contains(scores, cases[i / 2][2]);
            assert_contains(scores, "1 game played.");
            assert_lacks(scores, "2.  ");
            assert_int_equal(home_count(SAVES), 0);
        }
        assert_int_equal(term_tear_down(NULL), 0);
        home_make();
    }
}

TEST(asking_for_the_game_in_play_again_keeps_its_lock)
{
    struct term *term = term_play(TWO);
    term_send(term, "1aq");
    term_wait(term);
    term = term_launch(&(struct launch){.arguments = "-l"});
    term_send(term, "games\nresume 1\nresume 1\ndiscard 1\nscore\n");
    term_expect(term, "That is the game that you are playing.");
    term_send(term, "1b\n");
    await_saved_picks(term, 2);
    assert_contains(run("-r", "").err, "being played in another terminal");
}

TEST(a_refused_deck_leaves_the_one_that_is_being_learnt)
{
    const char *deck = home_write("wide.csv", "tree,木\nfire,火\nwater,水\n");
    const char *out = run("--learn -d letters -n 2 -s 1", "").out;
    const char *miss = format("%s%s", listed_place(out, "A"), listed_place(out, "b"));
    struct term *term = term_play_launch(
        &(struct launch){.arguments = "--learn -d letters -n 2 -s 1", .variables = "LC_ALL=C"});
    term_send(term, format("\rn%s\r", deck));
    term_expect(term, "cannot show");
    term_send(term, "\033");
    term_expect(term, "0 of 26");
    type_places(term, miss, 2);
    term_expect(term, "No match");
    term_quit(term);
    assert_contains(read_file(home_path(STATE "progress")), "\tA\ta\n");
    assert_lacks(read_file(home_path(STATE "progress")), "tree");
}

TEST(drafts_that_a_kill_left_behind_are_cleared_away_and_nothing_else)
{
    static const char *const drafts[] = {"records.draft-abcdef", "games/1.game.draft-123456"};
    static const char *const others[] = {"records.backup", "progress.2026Q4",  "ReadMe",
                                         "my.draft-notes", "records.BACKUP",   "history.202701",
                                         "games/README",   "records.damaged-1"};
    for (int i = 0; i < LENGTH(drafts); i++)
        home_write(format(STATE "%s", drafts[i]), "x");
    for (int i = 0; i < LENGTH(others); i++)
        home_write(format(STATE "%s", others[i]), "x");
    term_quit(term_play(""));
    for (int i = 0; i < LENGTH(drafts); i++)
        assert_int_equal(home_count(format(STATE "%s", drafts[i])), 0);
    for (int i = 0; i < LENGTH(others); i++)
        assert_int_equal(home_count(format(STATE "%s", others[i])), 1);
}

TEST(a_ladder_keeps_one_save_from_board_to_board)
{
    struct term *term = term_launch(&(struct launch){.arguments = "-l --ladder"});
    term_send(term, "1a\n");
    await_saved_picks(term, 1);
    term_send(term, format("%s\n", winning_places_of_save()));
    const char *path = home_find(SAVES ".game");
    term_expect(term, "6 cards in");
    term_send(term, "quit\n");
    term_wait(term);
    assert_int_equal(home_count(SAVES), 1);
    assert_contains(read_file(path), "ladder 3 2 52");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        E2E(a_result_is_recorded_exactly_once_whichever_file_fails),
        E2E(asking_for_the_game_in_play_again_keeps_its_lock),
        E2E(a_refused_deck_leaves_the_one_that_is_being_learnt),
        E2E(drafts_that_a_kill_left_behind_are_cleared_away_and_nothing_else),
        E2E(a_ladder_keeps_one_save_from_board_to_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
