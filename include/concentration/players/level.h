/* Who plays a seat. */
#ifndef CONCENTRATION_PLAYERS_LEVEL_H
#define CONCENTRATION_PLAYERS_LEVEL_H

enum level {
    LEVEL_PERSON,
    LEVEL_EASY,
    LEVEL_MEDIUM,
    LEVEL_HARD,
    LEVEL_PERFECT,
    LEVEL_MASTER,
    LEVEL_COUNT,
};

extern const char *const level_names[LEVEL_COUNT];

#endif
