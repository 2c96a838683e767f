/* Messages between the server's processes, which may carry descriptors. The hub is sent only lines
 * of text, and trusts none of them; what it sends are the structs below. See docs/server.md. */
#ifndef CONCENTRATION_SERVER_CHANNEL_H
#define CONCENTRATION_SERVER_CHANNEL_H

#include "concentration/ui/lobby.h"

#include <sys/types.h>

enum { CHANNEL_FDS = 2, LONGEST_LINE = 1024, NOTE_SIZE = 256 };

/* To a connection. */
enum ruling { RULING_YES, RULING_NO, RULING_NEEDS_PASSPHRASE, RULING_GOODBYE };

struct hub_ruling {
    enum ruling ruling;
    char note[NOTE_SIZE]; /* with RULING_GOODBYE */
};

/* To a game. With a descriptor, it seats the visitor or lets them watch. */
struct bulletin {
    char note[NOTE_SIZE]; /* in English */
    bool seat_is_lost;    /* to a computer, since the last bulletin */
    bool rings;
    struct lobby lobby;
};

/* To the spawner: start a connection, or else a game. */
enum { VARIABLES = 6, VARIABLE_SIZE = 48, FOLDER_SIZE = 64 };

struct order {
    bool is_game;
    bool line_mode;
    char name[LOBBY_NAME_SIZE];
    char folder[FOLDER_SIZE];
    char values[VARIABLES][VARIABLE_SIZE];
};

extern const char *const channel_variables[VARIABLES];

bool channel_open(int ends[2]);
/* `fds` ends with -1, or is NULL. They stay open. */
bool channel_send(int channel, const void *message, size_t size, const int fds[]);
bool channel_say(int channel, const char *format, ...) PRINTF_LIKE(2, 3);
/* Returns the size, 0 at the end, or -1. `fds` gets -1 where none came; NULL refuses them. */
ssize_t channel_receive(int channel, void *message, size_t size, int fds[CHANNEL_FDS]);

#endif
