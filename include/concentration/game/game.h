/* Turns, seats and scores. A game holds only what everyone at the table can see: it learns a
 * card's key from the dealer when the card is turned. */
#ifndef CONCENTRATION_GAME_GAME_H
#define CONCENTRATION_GAME_GAME_H

#include "concentration/cards/rules.h"

enum { MAX_SEATS = 4, NO_SEAT = -1 };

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
    REFUSAL_COUNT,
};

struct game {
    int cards;
    int set_size;
    int keys; /* that the deck has, over which the sets are spread evenly */
    int seats;
    int seat;  /* whose turn it is */
    int turns; /* that have ended; a match ends one and earns the next */
    int sets_left;
    int scores[MAX_SEATS];
    bool over;
    int held;                  /* cards turned so far in this turn, which all match */
    int held_key;              /* their key */
    int hand[MAX_SET_SIZE];    /* their places */
    uint8_t places[MAX_CARDS]; /* each an enum place_state */
};

/* What everyone learns from a pick. */
struct event {
    int place;
    int key;
    enum outcome outcome;
};

void game_start(struct game *game, const struct rules *rules, int seats, int opener);

enum refusal game_check(const struct game *game, int seat, int place);

/* Ends the game as it stands. */
void game_stop(struct game *game);

/* By the scores so far: a draw is a share of the top score. */
enum result game_result(const struct game *game, int seat);

static inline void game_end_turn(struct game *game, enum place_state state)
{
    ptrdiff_t card = game->held;

    do
        game->places[game->hand[card - 1]] = (uint8_t)state;
    while (--card > 0);
    game->held = 0;
    game->turns++;
}

/* Turns a card that game_check allows. Inline, as are the other steps that a study takes a hundred
 * million times a second. */
static inline enum outcome game_pick(struct game *game, int place, int key)
{
    if (game->held > 0 && key != game->held_key) {
        game_end_turn(game, PLACE_DOWN);
        game->seat = game->seat + 1 < game->seats ? game->seat + 1 : 0;
        return OUTCOME_MISSED;
    }
    if (game->held + 1 < game->set_size) {
        game->held_key = key;
        game->hand[game->held++] = place;
        game->places[place] = PLACE_HELD;
        return OUTCOME_TURNED;
    }
    game->places[place] = PLACE_EMPTY;
    game_end_turn(game, PLACE_EMPTY);
    game->scores[game->seat]++;
    game->over = --game->sets_left == 0;
    return OUTCOME_MATCHED;
}

#endif
