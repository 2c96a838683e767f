/* Giving the terminal back when the program cannot end in the usual way. */
#ifndef CONCENTRATION_BASE_RESCUE_H
#define CONCENTRATION_BASE_RESCUE_H

#include <termios.h>

/* Stores the modes to set and the codes to write that will restore the terminal. */
void rescue_prepare(const struct termios *modes, const char *codes);
/* Call it once the terminal has been restored in the usual way. */
void rescue_cancel(void);
/* Does what was prepared, if anything. It is safe in a signal handler. */
void rescue_terminal(void);
/* Gives the terminal back, so that the message stays in sight, and exits with a failure. */
_Noreturn void rescue_and_fail(const char *message);

#endif
