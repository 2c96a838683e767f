/* Finding an opponent, playing, watching, dropping and coming back. */
#include "support/monkey.h"
#include "support/visitor.h"

#include "concentration/base/system.h"
#include "concentration/store/daily.h"

#include <signal.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define TABLES SERVER_STATE "games/*.game"

struct pair {
    struct term *server, *ann, *bob;
};

/* Ann is to play. */
static struct pair meet(struct term *server)
{
    struct pair pair = {server, visitor_come("ann"), visitor_come("bob")};
    term_send(pair.ann, "\r");
    term_expect(pair.bob, "Play ann, who is waiting");
    term_send(pair.bob, "\r");
    term_expect(pair.ann, "Your turn");
    term_expect(pair.bob, "ann: 0");
    return pair;
}

static const char *winning_places_at_table(void)
{
    return format("%s", winning_places_of(home_find(TABLES)));
}

TEST(two_strangers_press_enter_play_twelve_pairs_and_have_a_rematch)
{
    struct pair pair = meet(server_start("--public"));
    assert_contains(pair.ann->raw.bytes, "\a");
    type_places(pair.ann, winning_places_at_table(), 24);
    term_expect(pair.bob, "ann wins, 12 to 0");
    read_result(pair.ann);
    read_result(pair.bob);
    assert_int_equal(home_count(SERVER_STATE "keys/*/history"), 2);
    term_send(pair.ann, "\r");
    term_send(pair.bob, "\r");
    term_expect(pair.bob, "Your turn");
    term_send(pair.bob, "1a");
    term_expect(pair.ann, "bob turned 1a");
}

TEST(whoever_waits_can_play_the_computer_and_is_called_from_it)
{
    server_start("--public");
    struct term *ann = visitor_come("ann");
    term_send(ann, "\r");
    term_click_text(ann, "Play the computer meanwhile");
    term_expect(ann, "Medium: 0");
    term_send(ann, "1a");
    term_expect(ann, "turned 1a");
    assert_lacks(ann->raw.bytes, "\a");
    term_send(visitor_come("bob"), "\r");
    term_expect(ann, "Your other game is kept");
    assert_contains(ann->raw.bytes, "\a");
    /* This was meant for that game. */
    term_send(ann, "2b");
    term_let_pass(ann, 1600);
    term_send(ann, "1c");
    term_expect(ann, "ann turned 1c");
    assert_int_equal(home_count(SERVER_STATE "keys/*/games/*.game"), 1);
}

TEST(whoever_drops_or_gives_up_while_waiting_is_waited_for_no_more)
{
    server_start("--public");
    struct term *ann = visitor_come("ann");
    struct term *bob = visitor_come("bob");
    term_send(ann, "\r");
    term_expect(bob, "Play ann");
    term_send(ann, "\033");
    term_expect(bob, "Play whoever");
    term_send(ann, "\r");
    term_expect(bob, "Play ann");
    term_kill(ann, SIGKILL);
    term_expect(bob, "Play whoever");

    ann = visitor_come_in_line_mode("ann");
    term_send(ann, "new -p 3\n");
    term_expect(bob, "Tables to join");
    term_kill(ann, SIGKILL);
    term_expect_gone(bob, "Tables to join");
}

TEST(whoever_drops_returns_to_their_seat_at_every_stage)
{
    struct pair pair = meet(server_start("--public"));
    const char *rest = winning_places_at_table();
    static const int picks[] = {0, 1, 1, 21};
    for (int i = 0; i < LENGTH(picks); i++) {
        char places[256];
        text_copy(places, sizeof places, winning_places_at_table());
        rest = format("%s", type_places(pair.ann, places, picks[i]));
        term_sync(pair.ann);
        term_kill(pair.ann, SIGKILL);
        term_expect(pair.bob, "away");
        pair.ann = visitor_come("ann");
        term_expect(pair.ann, "Your turn");
        term_kill(pair.bob, SIGKILL);
        pair.bob = visitor_come("bob");
        term_expect(pair.bob, "bob: 0");
    }
    type_places(pair.ann, rest, 1);
    term_expect(pair.bob, "ann wins, 12 to 0");
    term_kill(pair.ann, SIGKILL);
    struct launch launch = visitor_ssh("Ann", "ann", "");
    pair.ann = term_launch(&launch);
    term_expect(pair.ann, "ann wins, 12 to 0");
    term_send(pair.ann, "q");
    term_expect(pair.ann, "Here now");
    assert_lacks(term_text(pair.ann), "Go back");
}

