/* Signals, as things that the loop waits on like any other. */
#ifndef CONCENTRATION_APP_SIGNALS_H
#define CONCENTRATION_APP_SIGNALS_H

#include "concentration/base/common.h"

struct signals {
    int fatal; /* the signal that asks the game to end, or 0 */
    bool suspend;
    bool redraw; /* the window has changed, or the game was stopped and has been continued */
};

/* Returns a descriptor that becomes readable when one arrives, or -1. From then on, a crash
 * gives the terminal back before it ends the process. */
int signals_catch(void);

/* Those that have arrived since the last call. */
struct signals signals_take(void);

/* Lets a signal do what it would have done uncaught: stop the process, or end it. */
void signals_pass_on(int signal);

#endif
