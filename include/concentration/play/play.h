/* The one loop. It waits on input, guests, signals and deadlines; feeds the table; has it drawn,
 * then saved. */
#ifndef CONCENTRATION_PLAY_PLAY_H
#define CONCENTRATION_PLAY_PLAY_H

#include "concentration/play/session.h"

struct ending {
    int signal; /* that ended the game and is to be raised again, or 0 */
    bool failed;
    struct fault fault;
};

/* The session must have a game and a front end. `signal_fd` comes from signals_catch. */
void play(struct session *session, int signal_fd, struct ending *ending);

#endif
