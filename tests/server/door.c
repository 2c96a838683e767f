/* Who gets in, and what becomes of all that a visitor can send. */
#include "support/visitor.h"

#include <signal.h>
#include <sys/ioctl.h>
#include <unistd.h>

static struct term *come_with_passphrase(const char *name, const char *key)
{
    struct launch launch = visitor_ssh(name, key, "");
    struct term *term = term_launch(&launch);
    term_expect(term, "passphrase:");
    term_send(term, format("%s\n", server_passphrase()));
    return term;
}

/* Leaves a game against the computer unfinished. */
static void leave_a_game(struct term *term)
{
    term_click_text(term, "Play the computer");
    term_expect(term, "Your turn");
    term_send(term, "1a");
    term_expect(term, "turned 1a");
    term_send(term, "q");
    term_expect(term, "Here now");
}

TEST(the_passphrase_is_asked_once_of_a_key_and_outlasts_a_restart)
{
    struct term *server = server_start("");
    char invitation[4096];
    text_copy(invitation, sizeof invitation, term_text(server));
    struct launch launch = visitor_ssh("ann", "ann", "");
    struct term *ann = term_launch(&launch);

    term_expect(ann, "passphrase:");
    term_send(ann, "open sesame\n");
    server_await_log("ann refused: a wrong passphrase", 1);
    assert_int_equal(home_count(SERVER_STATE "keys/*"), 0);
    for (int tries = 0; count_of(term_text(ann), "passphrase:") < 2; term_let_pass(ann, 10))
        assert_in_range(tries++, 0, 1000);
    term_send(ann, format("%s\n", server_passphrase()));
    term_expect(ann, "Here now: 1");
    term_quit(ann);
    assert_lacks(server_log(), server_passphrase());

    term_kill(server, SIGKILL);
    assert_string_equal(term_text(server_start("")), invitation);
    term_quit(visitor_come("ann"));

    struct launch keygen = {.program = "ssh-keygen",
                            .arguments = format("-l -f %s", home_path("known_hosts"))};
    assert_contains(run_launch(&keygen, "").out, format("%.50s", strstr(invitation, "SHA256:")));
}

TEST(the_state_of_version_1_opens)
{
    home_write(SERVER_STATE "members", read_file("tests/samples/members-1"));
    home_write(SERVER_STATE "passphrase", read_file("tests/samples/passphrase-1"));
    server_start("");
    assert_string_equal(server_passphrase(), "bako-tumi-resa-lonu");
    term_expect(come_with_passphrase("ann", NULL), "another key");
}

TEST(a_key_that_came_while_the_server_was_public_has_not_passed)
{
    struct term *server = server_start("--public");
    assert_lacks(term_text(server), "passphrase");
    term_quit(visitor_come("ann"));
    term_kill(server, SIGKILL);
    server_start("");
    assert_contains(visitor_refused(visitor_ssh("ann", "ann", "-o BatchMode=yes")), "denied");
}

TEST(a_key_that_is_shown_but_cannot_sign_is_nobody)
{
    server_start("");
    term_expect(come_with_passphrase("ann", "ann"), "Here now");
    assert_int_equal(remove(home_path("key-ann")), 0);
    const char *options = format("-o PubkeyAuthentication=yes -i %s", home_path("key-ann.pub"));
    struct launch launch = visitor_ssh("ann", NULL, "-v -o BatchMode=yes");
    launch.arguments = format("%s %s", options, launch.arguments);
    assert_contains(visitor_refused(launch), "Server accepts key");
    assert_int_equal(count_of(server_log(), "came in"), 1);
}

TEST(without_a_key_a_name_is_enough_in_private_unless_a_key_owns_it)
{
    server_start("");
    struct term *bob = come_with_passphrase("bob", NULL);
    leave_a_game(bob);
    term_quit(bob);
    bob = come_with_passphrase("bob", NULL);
    term_expect(bob, "Here now");
    term_send(bob, "r");
    term_expect(bob, "12 pairs");

    struct term *ann = come_with_passphrase("ann", "ann");
    term_expect(ann, "Here now");
    term_quit(ann);
    term_expect(come_with_passphrase("ann", NULL), "another key");
}

