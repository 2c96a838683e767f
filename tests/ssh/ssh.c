/* Real ssh, to an sshd on loopback with its own keys and a free port. */
#include "support/player.h"
#include "support/sshd.h"

#include <signal.h>

static int port;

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
    port = sshd_start(sshd_make_key("key")).port;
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
    port = sshd_start(sshd_make_key("key")).port;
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
    home_write("carol.pub", sshd_make_key("key"));
    port = sshd_start(follow(printed_recipe())).port;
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