TEST(no_seat_is_kept_for_a_passing_visitor)
{
    server_start("--public");
    struct term *ann = visitor_come("ann");
    struct launch launch = visitor_ssh("bob", NULL, "");
    term_send(ann, "\r");
    struct term *bob = term_play_launch(&launch);
    term_expect(bob, "Play ann");
    term_send(bob, "\r");
    term_expect(ann, "Your turn");
    term_send(ann, "1a");
    term_expect(bob, "turned 1a");
    term_kill(bob, SIGKILL);
    term_expect(ann, "Medium: 0");
}

TEST(a_table_outlasts_a_server_that_is_killed)
{
    struct pair pair = meet(server_start("--public"));
    char rest[256];
    text_copy(rest, sizeof rest, type_places(pair.ann, winning_places_at_table(), 5));
    term_expect(pair.bob, "ann: 2");
    term_expect(pair.bob, "ann turned");
    term_kill(pair.server, SIGKILL);
    term_expect(pair.ann, "The server has stopped");
    assert_false(pair.ann->alternate);

    server_start("--public");
    assert_lacks(term_text(visitor_come("cy")), "Your turn");
    struct term *bob = visitor_come("bob");
    struct term *ann = visitor_come("ann");
    term_expect(ann, "ann: 2");
    type_places(ann, rest, 24);
    term_expect(bob, "ann wins, 12 to 0");
}

TEST(a_player_who_goes_to_the_lobby_can_go_back)
{
    struct pair pair = meet(server_start("--public"));
    term_send(pair.ann, "1a");
    term_expect(pair.bob, "turned 1a");
    term_send(pair.ann, "q");
    term_click_text(pair.ann, "Go back to your game");
    term_expect(pair.ann, "ann turned 1a");
}

TEST(whoever_is_kept_waiting_may_hand_that_seat_to_a_computer)
{
    struct pair pair = meet(server_start_brief("--public"));
    term_send(pair.ann, "1a");
    term_expect(pair.bob, "Press c");
    assert_lacks(term_text(pair.ann), "Press c");
    term_send(pair.bob, "c");
    term_expect(pair.ann, "A computer has taken your seat");
    term_expect(pair.ann, "Here now");
    term_expect(pair.bob, "A computer now plays for ann");
    term_expect(pair.bob, "Medium: ");
    term_expect_gone(pair.bob, "Medium turned 1a");
}

TEST(a_table_ends_after_too_many_picks)
{
    struct pair pair = meet(server_start_brief("--public"));
    type_places(pair.ann, winning_places_at_table(), 6);
    term_expect(pair.bob, "That table has closed");
}

TEST(a_watcher_is_told_only_what_is_turned_and_cannot_pick)
{
    struct pair pair = meet(server_start("--public"));
    struct term *cy = visitor_come_in_line_mode("cy");
    term_expect(cy, "ann, bob: 12 pairs of cards. Type watch 1");
    term_send(cy, "join 1\n");
    term_expect(cy, "Every seat");
    term_send(cy, "watch 1\n");
    term_expect(cy, "You are watching");
    term_send(cy, "board\n1b\n");
    term_expect(cy, "only watching");
    term_send(pair.ann, "1a");
    term_expect(cy, "1a: ");
    assert_int_equal(count_of(cy->raw.bytes, " of hearts") + count_of(cy->raw.bytes, " of clubs") +
                         count_of(cy->raw.bytes, " of spades") +
                         count_of(cy->raw.bytes, " of diamonds"),
                     1);
}

