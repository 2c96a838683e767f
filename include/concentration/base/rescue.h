/* Giving the terminal back when the program cannot end in the usual way. */
#ifndef CONCENTRATION_BASE_RESCUE_H
#define CONCENTRATION_BASE_RESCUE_H

#include <termios.h>

/* Says what will undo the screen's hold on the terminal: these modes, and writing these codes. */
void rescue_prepare(const struct termios *modes, const char *codes);
/* The terminal has been given back in the usual way. */
void rescue_cancel(void);
/* Does what was prepared, if anything. It is safe in a signal handler. */
void rescue_terminal(void);
/* Gives the terminal back, so that the message stays in sight, and exits with a failure. */
_Noreturn void rescue_and_fail(const char *message);

#endif
