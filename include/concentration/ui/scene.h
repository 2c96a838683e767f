/* What passes between the session and a front end: a scene to draw, commands, and their replies. */
#ifndef CONCENTRATION_UI_SCENE_H
#define CONCENTRATION_UI_SCENE_H

#include "concentration/cards/deck.h"
#include "concentration/computer/coach.h"
#include "concentration/decks/word_list.h"
#include "concentration/game/schedule.h"
#include "concentration/game/view.h"
#include "concentration/store/record.h"
#include "concentration/store/summary.h"
#include "concentration/ui/lobby.h"
#include "concentration/ui/renderings.h"

enum role { ROLE_LOCAL, ROLE_HOST, ROLE_GUEST };

/* What there is to draw. The session keeps it up to date. */
struct scene {
    const struct view *view;
    enum role role;
    int seat;                      /* this terminal's, at a shared table */
    struct phrase invitation;      /* the command by which guests join */
    const char *trouble;           /* what holds up the game for now; empty if nothing does */
    struct renderings renderings;  /* of the images in this deal */
    const struct lesson *lesson;   /* while a deck is being learnt */
    const struct reading *reading; /* of a file that is played for the first time ... */
    struct deck_settings settings; /* ... and what had been settled about it beforehand */

    /* At a server. */
    bool served;
    const struct lobby *lobby; /* while it is shown in place of a game */
    millis patience;           /* after which a seat that does not play may go to a computer */

    /* Once the game has ended. */
    double par; /* of a solo game */
    struct coach coach;
    const struct standing *standing; /* NULL unless it is in the records */
    const char *remark;              /* that the way to play adds */
    const struct way *leader;        /* the way that deals the next game */
};

enum command_kind {
    COMMAND_NONE,
    COMMAND_PICK,
    COMMAND_LOBBY,   /* a line such as "join 3"; the server's manual lists them */
    COMMAND_REPLACE, /* the seat to play, by a computer */
    /* Each of these gets a reply. */
    COMMAND_OPEN_DECK,
    COMMAND_COMPLETE,
    COMMAND_TRY_READING,
    COMMAND_READ_SCORES,
    COMMAND_LIST_GAMES,
    COMMAND_DISCARD,
    /* Each of these abandons the game in play. */
    COMMAND_KEEP_READING, /* and deal again by it */
    COMMAND_JUDGE,
    COMMAND_REMATCH, /* a new deal under the same rules; the next seat opens */
    COMMAND_EVEN_REMATCH,
    COMMAND_SAME_DEAL,
    COMMAND_DEAL,
    COMMAND_RESUME,
    COMMAND_QUIT,
};

/* What it points to lasts until the front end is next called. */
struct command {
    enum command_kind kind;
    int place;                            /* PICK */
    enum judgement judgement;             /* JUDGE: only what the lesson allows */
    const char *name;                     /* OPEN_DECK, COMPLETE, LOBBY */
    const struct deck_settings *settings; /* TRY_READING, KEEP_READING */
    int game;                             /* DISCARD, RESUME: which of the list */
    int count;                            /* OPEN_DECK: the set size */
    const struct setup *setup;            /* DEAL */
    const uint64_t *seed;                 /* DEAL, if one is chosen */
};

enum { MAX_OFFERED_DECKS = 10 };

/* The answer to a command. What it points to lasts until the next command of the same sort. */
struct reply {
    enum command_kind kind;
    struct deck deck; /* OPEN_DECK: without its faces; it has no sets if it could not be opened */
    const char *offered_decks[MAX_OFFERED_DECKS];
    int offered_count;
    const char *recent_names[MAX_SEATS]; /* empty for a default one */
    char completion[DECK_NAME_SIZE];     /* COMPLETE */
    const struct reading *reading;       /* TRY_READING; NULL if it failed */
    const struct scores *scores;         /* READ_SCORES */
    const struct summary *games;         /* LIST_GAMES, DISCARD: the latest first */
    int game_count;
};

/* The seat that this terminal's picks are for: NO_SEAT while a computer is playing. */
int scene_seat(const struct scene *scene);
/* When the seat to play may be handed to a computer, by this player; or NEVER. */
millis scene_patience_ends(const struct scene *scene, millis now);
/* Whether this player can ask for an even rematch now. */
bool scene_offers_even(const struct scene *scene);
/* What help has to add at a server; or empty. */
const char *scene_describe_server(const struct scene *scene);

#endif
