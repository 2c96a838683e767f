/* Starting curses without the capabilities that do a card game harm. */
#ifndef CONCENTRATION_UI_CURSES_TERMINAL_TERMINFO_H
#define CONCENTRATION_UI_CURSES_TERMINAL_TERMINFO_H

#include <curses.h>

/* As newterm on the standard streams. NULL if the type is unknown. */
SCREEN *terminfo_start(const char *type);

#endif