TEST(without_a_key_nothing_is_kept_in_public)
{
    server_start("--public");
    struct launch launch = visitor_ssh("bob", NULL, "");
    struct term *bob = term_play_launch(&launch);
    leave_a_game(bob);
    assert_int_equal(home_count(SERVER_STATE "passing/*/games/*"), 1);
    assert_contains(visitor_refused(visitor_ssh("Bob", NULL, "")), "Someone here has that name");
    assert_contains(visitor_refused(visitor_ssh("bob", "other", "")), "Someone here has that name");
    term_quit(bob);
    server_await_log("bob left", 1);
    term_quit(visitor_come("ann"));
    assert_int_equal(home_count(SERVER_STATE "passing/*"), 0);
}

TEST(a_name_is_plain_and_like_no_other)
{
    static const char *const bad[] = {"../ann", "a/b",      ".",      "a\033[2Jb",
                                      "a b",    "\u0430nn", "master", "abcdefghijklmnopq"};
    static const char *const alike[] = {"carol", "Carol", "car0l", "caro1", "caroI", "ca-rol"};
    server_start("--public");
    term_quit(visitor_come("carol"));
    /* Some of them, ssh itself refuses to send. */
    for (int i = 0; i < LENGTH(bad); i++) {
        const char *said = visitor_refused(visitor_ssh(bad[i], "other", ""));
        assert_true(strstr(said, "takes 1 to 16") || strstr(said, "invalid characters"));
    }
    for (int i = 0; i < LENGTH(alike); i++)
        assert_contains(visitor_refused(visitor_ssh(alike[i], "other", "")), "another key");
    assert_contains(server_log(), "\\xd0\\xb0nn refused");
    assert_lacks(server_log(), "\033");
    assert_int_equal(home_count(SERVER_STATE "keys/*"), 1);
}

TEST(a_second_visit_ends_the_first_and_puts_its_terminal_right)
{
    server_start("--public");
    struct term *first = visitor_come("ann");
    term_expect(visitor_come("ann"), "Here now: 1");
    assert_int_not_equal(term_wait(first), 0);
    term_expect(first, "come in again");
    assert_false(first->alternate || first->mouse || first->cursor_hidden);
}

TEST(a_visitor_gets_their_language_and_no_other_variable)
{
    server_start("--public");
    struct launch launch = visitor_ssh("ann", "ann", "-o SetEnv=LANG=de_DE.UTF-8");
    term_expect(term_launch(&launch), "? Hilfe");

    launch = visitor_ssh("bob", "bob",
                         "-o 'SetEnv=LANG=../de LANGUAGE=../locale/de LC_ALL=/de NO_COLOR=1'");
    struct term *bob = term_play_launch(&launch);
    assert_contains(bob->raw.bytes, "\033[48;5;");

    launch = visitor_ssh("cy", "cy", "");
    launch.variables = "TERM=../x/xterm";
    term_expect(term_launch(&launch), "Here now");
}

TEST(a_window_of_any_size_is_served)
{
    server_start("--public");
    struct term *ann = visitor_come("ann");
    static const unsigned short sizes[] = {0, 65535, 1};
    for (int i = 0; i < LENGTH(sizes); i++) {
        struct winsize size = {.ws_row = sizes[i], .ws_col = sizes[i]};
        assert_int_equal(ioctl(ann->fd, TIOCSWINSZ, &size), 0);
        term_let_pass(ann, 150);
    }
    assert_in_range(ann->raw.length, 1, 100000);
    term_resize(ann, 80, 24);
    term_expect(ann, "Here now: 1");

    struct launch launch = visitor_ssh("bob", "bob", "-tt");
    launch.variables = "TERM=xterm";
    assert_contains(run_launch(&launch, "q").out, "Here now");
}

