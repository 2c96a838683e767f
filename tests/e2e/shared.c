#include "support/player.h"

#include "concentration/net/address.h"

#include <glob.h>
#include <poll.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

/* Numbers that no real user is likely to have. */
enum { ALICE = 64001, BOB, MALLORY };

static const char *table(void)
{
    return format("test%.7s", strrchr(home_path(""), '-'));
}

static struct term *host(const char *arguments)
{
    struct term *term = term_play(format("--host %s --name Ann -s 1 %s", table(), arguments));
    if (strstr(arguments, ".csv"))
        term_send(term, "\r");
    term_expect(term,
                format("concentration --join %s/%s", address_user_name(geteuid()).text, table()));
    return term;
}

static struct term *join(const char *name)
{
    return term_play(format("--join %s --name %s", table(), name));
}

static void expect_refusal(struct launch launch, const char *reason)
{
    struct term *term = term_launch(&launch);

    assert_int_equal(WEXITSTATUS(term_wait(term)), 1);
    assert_contains(term->raw.bytes, reason);
}

/* A guest that the test speaks for. */
static int knock(const char *lines)
{
    int fd = address_connect(geteuid(), table(), &(struct fault){0});

    assert_true(fd >= 0);
    assert_int_equal(write(fd, lines, strlen(lines)), strlen(lines));
    return fd;
}

/* All that comes until the host closes the connection. */
static const char *hear_out(int fd)
{
    static char text[1 << 20];
    size_t length = 0;

    for (ssize_t count = 1; count > 0; length += count > 0 ? (size_t)count : 0) {
        assert_int_equal(poll(&(struct pollfd){.fd = fd, .events = POLLIN}, 1, 20000), 1);
        count = read(fd, text + length, sizeof text - length - 1);
    }
    text[length] = '\0';
    close(fd);
    return text;
}

TEST(two_terminals_play_one_game_and_a_rematch_keeps_the_table)
{
    struct term *ann = host("");
    struct term *bob = term_play_launch(&(struct launch){
        .arguments = format("--join %s --name Bob", table()), .columns = 40, .rows = 18});

    term_expect(ann, "Your turn");
    term_send(bob, "nr1a");
    term_expect(bob, "Not your turn");
    term_send(ann, "1a1b1c");
    term_expect(ann, "Not your turn");
    term_expect(bob, "No match for Ann: 1a 4♦");
    click_places(bob, winning_places(12, 2, 1));
    term_expect(ann, "Game over: Bob wins");
    term_expect(bob, "cards, seed 1.");
    read_result(bob);
    term_click_text(bob, "Rematch");
    term_expect(ann, "Bob is ready");
    term_send(ann, "\r");
    term_expect(ann, "▸ Bob");
    term_expect(bob, "Your turn");
    term_expect(bob, "Bob leads 1–0");
    term_quit(ann);
    assert_int_equal(access(format("/tmp/concentration-%ld/%s", (long)geteuid(), table()), F_OK),
                     -1);
}

TEST(a_script_can_be_a_guest_with_any_deck_and_computers_can_sit)
{
    struct term *ann = host("-c hard --delay 0 -d tests/samples/words.csv");

    struct term *bob = join("Bob");
    term_expect(ann, "Your turn");
    term_send(ann, "1a1c");
    term_expect(bob, "No match");
    term_quit(bob);
    term_expect(ann, "Bob (away)");

    const char *out = run(format("--join %s --name Bob", table()), "1a 1c score").out;
    assert_contains(strstr(out, "Bob's turn"), "\n1c: ");
    assert_contains(strstr(out, "Hard's turn"), "Score:");
}

TEST(a_guest_returns_to_the_seat_even_while_the_old_connection_lingers)
{
    struct term *ann = host("-p 3");
    struct term *bob = join("Bob");
    struct term *cy = join("Cy");

    term_expect(ann, "Your turn");
    term_send(ann, "1a1b");
    term_kill(cy, SIGKILL);
    term_expect(bob, "Cy (away)");
    expect_refusal((struct launch){.arguments = format("--join %s --name Di", table())},
                   "every seat is taken");

    struct term *again = join("Bob");
    assert_int_equal(WEXITSTATUS(term_wait(bob)), 1);
    assert_contains(bob->raw.bytes, "another terminal");
    term_expect(again, "No match for Ann");
    term_send(again, "1c");
    term_expect(ann, "Bob turned 1c");
}

