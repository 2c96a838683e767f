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
    millis asked;
} questions[QUESTION_COUNT];

void questions_ask(enum question question, const char *codes)
{
    fputs(codes, stdout);
    fflush(stdout);
    questions[question].unanswered++;
    questions[question].asked = system_now();
}

void questions_hear(struct input input)
{
    int *unanswered = NULL;
    if (input.code == INPUT_WIDE_LINES || input.code == INPUT_NARROW_LINES)
        unanswered = &questions[QUESTION_LINES].unanswered;
    else if (input.code == INPUT_HAS_SIXEL || input.code == INPUT_NO_SIXEL)
        unanswered = &questions[QUESTION_IMAGES].unanswered;
    if (unanswered && *unanswered > 0)
        --*unanswered;
}

static millis time_left(enum question question, millis patience, millis now)
{
    return questions[question].unanswered > 0 ? questions[question].asked + patience - now : 0;
}

bool questions_are_open(millis now)
{
    return time_left(QUESTION_LINES, GIVE_UP, now) > 0 ||
           time_left(QUESTION_IMAGES, GIVE_UP, now) > 0;
}

/* Every game asks about lines, and only SSH makes that answer slow. */
static int time_to_wait(millis now)
{
    millis lines =
        time_left(QUESTION_LINES, getenv("SSH_CONNECTION") ? LONG_WAIT : SHORT_WAIT, now);
    millis images = time_left(QUESTION_IMAGES, LONG_WAIT, now);
    millis longest = lines > images ? lines : images;
    return longest > 0 ? (int)longest : 0;
}

void questions_wait(struct decoder *decoder)
{
    struct pollfd watch = {.fd = STDIN_FILENO, .events = POLLIN};
    for (int wait = 0; (wait = time_to_wait(system_now())) > 0;) {
        struct input inputs[MAX_INPUTS_A_BYTE];
        unsigned char byte = 0;
        if (system_poll(&watch, 1, wait) <= 0)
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