TEST(a_table_takes_seven_watchers)
{
    meet(server_start("--public"));
    for (int i = 0; i < 8; i++) {
        struct term *watcher = visitor_come_in_line_mode(format("w%c", 'a' + i));
        term_send(watcher, "watch 1\n");
        term_expect(watcher, i < 7 ? "You are watching" : "as many watchers as it can take");
    }
}

TEST(the_form_opens_a_table_with_other_rules)
{
    server_start("--public");
    struct term *ann = visitor_come("ann");
    term_send(ann, "n");
    term_click_text(ann, "People");
    term_send(ann, RIGHT);
    term_click_text(ann, "Pairs");
    term_send(ann, LEFT "\r");
    term_expect(ann, "Others can join");
    struct term *bob = visitor_come("bob");
    term_click_text(bob, "  ann: 11 pairs");
    term_expect(ann, "Your turn");
    assert_contains(ann->raw.bytes, "\a");
}

TEST(the_daily_deal_cannot_be_watched_and_its_result_is_posted)
{
    struct term *server = server_start("--public");
    struct term *ann = visitor_come_in_line_mode("ann");
    term_send(ann, "daily\n");
    term_expect(ann, "24 cards");
    struct term *bob = visitor_come("bob");
    term_expect(bob, "Here now: 2");
    assert_lacks(term_text(bob), "Games to watch");
    term_send(ann, format("%s\n", winning_places(12, 2, daily_seed(system_today()))));
    term_expect(bob, "Best at today's deal");
    term_expect(bob, "12 turns");
    term_kill(server, SIGKILL);
    server_start("--public");
    struct launch launch = visitor_ssh("annie", "ann", "-t line");
    ann = term_launch(&launch);
    term_send(ann, "daily\nquit\nquit\n");
    assert_int_equal(term_wait(ann), 0);
    struct term *cy = visitor_come_in_line_mode("cy");
    term_expect(cy, "Or type");
    assert_contains(term_text(cy), "ann took 12 turns");
    assert_lacks(term_text(cy), "annie took");
}

static void type_a_line(struct term *term, struct rng *rng)
{
    static const char *const lines[] = {"",
                                        "",
                                        "stop",
                                        "return",
                                        "computer",
                                        "daily",
                                        "ladder",
                                        "join 1",
                                        "join 2",
                                        "watch 1",
                                        "watch 3",
                                        "who",
                                        "1a 1b",
                                        "1a 2a",
                                        "1a 2b",
                                        "1b 2a",
                                        "1b 2b",
                                        "2a 2b",
                                        "new",
                                        "even",
                                        "review",
                                        "games",
                                        "same",
                                        "board",
                                        "new -p 2 -n 2",
                                        "new -p 2 -n 2 --nudges 2 -c easy",
                                        "resume 1",
                                        "progress",
                                        "new -n"};
    bool in_lobby = strstr(term_text(term), "Or type computer");
    term_send(term, format("%s\n", !in_lobby && rng_below(rng, 8) == 0
                                       ? "quit"
                                       : lines[rng_below(rng, LENGTH(lines))]));
}

static const char *const pages[] = {"Here now",   "Games to watch", "A bell will ring",
                                    "Enter deal", "How to play",    "q lobby"};

static void note_pages(struct term *term, bool reached[])
{
    for (int i = 0; i < LENGTH(pages); i++)
        reached[i] |= strstr(term_text(term), pages[i]) != NULL;
}

