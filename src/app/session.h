/* What one run of the program holds: the game it is dealer or guest of, and where that is kept. */
#ifndef CONCENTRATION_APP_SESSION_H
#define CONCENTRATION_APP_SESSION_H

#include "app/deck_source.h"
#include "app/renderer.h"
#include "concentration/computer/solver.h"
#include "concentration/net/guest.h"
#include "concentration/net/host.h"
#include "concentration/store/recent.h"
#include "concentration/store/save.h"
#include "concentration/store/save_list.h"
#include "concentration/ui/front_end.h"

struct session {
    struct scene scene;
    const struct front_end *front_end; /* NULL until the first game is ready */
    millis now;
    bool scripted; /* input is no terminal: nothing is asked, paced, saved or recorded */
    millis delay;
    bool has_pages; /* the front end is the screen */
    struct deck_source *decks;
    struct library trial; /* for another way of reading a file */

    struct dealer *dealer; /* NULL for a guest */
    struct solver solver;
    struct renderer renderer;
    struct learning *learning; /* through its rounds, and the games played with their sets */

    struct host *host;
    struct guest *guest;
    enum presence told[MAX_SEATS]; /* as the player last heard of them */
    bool ready;                    /* for another game at a shared table ... */
    struct dealer *next;           /* ... and a host's deal for it, until all are */

    struct save save;
    bool unrecorded; /* this game is over, but some file lacks its result */
    bool judged;     /* this game has its par and its coach */
    bool at_risk;    /* saving has failed, so leaving would lose the game */
    bool finished;   /* this game is to be saved no more */
    struct standing standing;
    struct scores scores;
    struct save_list games;
    struct recent recent;
    struct fault opening_note;
};

void session_init(struct session *session, struct deck_source *decks);

/* Each of these takes up a game, putting away the one before. A failure changes nothing. */
bool session_deal(struct session *session, const struct setup *setup, const uint64_t *seed,
                  const struct table *table, struct fault *fault);
bool session_take_up(struct session *session, struct dealer *dealer, struct fault *fault);
bool session_resume(struct session *session, const struct path *path, struct fault *fault);
bool session_join(struct session *session, const struct destination *destination,
                  struct fault *fault);
void session_get_ready(struct session *session);
/* Takes up `next` if everyone at the table is ready for it. */
void session_start_next(struct session *session);

/* These tell the front end that the scene holds another game, that it has changed, or something. */
void session_begin(struct session *session);
void session_show(struct session *session);
void session_say(struct session *session, enum tone tone, const char *text);

enum keeping { KEEPING_NOTHING, KEEPING_SAVED, KEEPING_RESULT_WAITS, KEEPING_FAILED };

/* Puts the game away. */
enum keeping session_close(struct session *session);

/* False, and why, if the terminal cannot show this face, or one of these. */
bool session_can_show(const char *face, struct fault *fault);
bool session_can_show_faces(const struct face faces[], int count, struct fault *fault);

#endif