TEST(a_guest_with_the_hosts_own_name_gets_a_seat_of_its_own)
{
    struct term *ann = host("");

    join("Ann");
    term_expect(ann, "Ann 2: 0");
}

TEST(when_a_killed_host_resumes_its_guests_carry_on)
{
    struct term *ann = host("");
    struct term *bob = join("Bob");

    term_expect(ann, "Your turn");
    term_send(ann, "1a1b");
    await_saved_picks(ann, 2);
    term_kill(ann, SIGKILL);
    term_expect(bob, "The host has left");
    ann = term_play("--resume");
    term_expect_gone(bob, "The host has left");
    term_send(bob, "1c");
    term_expect(ann, "Bob turned 1c");
}

TEST(a_host_who_deals_anew_hears_of_the_old_game_and_so_do_the_guests)
{
    struct term *ann = host("");
    struct term *bob =
        term_launch(&(struct launch){.arguments = format("--join %s --name Bob -l", table())});

    term_expect(bob, "You are Bob.");
    term_expect(ann, "Your turn");
    term_send(ann, "1a");
    term_quit(ann);
    ann = term_play(format("--host %s -n 5", table()));
    term_expect(bob, "put that game aside");
    term_expect(ann, "Your turn");
    term_quit(ann);
    term_expect(term_play("--resume"), "Ann turned 1a");
}

TEST(a_table_that_is_open_cannot_be_taken_and_one_that_is_not_cannot_be_joined)
{
    expect_refusal((struct launch){.arguments = format("--join %s", table())},
                   "has no table called");
    host("");
    expect_refusal((struct launch){.arguments = format("--host %s", table())}, "already open");
    join("Bob");
}

TEST(the_wire_carries_no_hidden_face_no_seed_and_no_path)
{
    struct term *ann = host("-d tests/samples/words.csv -s 987654321");
    int bob = knock("concentration-table 2 Bob\n");

    term_expect(ann, "Your turn");
    term_send(ann, "1a");
    term_quit(ann);

    const char *wire = hear_out(bob);
    int faces = 0;
    for (const char *const *face = (const char *[]){"dog", "Hund", " cat", "Katze", "please",
                                                    "bitte", "coffee", "café", "tree", "木", NULL};
         *face; face++)
        faces += count_of(wire, *face);
    assert_int_equal(faces, 1);
    assert_lacks(wire, "987654321");
    assert_lacks(wire, "/");
}

TEST(a_guest_that_floods_or_talks_nonsense_is_dropped_and_play_goes_on)
{
    struct term *ann = host("");
    struct buffer flood = {0};

    for (int i = 0; i < 2000; i++)
        buffer_format(&flood, "pick 1a\n");
    assert_contains(hear_out(knock("concentration-table 9 Bob\n")), "another version");
    assert_contains(hear_out(knock("concentration-table 2 \033[2J\n")), "refused");
    assert_contains(hear_out(knock("concentration-table 2 Bob\ncheat\n")), "refused");
    assert_contains(hear_out(knock(format("concentration-table 2 Bob\n%02000d", 0))), "refused");
    int bob = knock("concentration-table 2 Bob\n");
    assert_int_equal(write(bob, flood.bytes, flood.length), flood.length);
    assert_in_range(count_of(hear_out(bob), "no turn"), 1, 400);
    buffer_free(&flood);

    join("Bob");
    term_expect(ann, "Your turn");
    term_send(ann, "1a");
    term_expect(ann, "Ann turned 1a");
}

TEST(silent_connections_do_not_keep_a_guest_out)
{
    struct term *ann = host("");
    int silent[14];

    for (int i = 0; i < LENGTH(silent); i++)
        silent[i] = knock("");
    join("Bob");
    term_expect(ann, "Bob: 0");
    for (int i = 0; i < LENGTH(silent); i++)
        close(silent[i]);
}