TEST(no_troop_of_monkeys_crashes_the_server)
{
    static const char *const names[] = {"ann", "bob", "cy", "di"};
    bool reached[LENGTH(pages)] = {0};
    struct term *troop[LENGTH(names)] = {0};
    struct rng rng = rng_open(1, STREAM_STUDY);
    int visits = 0;
    server_start("--public");
    /* They start with two at a table, and one who waits. */
    for (int who = 2; who < LENGTH(names); who++)
        term_send(troop[who] = visitor_come_in_line_mode(names[who]), "\n");
    term_expect(troop[0] = visitor_come(names[0]), "Games to watch");
    term_send(troop[0], "\r");
    term_expect(troop[0], "A bell will ring");
    note_pages(troop[0], reached);
    for (int move = 0; move < 3000 && visits < 40; move++) {
        int who = rng_below(&rng, LENGTH(names));
        bool types = who >= 2;
        if (!troop[who] || term_has_ended(troop[who]) || rng_below(&rng, 200) == 0) {
            struct launch launch = visitor_ssh(names[who], names[who], types ? "-t line" : "");
            troop[who] = term_launch(&launch);
            term_expect(troop[who], types ? "." : "? help");
            visits++;
        }
        if (!types)
            note_pages(troop[who], reached);
        if (types)
            type_a_line(troop[who], &rng);
        else if (rng_below(&rng, 12) == 0 && strstr(term_text(troop[who]), "q lobby"))
            term_send(troop[who], "q");
        else
            monkey_move(troop[who], &rng);
        term_let_pass(troop[who], move % 4 == 0);
    }
    for (int i = 0; i < LENGTH(pages); i++)
        if (!reached[i])
            fail_msg("no monkey came to the page with \"%s\"", pages[i]);
    assert_lacks(server_log(), "could not follow");
    assert_lacks(server_log(), "table ");
}

static void forbid_saves(const char *folder)
{
    rename(folder, home_path("aside"));
    write_file(folder, "", 0);
}

TEST(nobody_is_called_from_a_game_that_cannot_be_saved)
{
    server_start("--public");
    struct term *ann = visitor_come("ann");
    const char *saves = format("%s/games", home_find(SERVER_STATE "keys/*"));
    forbid_saves(saves);
    term_send(ann, "\r");
    term_click_text(ann, "Play the computer meanwhile");
    term_expect(ann, "Medium: 0");
    term_send(ann, "1a");
    term_expect(ann, "Cannot save this game");
    struct term *bob = visitor_come("bob");
    term_send(bob, "\r");
    term_expect(ann, "Someone came to play");
    term_expect(ann, "Medium: 0");
    term_expect(bob, "Others can join");

    /* She may give it up herself, and then finds him still there. */
    term_send(ann, "q");
    term_expect(ann, "Do that again");
    term_send(ann, "q");
    term_click_text(ann, "Join bob");
    term_expect(bob, "ann: 0");
}

TEST(players_are_told_while_their_table_cannot_be_saved)
{
    struct pair pair = meet(server_start("--public"));
    char rest[256];
    text_copy(rest, sizeof rest, winning_places_at_table());
    forbid_saves(home_path(SERVER_STATE "games"));
    type_places(pair.ann, rest, 2);
    term_expect(pair.ann, "The server cannot save this game");
    term_expect(pair.bob, "The server cannot save this game");
    term_kill(pair.bob, SIGKILL);
    pair.bob = visitor_come("bob");
    term_expect(pair.bob, "The server cannot save this game");

    remove(home_path(SERVER_STATE "games"));
    type_places(pair.ann, rest + 6, 2);
    term_expect(pair.bob, "The game is saved again");
    term_expect(pair.bob, "ann: 2");
    term_kill(pair.server, SIGKILL);
    server_start("--public");
    term_expect(visitor_come("bob"), "ann (away): 2");
}

static time_t midnight;

static void move_to_that_zone(void)
{
    int west = (int)(midnight % SECONDS_A_DAY);
    setenv("TZ", format("ZZZ%d:%02d:%02d", west / 3600, west / 60 % 60, west % 60), true);
}

