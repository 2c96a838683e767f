/* One game in play, with its save and its result. It needs no front end. A game is built whole
 * before it takes the place of another, so a failure changes nothing. */
#ifndef CONCENTRATION_PLAY_PLAY_H
#define CONCENTRATION_PLAY_PLAY_H

#include "concentration/computer/solver.h"
#include "concentration/game/schedule.h"
#include "concentration/play/deck_source.h"
#include "concentration/store/daily.h"
#include "concentration/store/record.h"
#include "concentration/store/save.h"

/* What all the games of one run share. */
struct house {
    struct deck_source *decks;
    struct solver solver;
    bool keeps_files; /* false for a script, whose games are neither saved nor recorded */
    bool only_deals;  /* for a server's tables, whose players each keep the result themselves */
    millis now;
    struct daily result_to_share; /* printed on leaving, if it has a day */
};

/* A game that is asked for. */
struct request {
    struct setup setup;
    const uint64_t *seed; /* NULL unless one is chosen */
    struct table table;
    struct play *before; /* the game that it is to replace, or NULL */
};

/* The first member of whatever a way to play carries from one game to the next. */
struct course {
    int plays;    /* that share it; it is closed with the last */
    bool at_risk; /* it holds something that could not be saved */
};

enum record_state { RECORD_NOT_DUE, RECORD_FAILED, RECORD_DONE };

struct play {
    struct dealer *dealer;
    const struct way *leader; /* deals the game that follows, and owns `course` */
    struct course *course;
    struct lesson lesson; /* if there is a course */

    bool is_backdrop; /* it is never played, but stands behind a server's lobby */

    struct save save;
    bool at_risk; /* saving has failed, so leaving would lose the game */
    enum record_state record;
    bool has_standing;
    struct standing standing;
    struct phrase remark; /* that the way to play adds to the result */
    struct fault notice;  /* for the player; whoever shows it empties it */
};

/* Each of these builds a game, or returns NULL. */
struct play *play_start(struct house *house, const struct request *request, struct fault *fault);
struct play *play_next(struct house *house, struct play *before, struct fault *fault);
/* The same cards as an ordinary game. If they lay face up, they are shuffled. */
struct play *play_again(struct house *house, const struct play *before);
struct play *play_load(struct house *house, const struct path *path, struct fault *fault);

/* For the ways to play: a game with these cards, or with cards from the request's deck. */
struct play *play_open(struct house *house, const struct request *request, const struct deal *deal,
                       uint64_t seed);
struct play *play_deal(struct house *house, const struct request *request, struct fault *fault);
void play_join_course(struct play *play, const struct way *leader, struct course *course);

/* When the computer whose turn it is has had `delay`, makes its pick. False if it is not due. */
bool play_let_computer_pick(struct house *house, struct play *play, millis delay);
/* Lets go of its save as it is. */
void play_free(struct house *house, struct play *play);

#endif
