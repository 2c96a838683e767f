/* One run of the program: its game, and the front end that shows it. */
#ifndef CONCENTRATION_APP_SESSION_H
#define CONCENTRATION_APP_SESSION_H

#include "app/lookups.h"
#include "app/renderer.h"
#include "concentration/net/guest.h"
#include "concentration/net/host.h"
#include "concentration/play/storage.h"
#include "concentration/ui/front_end.h"

/* The other terminals of a shared table. At most one of `host` and `guest` is set. */
struct peers {
    struct host *host;
    struct guest *guest;
    enum presence told[MAX_SEATS]; /* as the player last heard of them */
    bool told_unsaved;
    bool ready;        /* this player wants another game */
    struct play *next; /* the host's deal for that game, until all are ready */
};

struct session;

/* What a server adds to a visitor's session. */
struct venue {
    int fd; /* to wait on */
    const struct lobby *lobby;
    /* True if it has dealt with the command. */
    bool (*obey)(struct session *session, struct command command);
    /* Called whenever the loop wakes, with the reason if the table has been lost. False to end. */
    bool (*attend)(struct session *session, const struct fault *lost);
};

struct session {
    const struct venue *venue; /* NULL except at a server */
    struct house house;
    struct play *play; /* NULL for a guest */
    struct peers peers;
    struct lookups lookups;
    struct renderer renderer;
    struct scene scene;
    bool reviewed;                     /* the scene has this game's par and coach */
    const struct front_end *front_end; /* NULL until the first game is ready */
};

/* `session` must be zeros. If it is static, the parts that a game never uses take no memory. */
void session_init(struct session *session, struct deck_source *decks, bool keeps_files);
/* Puts a game in the place of the present one, or frees it. `play` may be NULL, from a failure that
 * has set `fault`. At a shared table the change waits until everyone is ready. */
bool session_take_up(struct session *session, struct play *play, struct fault *fault);
bool session_join(struct session *session, const struct destination *destination,
                  struct fault *fault);
/* Puts the game away, or leaves the table. Another must be taken up or joined at once. */
void session_leave(struct session *session);
void session_get_ready(struct session *session);
/* Takes up the host's next game if everyone at the table is ready for it. */
void session_start_next(struct session *session);

/* Tells the front end that the scene holds another game. */
void session_begin(struct session *session);
/* Tells it that the game has changed. */
void session_show(struct session *session);
/* Does nothing if `text` is empty. */
void session_say(struct session *session, enum tone tone, const char *text);
/* Saves the game. True if that gave the front end something to show. */
bool session_store(struct session *session);
/* Whether leaving now would lose something, after one more try at saving it. */
bool session_would_lose(struct session *session, bool ends_course);

enum fate session_close(struct session *session);

#endif
