/* What is agreed before a deal: the rules, and who sits where. All of it is public. */
#ifndef CONCENTRATION_TABLE_SETUP_H
#define CONCENTRATION_TABLE_SETUP_H

#include "concentration/game/game.h"
#include "concentration/players/level.h"

enum { MAX_NAME_LENGTH = 32, NAME_SIZE = TEXT_SIZE(MAX_NAME_LENGTH) };

struct setup {
    struct rules rules;
    int seats;
    enum level levels[MAX_SEATS];
    char names[MAX_SEATS][NAME_SIZE];
    int opener;
};

void setup_add_seat(struct setup *setup, enum level level, const char *name);

/* An empty name gets the default, and one that another seat has gets a number. */
void setup_name_seat(struct setup *setup, int seat, const char *name);

struct default_name {
    char text[24];
};

/* "Player 2", or "Master". */
struct default_name setup_default_name(enum level level, int seat);

bool setup_has_level(const struct setup *setup, enum level level);
int setup_people(const struct setup *setup);

#endif
