/* A way to play: an ordinary game, the ladder, the daily deal or learning. Each is one file in
 * src/ways that fills in this struct. Other code asks the traits, and never which way it is. */
#ifndef CONCENTRATION_GAME_WAY_H
#define CONCENTRATION_GAME_WAY_H

#include "concentration/base/fault.h"
#include "concentration/game/setup.h"

/* The hooks' arguments. They are defined in view.h, play/play.h and ui/words.h. */
struct view;
struct house;
struct play;
struct request;
struct course;
struct way_words;

/* What the player may choose, as bits. */
enum setting {
    SETTING_DECK = 1, /* and the size of a set */
    SETTING_SETS = 2,
    SETTING_MATCH = 4,
    SETTING_NAME = 8,
    SETTING_SEATS = 16, /* more people, computers and a seed */
};

enum ranking {
    UNRANKED,
    RANKED_BY_RESULT, /* fewest turns alone, or wins against computers */
    RANKED_BY_SIZE,   /* the largest board cleared */
};

enum judgement { JUDGED_KNOWN, JUDGED_MISSED, JUDGED_BY_MISTAKE };

struct way {
    const char *name; /* of its option, and of its line in a save */
    const struct way_words *words;
    unsigned settings;
    int default_sets;
    bool face_up;
    bool saved; /* as a game, pick by pick */
    bool coached;
    bool in_history;
    enum ranking ranking;
    int number_count; /* of the setup's `numbers` that it uses ... */
    struct {
        int least, most;
    } ranges[WAY_NUMBERS]; /* ... and what a save may give for each */

    /* These two build a whole game, or return NULL and change nothing. Every other hook may be
     * NULL. */
    struct play *(*start)(struct house *house, const struct request *request, struct fault *fault);
    struct play *(*next)(struct house *house, struct play *before, struct fault *fault);

    /* False if the game has been overtaken by events elsewhere, and must be started again. */
    bool (*before_pick)(struct house *house, struct play *play);
    void (*after_pick)(struct house *house, struct play *play);
    /* Keeps what only this way keeps of a result. It may be called again for the same game. */
    bool (*at_end)(struct house *house, struct play *play, struct fault *fault);
    /* Takes the learner's word on a question, or takes the last one back, and deals what follows.
     */
    struct play *(*judge)(struct house *house, struct play *play, enum judgement judgement);
    void (*close_course)(struct house *house, struct course *course);

    /* For a run of several boards: whether it is lost, whether another board follows this one, and
     * the sets on the largest that is cleared. */
    bool (*is_lost)(const struct view *view);
    bool (*goes_on)(const struct view *view);
    int (*size_cleared)(const struct view *view);
};

enum { ORDINARY_WAY = 0, WAY_COUNT = 4 };
extern const struct way *const ways[WAY_COUNT];

static inline const struct way *way_of(const struct setup *setup)
{
    return ways[setup->way];
}

#endif
