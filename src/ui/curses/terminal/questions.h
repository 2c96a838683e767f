/* The game's questions to the terminal. Play never waits for an answer, but one that is still on
 * its way must not be taken for keys, by the game or by the shell after it. */
#ifndef CONCENTRATION_UI_CURSES_TERMINAL_QUESTIONS_H
#define CONCENTRATION_UI_CURSES_TERMINAL_QUESTIONS_H

#include "ui/curses/terminal/input.h"

enum question { QUESTION_LINES, QUESTION_IMAGES, QUESTION_COUNT };

/* The codes must end by asking for the cursor's position (lines) or the attributes (images), since
 * nearly every terminal answers those. */
void questions_ask(enum question question, const char *codes);
/* Call it with every input, so that it can count the answers. */
void questions_hear(struct input input);
bool questions_are_open(millis now);
/* Before the shell gets the terminal: waits a moment for the answers, dropping all that comes. */
void questions_wait(struct decoder *decoder);

#endif
