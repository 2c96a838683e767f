/* The server's tables. Each is a game in play with a host, and belongs to no visitor's process. */
#ifndef CONCENTRATION_SERVER_TABLES_H
#define CONCENTRATION_SERVER_TABLES_H

#include "concentration/net/host.h"
#include "concentration/play/play.h"
#include "concentration/ui/lobby.h"
#include "server/limits.h"

#include <inttypes.h>

/* The id of a table's game in its players' histories, by its seed. */
#define TABLE_GAME_ID "table-%" PRIx64

struct served_table {
    int number; /* 0 for a free slot */
    struct play *play;
    struct host *host;
    millis due;      /* when it must next be served */
    millis attended; /* when somebody was last there */
};

/* Starts as zeros. */
struct tables {
    struct deck_source decks;
    struct house house; /* the hub keeps its `now` */
    struct served_table list[MOST_TABLES];
    int end; /* past the last slot that has been used */
    int last_number;
    bool changed; /* in what a lobby shows */
};

/* Takes up the saved ones. */
void tables_load(struct tables *tables);
/* NULL on failure. Its seats for people are free, and it closes unless one is taken at once. */
struct served_table *tables_open(struct tables *tables, const struct setup *setup,
                                 struct fault *fault);
struct served_table *tables_find(struct tables *tables, int number);
/* Where a seat is kept for this visitor or NULL. */
struct served_table *tables_find_seat(struct tables *tables, const struct claim *claim);
/* If a seat is kept for a like name and `user`, makes it this visitor's, who takes its spelling. */
void tables_reclaim_seat(struct tables *tables, struct claim *claim, uid_t user);
/* True, once, if a computer has taken this visitor's seat in a game that is still there. */
bool tables_take_news_of_seat(struct tables *tables, const struct claim *claim);
int tables_free_seats(const struct served_table *table);

/* Returns the visitor's end of a new connection to it, or -1. */
int tables_admit(struct tables *tables, struct served_table *table, const struct claim *claim,
                 bool watching);
/* Frees a visitor's seat if they have one, or in the midst of a game hands it to a computer. */
void tables_give_up_seat(struct tables *tables, const struct claim *claim);
/* Takes in what its guests have sent, plays on, saves, and closes it if it has no use left. */
void tables_serve(struct tables *tables, struct served_table *table);
void tables_list(const struct tables *tables, struct lobby *lobby);
void tables_close(struct tables *tables);

#endif