TEST(at_midnight_the_lobby_drops_yesterdays_results_and_posts_no_late_one)
{
    midnight = time(NULL) + 8;
    int day = (int)(midnight / SECONDS_A_DAY) - 1;
    home_write(SERVER_STATE "results", format("concentration-results 1\n%d 19 50000 cy\n", day));
    assert_int_equal(chmod(home_path(SERVER_STATE "results"), 0666), 0);
    server_start_prepared("--public", move_to_that_zone);
    struct term *bob = visitor_come("bob");
    struct term *ann = visitor_come_in_line_mode("ann");
    term_send(ann, "daily\n");
    term_expect(ann, "24 cards");
    term_expect(bob, "19 turns");
    term_expect_gone(bob, "Best at today's deal");

    term_send(ann, format("%s\nquit\n", winning_places(12, 2, daily_seed(day))));
    term_expect(ann, "Game over");
    term_send(ann, "who\ndaily\n");
    term_send(ann, format("1a 1b %s\n", winning_places(12, 2, daily_seed(day + 1))));
    term_expect(bob, "Best at today's deal");
    assert_lacks(term_text(bob), "19 turns");
    assert_contains(read_file(home_path(SERVER_STATE "results")), format("\n%d ", day + 1));
}

/* Ann misses, and then Bob is to play. */
static void miss(struct pair pair)
{
    const char *places = winning_places_at_table();
    type_places(pair.ann, format("%.3s%.3s", places, places + 6), 2);
    term_expect(pair.bob, "Your turn");
}

TEST(a_game_that_ends_without_a_player_is_told_to_them_and_recorded_once)
{
    struct pair pair = meet(server_start("--public"));
    miss(pair);
    term_kill(pair.ann, SIGKILL);
    term_expect(pair.bob, "away");
    type_places(pair.bob, winning_places_at_table(), 24);
    read_result(pair.bob);
    assert_contains(term_text(pair.bob), "ann (away)");
    term_kill(pair.server, SIGKILL);

    pair = (struct pair){server_start("--public"), visitor_come("ann"), visitor_come("bob")};
    term_expect(pair.ann, "Your table played on. Game over: bob wins, 12 to 0");
    pair = meet(pair.server);
    miss(pair);
    term_send(pair.ann, "q");
    term_expect(pair.ann, "Your seat is kept");
    type_places(pair.bob, winning_places_at_table(), 24);
    term_expect(pair.ann, "bob wins");
    term_click_text(pair.ann, "Go back to your game");
    read_result(pair.ann);
    term_send(pair.ann, "q");
    term_expect(pair.ann, "Here now");
    term_send(pair.ann, "p");
    term_expect(pair.ann, "bob against ann: 2 won, 0 drawn, 0 lost");
}

TEST(whoever_loses_their_seat_while_in_the_lobby_is_told)
{
    struct pair pair = meet(server_start_brief("--public"));
    term_send(pair.ann, "1a");
    term_expect(pair.bob, "turned 1a");
    term_send(pair.ann, "q");
    term_expect(pair.ann, "Go back to your game");
    term_expect(pair.bob, "Press c");
    term_send(pair.bob, "c");
    term_expect(pair.ann, "Your seat is no longer kept");
}

TEST(whoever_is_called_to_a_table_that_cannot_be_saved_is_told)
{
    home_write(SERVER_STATE "games", "");
    server_start("--public");
    struct term *ann = visitor_come("ann");
    term_send(ann, "\r");
    term_expect(ann, "A bell will ring");
    term_send(visitor_come("bob"), "\r");
    term_expect(ann, "The server cannot save this game");
}

TEST(a_player_who_leaves_a_result_does_not_have_it_told_again)
{
    server_start("--public");
    struct term *ann = visitor_come_in_line_mode("ann");
    struct term *bob = visitor_come_in_line_mode("bob");
    term_send(ann, "new -p 2 -n 1\n");
    term_expect(ann, "Others can join");
    term_send(bob, "join 1\n");
    term_expect(ann, "You are ann");
    term_send(ann, "1a 1b\n");
    term_expect(bob, "Game over");
    term_send(bob, "quit\n");
    term_expect(ann, "bob is away");
    term_send(ann, "new\n");
    term_expect(ann, "starts when everyone is ready");
    term_send(ann, "quit\nquit\n");
    assert_int_equal(term_wait(ann), 0);
    assert_int_equal(count_of(ann->raw.bytes, "Game over"), 1);
}

