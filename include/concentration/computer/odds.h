/* What the next unseen card may be, for players who remember everything. Keys that have shown as
 * many cards are alike, so a state of knowledge is how many keys have shown none, one, two and so
 * on. Each such state is a node, worked out when it is first reached. */
#ifndef CONCENTRATION_COMPUTER_ODDS_H
#define CONCENTRATION_COMPUTER_ODDS_H

#include "concentration/game/game.h"

enum { MOST_SHOWN = 6 };

struct node {
    uint8_t keys[MOST_SHOWN + 1]; /* keys[n]: how many keys have shown n cards */
    bool ready;                   /* the fields below are filled in */
    int sets_left;                /* that are not wholly known */
    int begun;                    /* keys of which part of a set is known */
    double chance[MOST_SHOWN]; /* that the next card is of one given key which has shown so many */
    int next[MOST_SHOWN];      /* the node after that card */
};

/* Starts as zeros. Node 0 is the start of a game. */
struct odds {
    int sets, set_size;
    int keys;
    int most_shown; /* the most cards that one key can show */
    int count;      /* of nodes */
    int ways[MOST_SHOWN + 1][MAX_KEYS + 2];
    struct node *nodes;
};

/* A game as the player to move sees it. */
struct position {
    int node;
    int lead;    /* in sets, over the opponent */
    int waiting; /* sets that are wholly known but still on the table */
    int held;    /* the cards that the key in hand has shown; 0 between turns */
    bool sure;   /* the rest of the set in hand is known */
};

/* True where each set has a key of its own, and for any game of up to one pack. */
bool odds_cover(const struct game *game);
/* Call it before asking about a covered game. True if it threw the earlier nodes away. */
bool odds_prepare(struct odds *odds, const struct game *game);
const struct node *odds_node(struct odds *odds, int index);
struct position odds_position(struct odds *odds, const struct game *game);

/* One way in which turning an unseen card can go. After a miss, `lead` is still the turner's. */
struct turn_up {
    double chance;
    bool missed;
    struct position position;
};

enum { MAX_TURN_UPS = MOST_SHOWN + 1 };

/* Returns how many ways there are. */
int odds_turn_unseen(struct odds *odds, struct position position,
                     struct turn_up ways[MAX_TURN_UPS]);
void odds_free(struct odds *odds);

#endif
