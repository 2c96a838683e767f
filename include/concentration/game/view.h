/* A game as everyone at the table knows it. It is built from the turned cards alone, the same way
 * by a host and by its guests, and it is all that the front ends draw from. */
#ifndef CONCENTRATION_GAME_VIEW_H
#define CONCENTRATION_GAME_VIEW_H

#include "concentration/game/game.h"
#include "concentration/game/way.h"

enum presence {
    PRESENCE_HERE,
    PRESENCE_AWAY,
    PRESENCE_VACANT,
    PRESENCE_READY, /* for the next game */
    PRESENCE_COUNT,
};

/* What tells luck from skill, pick by pick. */
enum remark {
    REMARK_NONE,
    REMARK_GUESS, /* an unseen card that matches, in a turn that is not over yet */
    REMARK_LUCKY, /* a match that took a guess at an unseen card */
    REMARK_SLIP,  /* a miss, although the rest of the first card's set had been shown */
    REMARK_SAFE,  /* a computer's deliberate miss, after turning an unseen card */
    REMARK_PASS,  /* a computer's deliberate miss with known cards alone */
    REMARK_COUNT,
};

struct pick {
    millis time; /* playing time */
    int seat;
    int place;
    int key;
    enum outcome outcome;
    enum remark remark;
};

/* The picks of one turn: `first` up to but not including `end`. */
struct turn {
    int first;
    int end;
};

/* Starts as zeros. */
struct view {
    struct setup setup;
    enum presence presence[MAX_SEATS];
    struct grid grid;
    int widest;       /* the columns that a card needs for any face in this deal */
    int longest_word; /* the columns that it needs to break no word; a guest is not told */
    bool has_images, has_captions; /* whether any of its faces has; a guest is not told */
    struct game game;
    int remarks[MAX_SEATS][REMARK_COUNT]; /* how many of each */
    struct pick *picks;
    int pick_count;
    int nudges[MAX_SEATS * MAX_NUDGES]; /* for each that is spent, the picks made before it */
    int nudge_count;
    int put_backs;          /* how often the cards in hand have been put back */
    int replayed;           /* picks made before this process took up the game */
    millis clock, clock_at; /* the playing time, as it was at that moment */
    bool paused;
    bool unsaved;    /* the server that deals it has failed to save it */
    bool seed_shown; /* only once the game is over */
    uint64_t seed;
    struct face faces[MAX_CARDS]; /* without text where no card has been turned */
};

/* Begins a new game. Nothing carries over. */
void view_start(struct view *view, const struct setup *setup, int widest, millis now);

/* Whether a seat may turn this card now. */
enum refusal view_check(const struct view *view, int seat, int place);

/* Whether the nudges `told` so far lack one that came before the pick with this index. */
bool view_has_nudge_before(const struct view *view, int pick, int told);

/* Takes in a card that view_check allows. */
void view_turn(struct view *view, int place, int key, const struct face *face, millis time);

/* Where cards lie face up, forgets the picks of the turn so far. */
void view_put_back(struct view *view);
void view_set_clock(struct view *view, millis time, millis now);
void view_pause(struct view *view, bool paused, millis now);
/* Marks the picks so far as made before this process began, and restarts the clock at `time`. */
void view_take_up(struct view *view, millis time, millis now);

/* Makes `past` the view as it was after so many picks. */
void view_rewind(const struct view *view, int picks, struct view *past);

/* Whether this is a cleared board of a run, with another to follow. */
bool view_goes_on(const struct view *view);
/* Whether anything has been played that it would be a loss to throw away. */
bool view_has_progress(const struct view *view);
/* Whether a seat has still to be taken. */
bool view_is_waiting(const struct view *view);

/* Whether the next pick is a computer's. */
bool view_awaits_computer(const struct view *view);

/* The playing time. At most a minute counts between two picks, and none after the last. */
millis view_time(const struct view *view, millis now);

/* How long the seat to play has kept the others waiting. */
millis view_wait(const struct view *view, millis now);

/* Whether a person and `master` have passed for so long that this person's pass ends the game. */
bool view_is_last_chance(const struct view *view);

/* The number of the turn that a pick belongs to, from 1. */
int view_turn_number(const struct view *view, int pick);
/* The last turn that had ended after so many picks; empty if none had. */
struct turn view_turn_before(const struct view *view, int picks);

/* The cards that have been turned up: those of this turn, or those just missed. */
struct turn view_open_turn(const struct view *view);

/* Whether a card belongs to that open turn. */
bool view_is_picked(const struct view *view, int place);
/* NULL unless the card lies face up, as all do in a round of learning. */
const struct face *view_face(const struct view *view, int place);

bool view_is_face_down(const struct view *view, int place);

void view_free(struct view *view);

#endif
