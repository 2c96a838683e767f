/* The README's commands for the game, as they are printed. */
#include "support/photograph.h"
#include "support/player.h"

TEST(each_command_starts_a_game)
{
    char *readme = strdup(read_file("README.md"));
    int count = 0;
    home_write("words.csv", "dog,der Hund\ncat,die Katze\nhouse,das Haus\n");
    for (int i = 0; i < 2; i++)
        photograph_write(format("holiday/%d.jpg", i),
                         (struct photograph){64, 48, {200}, 50, false});
    for (const char *at = readme; (at = strstr(at, "concentration -")); at++, count++) {
        const char *rest = at + strlen("concentration");
        const char *script = home_write(
            "script", format("cd; exec %s %.*s", program_path(), (int)strcspn(rest, "`\n"), rest));
        struct term *term = term_launch(&(struct launch){.program = "sh", .arguments = script});
        bool is_dialogue = strncmp(rest, " --line", strlen(" --line")) == 0;
        term_expect(term, is_dialogue ? "24 cards" : "q quit");
        /* The first is left unfinished, for the one that resumes. */
        if (count == 0) {
            term_send(term, "1a");
            await_saved_picks(term, 1);
        }
        term_send(term, is_dialogue ? "quit\n" : "q");
        assert_int_equal(term_wait(term), 0);
    }
    assert_true(count >= 10);
    free(readme);
}

int main(void)
{
    const struct CMUnitTest tests[] = {E2E(each_command_starts_a_game)};

    return cmocka_run_group_tests(tests, NULL, NULL);
}