TEST(there_is_no_shell_subsystem_forwarding_or_second_channel)
{
    server_start("--public");
    const char *itself = format("127.0.0.1:%d", server_port());
    assert_contains(visitor_refused(visitor_ssh("ann", "ann", "-t id")), "no shell here");
    assert_contains(visitor_refused(visitor_ssh("ann", "ann", "-t 'line; id'")), "no shell here");
    assert_contains(visitor_refused(visitor_ssh("ann", "ann", "-T")), "use ssh -t");
    assert_contains(visitor_refused(visitor_ssh("ann", "ann", "-s sftp")), "request failed");
    assert_contains(visitor_refused(visitor_ssh("ann", "ann", format("-W %s", itself))),
                    "open failed");
    assert_contains(
        visitor_refused(visitor_ssh(
            "ann", "ann", format("-N -o ExitOnForwardFailure=yes -R 127.0.0.1:0:%s", itself))),
        "forwarding failed");

    struct launch launch = visitor_ssh("ann", "ann", format("-M -S %s", home_path("shared")));
    struct term *ann = term_play_launch(&launch);
    assert_contains(visitor_refused(visitor_ssh(
                        "ann", "ann", format("-o ProxyCommand=false -S %s", home_path("shared")))),
                    "refused");
    term_quit(ann);
}

TEST(a_visitor_can_name_no_file_and_sees_nobody_elses_games)
{
    const char *deck = home_write("words.csv", "dog,Hund\ncat,Katze\n");
    server_start("--public");
    struct term *ann = visitor_come("ann");
    leave_a_game(ann);
    term_send(ann, "n");
    term_click_text(ann, "Deck");
    term_send(ann, "/\t");
    for (int i = 0; i < 8; i++) {
        term_send(ann, RIGHT);
        term_let_pass(ann, 20);
        assert_lacks(term_text(ann), "file");
        assert_lacks(term_text(ann), "Path");
    }

    struct term *bob = visitor_come_in_line_mode("bob");
    term_send(bob, format("new -d %s\n", deck));
    term_expect(bob, "with a built-in deck");
    term_send(bob, "games\n");
    term_expect(bob, "No other game");
}

TEST(a_wrong_call_or_a_second_server_gets_a_clear_error)
{
    server_start("");
    struct launch launch = {.program = format("%s-server", program_path())};
    static const char *const calls[][2] = {{"--port 70000", "--port takes"},
                                           {"--shell", "no option --shell"},
                                           {"--listen", "takes a value"},
                                           {"--listen 127.0.0.1 --port 0", "another server"}};
    for (int i = 0; i < LENGTH(calls); i++) {
        launch.arguments = calls[i][0];
        assert_contains(run_launch(&launch, "").err, calls[i][1]);
    }
    launch.arguments = format("--listen 127.0.0.1 --port %d", server_port());
    assert_contains(run_launch(&launch, "").err, "cannot listen");
}

/* The command after a prompt, as a reader sees it. */
static const char *printed(const char *start)
{
    struct launch mandoc = {.program = "mandoc", .arguments = "-Tutf8 man/concentration-server.6"};
    const char *command = strstr(run_launch(&mandoc, "").out, start);
    assert_non_null(command);
    command += strcspn(command, "$") + 1;
    return format("%.*s", (int)strcspn(command, "\n"), command);
}

/* Only the address and the port are the test's own. */
TEST(the_manuals_commands_work_as_printed)
{
    static const char *const examples[][2] = {{"carol$ ssh -p", "Here now: 1"},
                                              {"carol$ ssh -t", "This is the lobby"}};
    assert_string_equal(printed("you$"), "   concentration-server");
    server_start("");
    for (int i = 0; i < LENGTH(examples); i++) {
        const char *script = home_write(
            "example", format("ssh() { exec ssh -F /dev/null -p %d -o HostName=127.0.0.1 -o "
                              "PubkeyAuthentication=no -o StrictHostKeyChecking=accept-new -o "
                              "UserKnownHostsFile=%s \"$@\"; }\n%s\n",
                              server_port(), home_path("known_hosts"), printed(examples[i][0])));
        struct term *carol = term_launch(&(struct launch){.program = "sh", .arguments = script});
        term_expect(carol, "passphrase:");
        term_send(carol, format("%s\n", server_passphrase()));
        term_expect(carol, examples[i][1]);
    }
}

