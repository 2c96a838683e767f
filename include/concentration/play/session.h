/* What one run of the program holds: the game it is dealer or guest of, and where that is kept. */
#ifndef CONCENTRATION_PLAY_SESSION_H
#define CONCENTRATION_PLAY_SESSION_H

#include "concentration/front/front.h"
#include "concentration/remote/guest.h"
#include "concentration/remote/host.h"
#include "concentration/store/save.h"

struct session {
    struct scene scene;
    const struct front *front; /* NULL until the first game is ready */
    bool utf8;
    bool scripted; /* input is no terminal: nothing is asked, paced, saved or recorded */
    millis delay;

    struct table *table; /* NULL for a guest */
    struct host *host;
    struct guest *guest;

    struct save save;
    bool at_risk;       /* saving has failed, so leaving would lose the game */
    bool ready;         /* for another game at a shared table ... */
    struct table *next; /* ... and a host's deal for it, until the guests are ready too */
    bool finished;      /* this game has gone from the saves to the records */
    struct standing standing;
    enum presence told[MAX_SEATS]; /* as the player last heard of them */
    char opening_note[sizeof(struct fault)];
};

void session_init(struct session *session, struct shelf *shelf, bool utf8);

/* Each of these takes up a game, putting away the one before. A failure changes nothing. */
bool session_deal(struct session *session, const struct setup *setup, const uint64_t *seed,
                  const struct sharing *sharing, millis now, struct fault *fault);
bool session_rematch(struct session *session, millis now, struct fault *fault);
bool session_same_deal(struct session *session, millis now, struct fault *fault);
bool session_resume(struct session *session, const struct path *path, millis now,
                    struct fault *fault);
bool session_resume_latest(struct session *session, millis now, struct fault *fault);
/* Takes up `next` if everyone at the table is ready for it. */
void session_start_next(struct session *session, millis now);
bool session_join(struct session *session, const struct destination *destination,
                  struct fault *fault);

/* Shows the front end that the scene holds another game. */
void session_begin(struct session *session);

/* Saves new picks, or records a finished game. True if that gave the front end something to show.
 */
bool session_store(struct session *session, millis now);

enum keeping { KEEPING_NOTHING, KEEPING_SAVED, KEEPING_FAILED };

/* Puts the game away. */
enum keeping session_close(struct session *session, millis now);

/* False, and why, if the terminal cannot show this face. */
bool session_can_show(bool utf8, const char *face, struct fault *fault);

/* The same for each of the faces of a table or a view. */
bool session_can_show_faces(const struct session *session, const char faces[][FACE_SIZE], int count,
                            struct fault *fault);

#endif
