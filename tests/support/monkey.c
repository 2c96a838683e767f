#include "support/monkey.h"

static void press_a_key(struct term *term, struct rng *rng)
{
    static const char *const keys[] = {
        UP,
        DOWN,
        LEFT,
        RIGHT,
        RIGHT,
        " ",
        " ",
        "\r",
        "\t",
        "\t ",
        "\033[Z",
        "\033[F",
        "\033\033",
        "\033\033",
        "\033\033",
        "n",
        "r",
        "?",
        "p",
        "v",
        "s",
        "d",
        "y",
        " y",
        "u",
        "1a",
        "1b",
        "2a",
        "2b",
        "1a",
        "1b",
        "2a",
        "2b",
        "9",
        "é",
        "猫",
        "\xFF",
        "\177",
        "\014",
        "\033[<",
        "\033[200~x\033[201~",
    };
    term_send(term, keys[rng_below(rng, LENGTH(keys))]);
}

/* Tries every two cards of a small board, which ends its game. */
static void play_to_the_end(struct term *term)
{
    term_send(term, "\033\033\0331a1a1a1b1a2a1a2b1b2a1b2b2a2b");
    term_let_pass(term, 5);
    term_send(term, "?\033\033v");
    term_let_pass(term, 5);
}

void monkey_move(struct term *term, struct rng *rng)
{
    int kind = rng_below(rng, 60);

    if (kind == 0)
        term_resize(term, 1 + rng_below(rng, 120), 1 + rng_below(rng, 40));
    else if (kind < 3)
        term_resize(term, 80, 24);
    else if (kind == 3)
        play_to_the_end(term);
    else if (kind < 14)
        term_click(term, (struct point){rng_below(rng, term->columns + 2),
                                        rng_below(rng, term->rows + 2)});
    else
        press_a_key(term, rng);
    term_let_pass(term, rng_below(rng, 4) == 0);
}
