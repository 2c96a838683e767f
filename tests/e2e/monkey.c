/* Seeded keys, clicks and resizes, thrown at the real program. MONKEYS=N runs more of them. */
#include "support/player.h"

#include <sys/wait.h>

enum { MONKEYS = 12, MOVES = 400 };

static void make_a_move(struct term *term, struct rng *rng)
{
    static const char *const keys[] = {
        UP,     DOWN,     LEFT,
        RIGHT,  RIGHT,    " ",
        " ",    "\r",     "\t",
        "\t ",  "\033[Z", "\033[F",
        "\033", "\033",   "n",
        "r",    "?",      "v",
        "s",    "d",      "y",
        "1a",   "1b",     "2a",
        "2b",   "9",      "é",
        "猫",   "\xFF",   "\177",
        "\014", "\033[<", "\033[200~x\033[201~",
    };
    int kind = rng_below(rng, 20);

    if (kind == 0)
        term_resize(term, 1 + rng_below(rng, 120), 1 + rng_below(rng, 40));
    else if (kind < 5)
        term_click(term, (struct point){rng_below(rng, term->columns + 2),
                                        rng_below(rng, term->rows + 2)});
    else
        term_send(term, keys[rng_below(rng, LENGTH(keys))]);
    term_let_pass(term, rng_below(rng, 4) == 0);
}

TEST(no_monkey_crashes_the_game_or_damages_a_save)
{
    static const char *const games[] = {
        "-n 2",       "-p 2 -n 3 --clock",        "-c master -n 4 --delay 1",
        "-n 52 -p 4", "-d pictures -n 2 --ascii", "-d tests/samples/words.csv -n 2"};
    const char *asked = getenv("MONKEYS");
    long monkeys = asked ? strtol(asked, NULL, 10) : MONKEYS;

    for (int seed = 0; seed < monkeys; seed++) {
        struct rng rng = rng_open((uint64_t)seed, STREAM_STUDY);
        struct term *term = term_play(format("%s -s %d", games[seed % LENGTH(games)], seed));
        siginfo_t ended = {0};

        for (int move = 0; move < MOVES && !ended.si_pid; move++) {
            make_a_move(term, &rng);
            waitid(P_PID, (id_t)term->pid, &ended, WEXITED | WNOHANG | WNOWAIT);
        }
        term_send(term, "\033[201~\003");
        int status = term_wait(term);
        assert_int_equal(WTERMSIG(status) == SIGINT ? 0 : status, 0);
        for (; home_count(SAVES ".game") > 0; remove(home_find(SAVES ".game")))
            assert_true(*winning_places_of_save());
        assert_string_equal(run("--scores", "").err, "");
        assert_int_equal(term_tear_down(NULL), 0);
        home_make();
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        E2E(no_monkey_crashes_the_game_or_damages_a_save),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