TEST(whoever_loses_their_seat_while_gone_is_told_on_coming_back)
{
    struct pair pair = meet(server_start_brief("--public"));
    term_send(pair.ann, "1a");
    term_expect(pair.bob, "turned 1a");
    term_kill(pair.ann, SIGKILL);
    term_expect(pair.bob, "Press c");
    term_send(pair.bob, "c");
    term_expect(pair.bob, "Medium: ");
    struct term *ann = visitor_come_in_line_mode("ann");
    term_expect(ann, "Your seat is no longer kept");
    term_send(ann, "return\n");
    term_expect(ann, "No seat is kept for you");
}

TEST(a_finished_game_whose_save_cannot_be_deleted_is_not_played_again)
{
    struct pair pair = meet(server_start("--public"));
    assert_int_equal(chmod(home_path(SERVER_STATE "games"), 0500), 0);
    type_places(pair.ann, winning_places_at_table(), 24);
    term_expect(pair.bob, "ann wins, 12 to 0");
    term_kill(pair.server, SIGKILL);
    assert_int_equal(chmod(home_path(SERVER_STATE "games"), 0700), 0);
    server_start("--public");
    term_expect(visitor_come("ann"), "Here now");
    assert_int_equal(home_count(TABLES), 0);
}

TEST(an_even_rematch_gives_the_loser_nudges_and_the_opening_and_keeps_the_series)
{
    struct pair pair = meet(server_start("--public"));
    type_places(pair.ann, winning_places_at_table(), 24);
    read_result(pair.ann);
    read_result(pair.bob);
    term_send(pair.ann, "\r");
    term_send(pair.bob, RIGHT "\r");
    term_expect(pair.bob, "Your turn");
    const char *save = read_file(home_find(TABLES));
    assert_contains(save, "nudges evened 0 6\nopener 2\n");
    assert_contains(save, "series 1 1 0\n");
}

TEST(whoever_comes_back_to_a_result_is_told_that_the_rematch_cannot_be_saved)
{
    struct pair pair = meet(server_start("--public"));
    struct phrase places = phrase_format("%s", winning_places_at_table());
    forbid_saves(home_path(SERVER_STATE "games"));
    const char *rest = type_places(pair.ann, places.text, 2);
    term_expect(pair.bob, "The server cannot save this game");
    type_places(pair.ann, rest, 22);
    read_result(pair.ann);
    term_kill(pair.bob, SIGKILL);
    pair.bob = visitor_come("bob");
    read_result(pair.bob);
    term_send(pair.ann, "\r");
    term_send(pair.bob, "\r");
    term_expect(pair.bob, "Your turn");
    term_expect(pair.bob, "The server cannot save this game");
}

TEST(a_result_that_was_left_waits_until_the_history_can_be_written)
{
    struct term *server = server_start("--public");
    term_quit(visitor_come("ann"));
    struct phrase history = phrase_format("%s/history", home_find(SERVER_STATE "keys/*"));
    assert_int_equal(mkdir(history.text, 0700), 0);
    struct pair pair = meet(server);
    miss(pair);
    term_kill(pair.ann, SIGKILL);
    term_expect(pair.bob, "away");
    type_places(pair.bob, winning_places_at_table(), 24);
    read_result(pair.bob);
    term_send(pair.bob, "q");
    term_expect(pair.bob, "Here now");
    pair.ann = visitor_come("ann");
    term_expect(pair.ann, "Your table played on");
    term_quit(pair.ann);

    assert_int_equal(rmdir(history.text), 0);
    pair.ann = visitor_come("ann");
    term_send(pair.ann, "p");
    term_expect(pair.ann, "bob against ann: 1 won, 0 drawn, 0 lost");
}

