/* What a server's lobby shows. */
#ifndef CONCENTRATION_UI_LOBBY_H
#define CONCENTRATION_UI_LOBBY_H

#include "concentration/game/setup.h"

enum { LOBBY_NAME_SIZE = 17, LOBBY_NAMES = 24, LOBBY_TABLES = 24, LOBBY_RESULTS = 8 };

struct lobby_table {
    int number;
    int free_seats;
    int sets, set_size;
    enum match match;
    char deck[LOBBY_NAME_SIZE];
    bool has_nudges;
    int seats;
    char names[MAX_SEATS][LOBBY_NAME_SIZE]; /* empty for a free seat */
};

struct lobby_result {
    char name[LOBBY_NAME_SIZE];
    int turns;
    millis time;
};

/* Each list holds only its first entries. */
struct lobby {
    int visitors;
    char names[LOBBY_NAMES][LOBBY_NAME_SIZE];
    char waiting[LOBBY_NAME_SIZE]; /* who waits for anyone to play with; empty if nobody does */
    int table_count;               /* in the list, where those with a free seat come first */
    struct lobby_table tables[LOBBY_TABLES];
    int result_count; /* of today's deal, the best first */
    struct lobby_result results[LOBBY_RESULTS];

    /* Of the visitor who sees it. */
    char name[LOBBY_NAME_SIZE];
    bool is_waiting;
    int own_table; /* where a seat is kept for them, or 0 */
};

/* Those who are here: "Ann, Bob". */
struct phrase lobby_list_names(const struct lobby *lobby);
/* "Ann, Bob: 12 pairs of cards". */
struct phrase lobby_describe_table(const struct lobby_table *table);
/* What the lobby's first choice does, which is to play. */
struct phrase lobby_describe_play(const struct lobby *lobby);

#endif
