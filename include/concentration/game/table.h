/* Who may sit at a shared table, and whose each seat is. It is saved with the game. */
#ifndef CONCENTRATION_GAME_TABLE_H
#define CONCENTRATION_GAME_TABLE_H

#include "concentration/game/setup.h"

#include <sys/types.h>

enum { MAX_TABLE_NAME_LENGTH = 32, MAX_ALLOWED = 16, HOST_SEAT = 0 };
/* The seat of a guest who only watches. */
enum { WATCHING = MAX_SEATS };

/* Who holds a seat. Both must agree, so that two friends on one login can each have a seat. */
struct claim {
    uid_t user;
    char name[NAME_SIZE]; /* empty until a guest has taken the seat */
};

struct table {
    char name[MAX_TABLE_NAME_LENGTH + 1]; /* empty for a game on one terminal */
    bool hostless;                        /* it is a server's, so every person is a guest */
    int allowed_count;
    uid_t allowed[MAX_ALLOWED];
    struct claim claims[MAX_SEATS];
};

/* A table's name is letters, digits, '-' and '_', so it can never be a path. */
bool table_is_name(const char *name);

/* The seat that is held with this claim, or NO_SEAT. */
int table_seat_of(const struct table *table, const struct claim *claim);

/* Whether a seat is one for a guest. */
bool table_is_guest_seat(const struct table *table, const struct setup *setup, int seat);

#endif
