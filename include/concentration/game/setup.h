/* What is agreed before a deal: the rules, and who sits where. All of it is public. */
#ifndef CONCENTRATION_GAME_SETUP_H
#define CONCENTRATION_GAME_SETUP_H

#include "concentration/cards/rules.h"

enum { DEFAULT_DELAY = 800 }; /* milliseconds between a computer's cards */

enum { MAX_SEATS = 4, NO_SEAT = -1, MAX_NAME_LENGTH = 32, NAME_SIZE = TEXT_SIZE(MAX_NAME_LENGTH) };

/* Who plays a seat. */
enum level {
    LEVEL_PERSON,
    LEVEL_EASY,
    LEVEL_MEDIUM,
    LEVEL_HARD,
    LEVEL_PERFECT,
    LEVEL_MASTER,
    LEVEL_COUNT,
};

/* As options, files and the wire have them. */
extern const char *const level_names[LEVEL_COUNT];

enum { WAY_NUMBERS = 3, MAX_NUDGES = MAX_SETS / 2 };

/* The games that these players have finished in a row. */
struct series {
    int games;
    int wins[MAX_SEATS];
};

struct setup {
    int way;                  /* its index in `ways` */
    int numbers[WAY_NUMBERS]; /* that the way to play keeps with a game, such as a date */
    struct rules rules;
    int seats;
    enum level levels[MAX_SEATS];
    char names[MAX_SEATS][NAME_SIZE];
    int nudges[MAX_SEATS]; /* that each person starts with */
    bool evened;           /* they were set by an even rematch */
    int opener;
    struct series series; /* before this game */
};

void setup_add_seat(struct setup *setup, enum level level, const char *name);

/* An empty name gets the default, and one that another seat has gets a number. */
void setup_name_seat(struct setup *setup, int seat, const char *name);

/* "Player 2", or "Master". */
struct phrase setup_default_name(enum level level, int seat);

/* Whether a seat has a name other than its default one. */
bool setup_is_named(const struct setup *setup, int seat);
bool setup_has_nudges(const struct setup *setup);
/* How many seats this level plays. */
int setup_count(const struct setup *setup, enum level level);

#endif