TEST(a_friend_who_brings_a_key_keeps_their_seat_and_games)
{
    server_start("");
    struct term *bob = come_with_passphrase("bob", NULL);
    struct term *ann = come_with_passphrase("ann", "ann");
    leave_a_game(bob);
    term_expect(bob, "Here now");
    term_click_text(bob, "Play whoever");
    term_click_text(ann, "Play bob");
    term_expect(bob, "ann: 0");

    term_expect(come_with_passphrase("Bob", "bob"), "Your turn");
    term_expect(bob, "another terminal");
    assert_int_equal(home_count(SERVER_STATE "keys/*/games/*.game"), 1);
    assert_int_equal(home_count(SERVER_STATE "keys/none-*"), 0);
}

TEST(a_key_is_not_let_in_while_its_owners_games_cannot_follow_it)
{
    server_start("");
    term_expect(come_with_passphrase("ann", "ann"), "Here now");
    home_write(SERVER_STATE "keys/none-bob", "");
    term_expect(come_with_passphrase("bob", "bob"), "keys/none-bob");
    assert_int_equal(unlink(home_path(SERVER_STATE "keys/none-bob")), 0);
    assert_int_equal(home_count(SERVER_STATE "keys/*"), 1);
    term_expect(visitor_come("bob"), "Here now");
}

TEST(a_friend_who_brings_a_key_hears_of_a_seat_that_they_lost_without_one)
{
    server_start_brief("");
    struct term *bob = come_with_passphrase("bob", NULL);
    struct term *ann = come_with_passphrase("ann", "ann");
    term_click_text(bob, "Play whoever");
    term_click_text(ann, "Play bob");
    term_expect(bob, "Your turn");
    term_send(bob, "1a");
    term_expect(ann, "turned 1a");
    term_kill(bob, SIGKILL);
    term_expect(ann, "Press c");
    term_send(ann, "c");
    term_expect(ann, "Medium: ");
    term_expect(come_with_passphrase("Bob", "bob"), "Your seat is no longer kept");
}

TEST(the_folder_of_a_friend_without_a_key_is_named_as_the_manual_says)
{
    server_start("");
    term_expect(come_with_passphrase("Mia.Corn_10", NULL), "Here now");
    assert_int_equal(home_count(SERVER_STATE "keys/none-mlacomlo"), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SERVED(the_passphrase_is_asked_once_of_a_key_and_outlasts_a_restart),
        SERVED(the_state_of_version_1_opens),
        SERVED(a_key_that_came_while_the_server_was_public_has_not_passed),
        SERVED(a_key_that_is_shown_but_cannot_sign_is_nobody),
        SERVED(without_a_key_a_name_is_enough_in_private_unless_a_key_owns_it),
        SERVED(without_a_key_nothing_is_kept_in_public),
        SERVED(a_name_is_plain_and_like_no_other),
        SERVED(a_second_visit_ends_the_first_and_puts_its_terminal_right),
        SERVED(a_visitor_gets_their_language_and_no_other_variable),
        SERVED(a_window_of_any_size_is_served),
        SERVED(there_is_no_shell_subsystem_forwarding_or_second_channel),
        SERVED(a_visitor_can_name_no_file_and_sees_nobody_elses_games),
        SERVED(a_wrong_call_or_a_second_server_gets_a_clear_error),
        SERVED(the_manuals_commands_work_as_printed),
        SERVED(a_friend_who_brings_a_key_keeps_their_seat_and_games),
        SERVED(a_key_is_not_let_in_while_its_owners_games_cannot_follow_it),
        SERVED(a_friend_who_brings_a_key_hears_of_a_seat_that_they_lost_without_one),
        SERVED(the_folder_of_a_friend_without_a_key_is_named_as_the_manual_says),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
