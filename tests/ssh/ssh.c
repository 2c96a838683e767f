/* Real ssh, to an sshd on loopback with its own keys and a free port. */
#include "support/player.h"

#include <arpa/inet.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

static int port;

static int find_free_port(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    int fd = socket(AF_INET, SOCK_STREAM, 0);

    assert_int_equal(bind(fd, (struct sockaddr *)&address, sizeof address), 0);
    assert_int_equal(getsockname(fd, (struct sockaddr *)&address, &(socklen_t){sizeof address}), 0);
    close(fd);
    return ntohs(address.sin_port);
}

/* Returns the public half. */
static const char *make_key(const char *name)
{
    struct launch keygen = {.program = "ssh-keygen",
                            .arguments = format("-q -t ed25519 -N '' -f %s", home_path(name))};

    assert_int_equal(run_launch(&keygen, "").status, 0);
    return format("%s", read_file(home_path(format("%s.pub", name))));
}

static void start_sshd(const char *authorized_keys)
{
    port = find_free_port();
    home_write("known_hosts", format("[127.0.0.1]:%d %s", port, make_key("host_key")));
    home_write(".ssh/authorized_keys", authorized_keys);
    home_write(
        "sshd_config",
        format("ListenAddress 127.0.0.1:%d\nHostKey %s\nAuthorizedKeysFile %s\nPidFile none\n"
               "StrictModes no\nPasswordAuthentication no\nKbdInteractiveAuthentication no\n"
               "SetEnv XDG_STATE_HOME=%s LANG=C.UTF-8\n",
               port, home_path("host_key"), home_path(".ssh/authorized_keys"),
               home_path(".local/state")));
    if (geteuid() == 0)
        mkdir("/run/sshd", 0755);
    term_expect(
        term_launch(&(struct launch){.program = "/usr/sbin/sshd",
                                     .arguments = format("-D -e -f %s", home_path("sshd_config"))}),
        "listening");
}

static struct launch ssh(const char *options, const char *command)
{
    return (struct launch){
        .program = "ssh",
        .arguments = format("%s -F /dev/null -p %d -i %s -o IdentitiesOnly=yes -o BatchMode=yes -o "
                            "UserKnownHostsFile=%s 127.0.0.1 %s",
                            options, port, home_path("key"), home_path("known_hosts"), command),
    };
}

TEST(a_game_survives_a_cut_connection)
{
    start_sshd(make_key("key"));
    struct launch launch = ssh("-t", format("%s -p 2 -n 12 -s 1 --name Ann", program_path()));
    struct term *term = term_play_launch(&launch);
    const char *rest = format("%s", type_places(term, winning_places(12, 2, 1), 9));

    term_expect(term, "Ann: 4");
    term_kill(term, SIGKILL);
    for (int tries = 0; run("--resume", "").status != 0; tries++)
        assert_in_range(tries, 0, 2000);

    launch = ssh("-t", format("%s --resume", program_path()));
    term = term_play_launch(&launch);
    term_expect(term, "Ann turned");
    click_places(term, rest);
    term_expect(term, "Game over: Ann wins, 12 to 0");
    term_quit(term);
}

TEST(without_a_terminal_it_is_line_mode_with_a_hint)
{
    start_sshd(make_key("key"));
    struct launch launch = ssh("-T", format("%s -s 1", program_path()));
    struct output output = run_launch(&launch, "1a\n");

    assert_contains(output.out, "1a: four of diamonds");
    assert_contains(output.err, "ssh -t");
}

/* The two lines, as a reader sees them. */
static const char *printed_recipe(void)
{
    struct launch mandoc = {.program = "mandoc", .arguments = "-Tutf8 man/concentration.6"};
    const char *start = strstr(run_launch(&mandoc, "").out, "(echo;");
    assert_non_null(start);
    return format("%.*s", (int)(strstr(start, "\n\n") - start), start);
}

/* Runs it in the home folder, with the game installed, and returns the keys that are then let in.
 */
static const char *follow(const char *recipe)
{
    const char *folder =
        format("%.*s", (int)(strrchr(program_path(), '/') - program_path()), program_path());
    home_write(".ssh/authorized_keys", "");
    run_launch(&(struct launch){.program = "sh"},
               format("PATH=%s:$PATH; cd\n%s\n", folder, recipe));
    return format("\n%s", read_file(home_path(".ssh/authorized_keys")));
}

TEST(the_manuals_restricted_key_gives_a_seat_and_nothing_else)
{
    home_write("carol.pub", make_key("key"));
    start_sshd(follow(printed_recipe()));
    struct term *host = term_play("--host kitchen -s 1");
    struct launch launch = ssh("-t", format("touch %s", home_path("intruded")));
    struct term *carol = term_play_launch(&launch);
    term_expect(host, "Your turn");
    term_send(host, "1a1b");
    term_expect(carol, "Your turn");
    term_send(carol, "\032");
    term_let_pass(carol, 200);
    term_send(carol, "rn1c");
    term_expect(host, "Carol turned 1c");
    term_quit(carol);
    term_quit(host);
    launch = ssh("-T", format("touch %s", home_path("intruded")));
    assert_contains(run_launch(&launch, "touch intruded\n").err, "has no table called kitchen");
    assert_int_equal(home_count("intruded"), 0);
}

TEST(a_recipe_that_is_cut_or_broken_anywhere_lets_no_key_in_unrestricted)
{
    char recipe[512];
    text_copy(recipe, sizeof recipe, printed_recipe());
    home_write("carol.pub", "ssh-ed25519 AAAA one\nssh-ed25519 AAAA two\n");
    assert_int_equal(count_of(follow(recipe), "\nrestrict,pty,command=\"/"), 2);
    for (int at = 1; recipe[at]; at++) {
        for (int way = 0; way < 3; way++) {
            const char *keys =
                follow(format("%.*s\n%s", way == 0 ? 0 : at, recipe, way == 1 ? "" : recipe + at));
            assert_int_equal(count_of(keys, "\nrestrict,pty,command=\""), count_of(keys, "AAAA"));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        E2E(a_game_survives_a_cut_connection),
        E2E(without_a_terminal_it_is_line_mode_with_a_hint),
        E2E(the_manuals_restricted_key_gives_a_seat_and_nothing_else),
        E2E(a_recipe_that_is_cut_or_broken_anywhere_lets_no_key_in_unrestricted),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