TEST(a_guest_that_stops_reading_delays_nobody_and_is_dropped)
{
    struct term *ann = host("");
    int bob = knock("concentration-table 2 Bob\n");

    term_expect(ann, "Your turn");
    for (int round = 1; round <= 300; round++) {
        term_send(ann, "1a1b");
        term_expect(ann, format("Turn %d ", 2 * round));
        assert_int_equal(write(bob, "pick 1a\npick 1b\n", 16), 16);
        term_expect(ann, format("Turn %d ", 2 * round + 1));
    }
    assert_int_equal(poll(&(struct pollfd){.fd = bob}, 1, 20000), 1);
    term_expect(ann, "Bob (away)");
    close(bob);
}

TEST(a_guest_shows_nothing_of_a_hosts_nonsense)
{
    struct listener listener;

    assert_true(address_listen(&listener, table(), &(struct fault){0}));
    struct term *bob = term_launch(&(struct launch){.arguments = format("--join %s", table())});
    poll(&(struct pollfd){.fd = listener.socket, .events = POLLIN}, 1, 20000);

    int fd = accept(listener.socket, NULL, NULL);
    dprintf(
        fd,
        "concentration-table 2\ngame 1 0\nrules 1 2 card cards cards\nseat person \033]0;x\a\n");
    assert_int_equal(WEXITSTATUS(term_wait(bob)), 1);
    assert_lacks(bob->raw.bytes, "\033");
    close(fd);
    address_close(&listener);
}

TEST(the_same_host_call_goes_on_with_the_tables_game)
{
    struct term *ann = host("-n 12");
    struct term *bob = join("Bob");
    term_expect(ann, "Your turn");
    term_send(ann, "1a1e");
    term_expect(bob, "Ann: 1");
    term_kill(ann, SIGHUP);
    term_expect(bob, "The host has left");
    ann = term_play(format("--host %s --name Ann -s 1 -n 12", table()));
    term_expect(ann, "Ann: 1");
    term_expect_gone(bob, "The host has left");
    assert_int_equal(home_count(SAVES), 1);
}

TEST(the_note_on_an_unfinished_game_hides_nothing_and_goes_when_play_starts)
{
    home_write(
        STATE "games/old.game",
        format(
            "concentration-save 1\nrules 1 2 card cards cards\nseat person Ann\nseat person Bob\n"
            "opener 1\nseed 2 fresh\ntable %s\nguest 0 Bob\ncard 1a 0 x\ncard 1b 0 x\npick 1a 1\n",
            table()));
    struct term *ann = host("");
    term_expect(ann, "kept for --resume");
    join("Bob");
    term_expect(ann, "Find two cards");
    assert_lacks(term_text(ann), "--resume");
}

TEST(nobody_loses_their_page_to_anothers_rematch)
{
    struct term *ann = host("-n 1");
    struct term *bob = join("Bob");
    term_expect(ann, "Your turn");
    term_send(ann, "1a1b");
    read_result(bob);
    read_result(ann);
    term_send(bob, "v" RIGHT);
    term_expect(bob, "pick 1/2");
    term_send(ann, "n" DOWN DOWN "3\r");
    term_expect(bob, "Ann is ready");
    assert_contains(term_text(bob), "pick 1/2");
    term_send(ann, "v" RIGHT);
    term_expect(bob, "Ann is not ready");
    term_send(bob, "\033");
    term_expect(bob, "Rematch");
    term_send(bob, "\r");
    term_expect(ann, "Bob is ready");
    assert_contains(term_text(ann), "pick 1/2");
    term_send(ann, "\033");
    term_expect(bob, "Find two cards");
    term_send(ann, "2c");
    term_expect(bob, "Ann turned 2c");
}

TEST(a_seat_falls_vacant_before_the_first_pick_and_at_a_new_deal)
{
    struct term *ann = host("-p 3");
    term_quit(join("Bob"));
    struct term *cy = join("Cy");
    struct term *di = join("Di");
    term_expect(ann, "Your turn");
    term_send(ann, "1a");
    term_expect(di, "Ann turned");
    term_quit(cy);
    term_expect(ann, "Cy (away)");
    term_send(ann, "n\r");
    term_expect(di, "free");
    term_send(ann, "n" DOWN DOWN DOWN DOWN "2\r");
    term_expect(di, "Find two cards");
    term_expect(ann, "Di: 0");
}

