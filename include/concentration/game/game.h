/* The turn logic. A game holds only what every player can see: it learns a card's key from the
 * dealer when the card is turned. */
#ifndef CONCENTRATION_GAME_GAME_H
#define CONCENTRATION_GAME_GAME_H

#include "concentration/game/grid.h"
#include "concentration/game/memory.h"
#include "concentration/game/setup.h"

enum place_state { PLACE_DOWN, PLACE_HELD, PLACE_EMPTY };
enum outcome { OUTCOME_TURNED, OUTCOME_MATCHED, OUTCOME_MISSED };
enum result { RESULT_WIN, RESULT_DRAW, RESULT_LOSS, RESULT_COUNT };

/* Why a pick does nothing. */
enum refusal {
    REFUSAL_NONE,
    REFUSAL_OVER,
    REFUSAL_NOT_STARTED,
    REFUSAL_OUT_OF_TURN,
    REFUSAL_NO_PLACE,
    REFUSAL_EMPTY,
    REFUSAL_HELD,
    REFUSAL_NUDGED, /* it would have been a slip */
    REFUSAL_COUNT,
};

struct game {
    int cards;
    int set_size;
    int keys; /* how many different ones the deck has; the sets are spread evenly over them */
    int seats;
    /* True if only `master` plays: it passes on purpose, so such a game could last for ever. */
    bool ends_on_passes;

    int seat;      /* whose turn it is */
    int turns;     /* that have ended; a match ends one and earns the next */
    int last_gain; /* the last turn, from 1, that showed a new card or took a set */
    int sets_left;
    int scores[MAX_SEATS];
    bool over;

    int held;                  /* cards turned so far in this turn, which all match */
    int held_key;              /* their key */
    int hand[MAX_SET_SIZE];    /* their places */
    uint8_t places[MAX_CARDS]; /* each an enum place_state */
    struct memory memory;
};

void game_start(struct game *game, const struct setup *setup);
enum refusal game_check(const struct game *game, int seat, int place);
/* Turns a card that game_check allows. */
enum outcome game_pick(struct game *game, int place, int key);

/* By the scores so far: a draw is a share of the top score. */
enum result game_result(const struct game *game, int seat);
/* Whether the score `own` beats the score `other`. */
enum result game_compare_scores(int own, int other);
/* A pass is a turn that misses with known cards alone. This counts the latest in a row; it is -1
 * if the turn under way has shown a new card. */
int game_passes(const struct game *game);
/* Whether a deal by these rules could have shown the cards that this game has. */
bool game_is_possible(const struct game *game);
/* The first place that has never been turned, or NO_PLACE. */
int game_first_unseen(const struct game *game);
/* A face-down place known to hold a key. There must be one. */
int game_find(const struct game *game, int key);
/* Every face-down place known to hold a key. Returns how many there are. */
int game_find_all(const struct game *game, int key, int places[MAX_CARDS]);

#endif
