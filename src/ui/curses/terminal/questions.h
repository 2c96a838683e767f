/* The game's questions to the terminal. Play never waits for an answer, but one that is still on
 * its way must not be taken for keys, by the game or by the shell after it. */
#ifndef CONCENTRATION_UI_CURSES_TERMINAL_QUESTIONS_H
#define CONCENTRATION_UI_CURSES_TERMINAL_QUESTIONS_H

#include "ui/curses/terminal/input.h"

/* The codes must end by asking for the cursor's position or the attributes, since nearly every
 * terminal answers those. Over SSH, every answer is slow. */
void questions_ask(const char *codes, bool is_slow);
/* Call it with every input, so that it can count the answers. */
void questions_hear(struct input input);
bool questions_are_open(millis now);
/* Before the shell gets the terminal: waits a moment for the answers, dropping all that comes. */
void questions_wait(struct decoder *decoder);

#endif
