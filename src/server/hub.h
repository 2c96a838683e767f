/* The server's first process. It accepts connections, rules on who comes in, keeps the lobby and
 * deals at the tables. It never reads from the network, and never waits for a visitor. */
#ifndef CONCENTRATION_SERVER_HUB_H
#define CONCENTRATION_SERVER_HUB_H

#include "server/channel.h"
#include "server/members.h"
#include "server/tables.h"

#include <netinet/in.h>

enum caller_stage { CALLER_NONE, CALLER_AT_DOOR, CALLER_ADMITTED, CALLER_PLAYING };

/* Someone who is connected. */
struct caller {
    enum caller_stage stage;
    int connection; /* the channel to the process that speaks SSH with them ... */
    int game;       /* ... and to the one that runs their game, or -1 */
    char address[INET6_ADDRSTRLEN];
    millis came;
    char key[KEY_SIZE]; /* once they have signed with it */
    struct claim claim;
    struct order order; /* for their game */
    bool is_passing;    /* known for this connection alone */
    bool in_lobby, is_waiting;
    bool is_stale;  /* their lobby is out of date */
    int requests;   /* that they may still make ... */
    millis counted; /* ... as of this moment */
};

enum { SUSPECTS = 1024 };

/* Starts as zeros. */
struct hub {
    int spawner;
    millis now;
    struct caller callers[MOST_VISITORS];
    struct tables tables;
    struct lobby lobby;
    int day;      /* whose results it shows */
    bool changed; /* in what the lobby shows */
    struct suspect {
        char address[INET6_ADDRSTRLEN];
        int wrong_guesses;
        millis until;
    } suspects[SUSPECTS];
};

/* True when a signal arrives on `signal_fd`; false if the spawner has ended. */
bool hub_run(struct hub *hub, int listener, int signal_fd);

#endif