TEST(the_hosts_form_gives_a_guest_nudges)
{
    struct term *ann = host("");
    join("Bob");
    term_expect(ann, "Your turn");
    term_send(ann, "n" DOWN DOWN DOWN DOWN DOWN DOWN "3\r1a");
    term_expect(ann, "Ann turned 1a"); /* by when the save of the game before has gone */
    await_saved_picks(ann, 1);
    assert_contains(read_file(home_find(SAVES)), " 0 3\n");
}

static struct term *join_on_bobs_turn(struct term *ann)
{
    struct term *bob = join("Bob");
    term_expect(ann, "Your turn");
    term_send(ann, "1a1b");
    term_expect(bob, "Your turn");
    return bob;
}

TEST(a_stalled_host_is_reported_and_plays_nothing_that_was_given_up)
{
    struct term *ann = host("");
    struct term *bob = join_on_bobs_turn(ann);
    kill(ann->pid, SIGSTOP);
    assert_int_equal(waitpid(ann->pid, NULL, WUNTRACED), ann->pid);
    term_send(bob, "1c1d");
    term_expect(bob, "The host is not answering");
    assert_lacks(term_text(bob), "Your turn");
    close(knock("concentration-table 2 Bob\n"));
    kill(ann->pid, SIGCONT);
    term_expect(bob, "Your turn");
    term_send(bob, "2a");
    term_expect(ann, "Bob turned 2a");
    await_saved_picks(ann, 3);
    assert_int_equal(count_of(read_file(home_find(SAVES)), "\npick "), 3);
}

static struct term *run_in_shell(const char *arguments)
{
    struct term *term = term_launch(&(struct launch){.program = "sh", .arguments = "-i"});
    term_send(term, format("%s %s\n", program_path(), arguments));
    term_expect(term, "q quit");
    return term;
}

TEST(either_end_shows_as_away_while_it_is_suspended)
{
    struct term *ann = run_in_shell(format("--host %s --name Ann -s 1", table()));
    struct term *bob = run_in_shell(format("--join %s --name Bob", table()));
    term_send(bob, "\032");
    term_expect(ann, "Bob (away)");
    term_expect(bob, "Stopped");
    term_send(bob, "fg\n");
    term_expect_gone(ann, "Bob (away)");
    term_send(ann, "1a1b");
    term_expect(bob, "Your turn");
    term_send(ann, "\032");
    term_expect(bob, "The host is away");
    term_send(bob, "1c");
    term_sync(bob);
    term_expect(ann, "Stopped");
    term_send(ann, "fg\n");
    term_expect(bob, "Your turn");
    assert_lacks(term_text(bob), "turned 1c");
    term_hang_up(ann);
    term_hang_up(bob);
}

TEST(a_guest_that_is_stopped_without_warning_shows_as_away_at_the_next_pick)
{
    struct term *ann = host("");
    struct term *bob = join_on_bobs_turn(ann);
    term_send(bob, "1c1d");
    term_expect(ann, "No match for Bob");
    kill(bob->pid, SIGSTOP);
    term_send(ann, "2a");
    term_expect(ann, "Bob (away)");
    kill(bob->pid, SIGCONT);
    term_expect_gone(ann, "Bob (away)");
}

TEST(a_tables_name_hangs_on_no_file_but_its_socket)
{
    glob_t found;
    host("");
    assert_int_equal(
        glob(format("/tmp/concentration-%ld/%s*", (long)geteuid(), table()), 0, NULL, &found), 0);
    assert_int_equal(found.gl_pathc, 1);
    globfree(&found);
}

TEST(an_idle_table_never_wakes)
{
    struct term *ann = host("");
    struct term *bob = join("Bob");

    term_let_pass(ann, 500);
    long wakeups = process_wakeups(ann->pid) + process_wakeups(bob->pid);
    term_let_pass(ann, 1100);
    assert_int_equal(process_wakeups(ann->pid) + process_wakeups(bob->pid), wakeups);
}

static const char *alices_folder(void)
{
    const char *folder = format("/tmp/concentration-%d", ALICE);

    if (geteuid() != 0) {
        print_message("only root can act as other users\n");
        skip();
    }
    assert_int_equal(chmod(home_path(""), 0777), 0);
    remove(folder);
    return folder;
}

