/* What passes between the loop and a front end: a scene one way, commands the other. */
#ifndef CONCENTRATION_UI_SCENE_H
#define CONCENTRATION_UI_SCENE_H

#include "concentration/cards/deck.h"
#include "concentration/computer/coach.h"
#include "concentration/decks/word_list.h"
#include "concentration/game/schedule.h"
#include "concentration/game/view.h"
#include "concentration/store/record.h"
#include "concentration/store/summary.h"
#include "concentration/ui/renderings.h"

enum role { ROLE_LOCAL, ROLE_HOST, ROLE_GUEST };

enum { MAX_OFFERED_DECKS = 10 };

/* All that a front end may know. The loop keeps it up to date. */
struct scene {
    const struct view *view;
    enum role role;
    int seat;                          /* this terminal's, at a shared table */
    char invitation[256];              /* the command by which guests join */
    const char *trouble;               /* what holds up the game for now; empty if nothing does */
    double par;                        /* once a solo game has ended */
    const struct lesson *lesson;       /* while a deck is being learnt */
    int round[MAX_SETS][MAX_SET_SIZE]; /* the places of each set of a round that is over, by side */
    struct coach coach;                /* once any game has ended */
    struct daily daily;              /* once a daily deal has been finished, today or in this run */
    bool daily_waits;                /* that was another day's, and today's is still to be played */
    const struct scores *scores;     /* after COMMAND_READ_SCORES */
    const struct standing *standing; /* once a finished game is in the records */

    struct renderings renderings; /* of the images in this deal */

    const char *offered_decks[MAX_OFFERED_DECKS]; /* by name */
    int offered_count;
    const char *recent_names[MAX_SEATS]; /* empty for a default one */
    const struct deck *deck;             /* after COMMAND_OPEN_DECK; NULL if that failed */
    char completion[DECK_NAME_SIZE];     /* after COMMAND_COMPLETE */
    const struct reading *reading;       /* of a file that is played for the first time */
    struct deck_settings settings;       /* what was settled beforehand in that */
    const struct summaries *games;       /* after COMMAND_LIST_GAMES */
};

enum command_kind {
    COMMAND_NONE,
    COMMAND_PICK,
    COMMAND_OPEN_DECK,
    COMMAND_COMPLETE,
    COMMAND_TRY_READING,
    COMMAND_KEEP_READING, /* and deal again by it */
    COMMAND_READ_SCORES,
    COMMAND_LIST_GAMES,
    COMMAND_READ_GAMES, /* more of that list */
    COMMAND_DISCARD,
    /* The rest leave the game in play. */
    COMMAND_REMATCH, /* a new deal under the same rules; the next seat opens */
    COMMAND_SAME_DEAL,
    COMMAND_DEAL,
    COMMAND_RESUME,
    COMMAND_QUIT,
    COMMAND_KINDS,
};

/* What it points to lasts until the front end is next called. */
struct command {
    enum command_kind kind;
    int place;                            /* PICK */
    const char *name;                     /* OPEN_DECK, COMPLETE */
    const struct deck_settings *settings; /* TRY_READING, KEEP_READING */
    int game;                             /* READ_GAMES, DISCARD, RESUME: which of the list */
    int count;                            /* DISCARD; and the set size for OPEN_DECK */
    const struct setup *setup;            /* DEAL */
    const uint64_t *seed;                 /* DEAL, if one is chosen */
};

/* The seat that this terminal's picks are for: NO_SEAT while a computer is playing. */
int scene_seat(const struct scene *scene);

#endif
