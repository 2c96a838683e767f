#include "ui/curses/terminal/questions.h"

#include "concentration/base/system.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* These run from when a question is asked, so a terminal that never answers delays only a very
 * short game. */
enum { GIVE_UP = 10000, LONG_WAIT = 1500, SHORT_WAIT = 50 };

static struct {
    int unanswered;
    millis asked;      /* the latest */
    millis wait_until; /* before the shell gets the terminal */
} questions;

void questions_ask(const char *codes, bool is_slow)
{
    fputs(codes, stdout);
    fflush(stdout);
    questions.unanswered++;
    questions.asked = system_now();
    questions.wait_until =
        questions.asked + (is_slow || getenv("SSH_CONNECTION") ? LONG_WAIT : SHORT_WAIT);
}

void questions_hear(struct input input)
{
    bool is_last_answer = input.code >= INPUT_WIDE_LINES && input.code <= INPUT_NO_SIXEL;
    questions.unanswered -= is_last_answer && questions.unanswered > 0;
}

bool questions_are_open(millis now)
{
    return questions.unanswered > 0 && now < questions.asked + GIVE_UP;
}

void questions_wait(struct decoder *decoder)
{
    struct pollfd watch = {.fd = STDIN_FILENO, .events = POLLIN};
    for (millis wait = 0;
         questions.unanswered > 0 && (wait = questions.wait_until - system_now()) > 0;) {
        struct input inputs[MAX_INPUTS_A_BYTE];
        unsigned char byte = 0;
        if (system_poll(&watch, 1, (int)wait) <= 0)
            continue;
        /* A byte at a time, so that what is typed after the answers is left for the shell. */
        if (read(STDIN_FILENO, &byte, 1) != 1)
            return;
        decoder->awaits_answer = true;
        int count = input_feed(decoder, byte, system_now(), inputs);
        for (int i = 0; i < count; i++)
            questions_hear(inputs[i]);
    }
}