TEST(only_invited_users_get_in)
{
    const char *folder = alices_folder();
    const char *joining = format("--join %d/%s", ALICE, table());
    struct term *alice = term_play_launch(
        &(struct launch){.arguments = format("--host %s --allow %d", table(), BOB), .user = ALICE});

    expect_refusal((struct launch){.arguments = joining, .user = MALLORY}, "not invited");
    expect_refusal((struct launch){.arguments = joining}, "not invited");
    struct term *bob = term_play_launch(&(struct launch){.arguments = joining, .user = BOB});
    term_expect(alice, "Your turn");
    term_send(alice, "1a");
    term_expect(bob, "turned 1a");

    /* The same name from another user is another person. */
    expect_refusal(
        (struct launch){.arguments = format("%s --name %d", joining, BOB), .user = ALICE},
        "every seat is taken");
    term_quit(alice);
    assert_int_equal(rmdir(folder), 0);
}

TEST(a_folder_or_socket_that_is_not_the_hosts_own_is_refused)
{
    char folder[64];
    text_copy(folder, sizeof folder, alices_folder());
    struct launch hosting = {.arguments = "--host t", .user = ALICE};
    struct launch joining = {.arguments = "--join 64001/t", .user = BOB};
    struct sockaddr_un address = {.sun_family = AF_UNIX};

    assert_int_equal(symlink("/tmp", folder), 0);
    expect_refusal(hosting, "a link or a file");
    remove(folder);
    assert_int_equal(mkdir(folder, 0755), 0);
    expect_refusal(hosting, "belongs to another user");
    expect_refusal(joining, "belongs to another user");
    assert_int_equal(chown(folder, ALICE, ALICE) | chmod(folder, 0777), 0);
    expect_refusal(hosting, "others can write");

    int impostor = socket(AF_UNIX, SOCK_STREAM, 0);
    text_append(address.sun_path, sizeof address.sun_path, "%s/t", folder);
    assert_int_equal(bind(impostor, (struct sockaddr *)&address, sizeof address), 0);
    assert_int_equal(listen(impostor, 1) | chmod(address.sun_path, 0666) | chmod(folder, 0711), 0);
    expect_refusal(joining, "is not run by");
    close(impostor);
    remove(address.sun_path);
    remove(folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        E2E(two_terminals_play_one_game_and_a_rematch_keeps_the_table),
        E2E(a_script_can_be_a_guest_with_any_deck_and_computers_can_sit),
        E2E(a_guest_returns_to_the_seat_even_while_the_old_connection_lingers),
        E2E(a_guest_with_the_hosts_own_name_gets_a_seat_of_its_own),
        E2E(when_a_killed_host_resumes_its_guests_carry_on),
        E2E(a_host_who_deals_anew_hears_of_the_old_game_and_so_do_the_guests),
        E2E(a_table_that_is_open_cannot_be_taken_and_one_that_is_not_cannot_be_joined),
        E2E(the_wire_carries_no_hidden_face_no_seed_and_no_path),
        E2E(a_guest_that_floods_or_talks_nonsense_is_dropped_and_play_goes_on),
        E2E(silent_connections_do_not_keep_a_guest_out),
        E2E(a_guest_that_stops_reading_delays_nobody_and_is_dropped),
        E2E(a_guest_shows_nothing_of_a_hosts_nonsense),
        E2E(the_same_host_call_goes_on_with_the_tables_game),
        E2E(the_note_on_an_unfinished_game_hides_nothing_and_goes_when_play_starts),
        E2E(nobody_loses_their_page_to_anothers_rematch),
        E2E(a_seat_falls_vacant_before_the_first_pick_and_at_a_new_deal),
        E2E(the_hosts_form_gives_a_guest_nudges),
        E2E(a_stalled_host_is_reported_and_plays_nothing_that_was_given_up),
        E2E(either_end_shows_as_away_while_it_is_suspended),
        E2E(a_guest_that_is_stopped_without_warning_shows_as_away_at_the_next_pick),
        E2E(a_tables_name_hangs_on_no_file_but_its_socket),
        E2E(an_idle_table_never_wakes),
        E2E(only_invited_users_get_in),
        E2E(a_folder_or_socket_that_is_not_the_hosts_own_is_refused),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