TEST(a_lost_seat_is_told_only_once)
{
    server_start_brief("--public");
    struct term *ann = visitor_come_in_line_mode("ann");
    struct term *bob = visitor_come_in_line_mode("bob");
    term_send(ann, "new -p 2\n");
    term_expect(ann, "Others can join");
    term_send(bob, "join 1\n");
    term_expect(ann, "You are ann");
    term_send(ann, "1a\n");
    term_expect(bob, "1a: ");
    term_send(ann, "quit\n");
    term_expect(bob, "Type computer");
    term_send(bob, "computer\n");
    term_expect(ann, "Your seat is no longer kept");
    term_send(ann, "computer\nquit\nquit\n");
    assert_int_equal(term_wait(ann), 0);
    assert_int_equal(count_of(ann->raw.bytes, "no longer kept"), 1);
}

TEST(a_learner_who_is_called_is_not_told_that_the_round_is_kept)
{
    server_start("--public");
    struct term *ann = visitor_come("ann");
    term_send(ann, "\r");
    term_click_text(ann, "Play the computer meanwhile");
    term_expect(ann, "Medium: 0");
    term_send(ann, "?");
    term_expect(ann, "to learn the deck");
    term_send(ann, "2\033[Bletters\r");
    term_expect(ann, "New sets");
    term_send(ann, "\r1a");
    term_expect(ann, "Picked");
    term_send(visitor_come("bob"), "\r");
    term_expect(ann, "Someone has come to play");
    assert_lacks(ann->raw.bytes, "is kept");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SERVED(two_strangers_press_enter_play_twelve_pairs_and_have_a_rematch),
        SERVED(whoever_waits_can_play_the_computer_and_is_called_from_it),
        SERVED(whoever_drops_or_gives_up_while_waiting_is_waited_for_no_more),
        SERVED(whoever_drops_returns_to_their_seat_at_every_stage),
        SERVED(no_seat_is_kept_for_a_passing_visitor),
        SERVED(a_table_outlasts_a_server_that_is_killed),
        SERVED(a_player_who_goes_to_the_lobby_can_go_back),
        SERVED(whoever_is_kept_waiting_may_hand_that_seat_to_a_computer),
        SERVED(a_table_ends_after_too_many_picks),
        SERVED(a_watcher_is_told_only_what_is_turned_and_cannot_pick),
        SERVED(a_table_takes_seven_watchers),
        SERVED(the_form_opens_a_table_with_other_rules),
        SERVED(the_daily_deal_cannot_be_watched_and_its_result_is_posted),
        SERVED(no_troop_of_monkeys_crashes_the_server),
        SERVED(nobody_is_called_from_a_game_that_cannot_be_saved),
        SERVED(players_are_told_while_their_table_cannot_be_saved),
        SERVED(at_midnight_the_lobby_drops_yesterdays_results_and_posts_no_late_one),
        SERVED(a_game_that_ends_without_a_player_is_told_to_them_and_recorded_once),
        SERVED(whoever_loses_their_seat_while_in_the_lobby_is_told),
        SERVED(whoever_is_called_to_a_table_that_cannot_be_saved_is_told),
        SERVED(a_player_who_leaves_a_result_does_not_have_it_told_again),
        SERVED(whoever_loses_their_seat_while_gone_is_told_on_coming_back),
        SERVED(a_finished_game_whose_save_cannot_be_deleted_is_not_played_again),
        SERVED(an_even_rematch_gives_the_loser_nudges_and_the_opening_and_keeps_the_series),
        SERVED(whoever_comes_back_to_a_result_is_told_that_the_rematch_cannot_be_saved),
        SERVED(a_result_that_was_left_waits_until_the_history_can_be_written),
        SERVED(a_lost_seat_is_told_only_once),
        SERVED(a_learner_who_is_called_is_not_told_that_the_round_is_kept),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
