/* What passes between the loop and a front end: a scene one way, commands the other. */
#ifndef CONCENTRATION_FRONT_FRONT_H
#define CONCENTRATION_FRONT_FRONT_H

#include "concentration/base/buffer.h"
#include "concentration/store/files.h"
#include "concentration/store/records.h"
#include "concentration/store/shelf.h"
#include "concentration/table/view.h"

enum role { ROLE_LOCAL, ROLE_HOST, ROLE_GUEST };

/* All that a front end may know. The loop keeps it up to date. */
struct scene {
    const struct view *view;
    enum role role;
    int seat;             /* this terminal's, at a shared table */
    char invitation[256]; /* the command by which guests join */
    const char *trouble;  /* what holds up the game for now, if anything does */

    const struct standing *standing; /* once a finished game is in the records */
    const struct path *own_save;
    struct shelf *shelf;
};

enum command_kind {
    COMMAND_NONE,
    COMMAND_PICK,
    COMMAND_REMATCH, /* a new deal under the same rules; the next seat opens */
    COMMAND_SAME_DEAL,
    COMMAND_DEAL,
    COMMAND_RESUME,
    COMMAND_QUIT,
};

/* What it points to lasts until the front end is next called. */
struct command {
    enum command_kind kind;
    int place;                 /* PICK */
    const struct setup *setup; /* DEAL */
    const uint64_t *seed;      /* DEAL, if one is chosen */
    const struct path *path;   /* RESUME */
};

enum tone {
    TONE_ANSWER, /* to what was just pressed or typed */
    TONE_DONE,   /* the same, when the page that asked has served its purpose */
    TONE_NEWS,
    TONE_WARNING,
};

/* A process has one terminal, so each front end is a single object with its own state. */
struct front {
    /* The scene holds another game. */
    void (*begin)(void);
    /* The scene may have changed. Called before a game is replaced, so that none of it goes untold.
     */
    void (*update)(void);
    void (*say)(enum tone tone, const char *text, millis now);
    /* Says that the last command would lose the game, and how to give it again. */
    void (*ask_again)(enum command_kind kind);
    /* Uses up input as far as the next command; COMMAND_NONE when it needs more. */
    struct command (*take)(struct buffer *input, bool ended, millis now);
    /* Sends everything to the terminal. Returns when `take` and `draw` must be called again. */
    millis (*draw)(millis now);
    /* Whether the player is looking at something other than the game or its result. */
    bool (*is_away)(void);
    /* Gives the terminal back to the shell, and takes it again, at its present size. */
    void (*leave)(void);
    void (*enter)(void);
    void (*close)(void);
};

/* The seat that this terminal's picks are for: NO_SEAT while a computer is playing. */
int scene_seat(const struct scene *scene);

#endif
