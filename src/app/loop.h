/* The one loop. It waits on input, guests, signals and deadlines; carries out commands; and has
 * the game drawn and then saved. */
#ifndef CONCENTRATION_APP_LOOP_H
#define CONCENTRATION_APP_LOOP_H

#include "app/session.h"

struct ending {
    int signal; /* that ended the game and is to be raised again, or 0 */
    bool failed;
    struct fault fault;
};

struct pace {
    millis delay; /* between a computer's cards */
    bool
        lockstep; /* no input is read until the last has had its answer and computers have played */
};

/* The session must have a game and a front end. `signal_fd` comes from signals_catch. */
void loop_run(struct session *session, struct pace pace, int signal_fd, struct ending *ending);

#endif
