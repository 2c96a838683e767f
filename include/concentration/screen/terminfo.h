/* Starting curses without the capabilities that do a card game harm. */
#ifndef CONCENTRATION_SCREEN_TERMINFO_H
#define CONCENTRATION_SCREEN_TERMINFO_H

#include <curses.h>

/* As newterm on the standard streams. NULL if the type is unknown. */
SCREEN *terminfo_start(const char *type);

#endif
