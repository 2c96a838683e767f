/* The score over a run of rematches. */
#ifndef CONCENTRATION_GAME_SERIES_H
#define CONCENTRATION_GAME_SERIES_H

#include "concentration/game/view.h"

/* The series with this game in it, if it is over. */
struct series series_with(const struct view *view);
/* The series with which the next game starts: none, unless the same players sit down to it. */
struct series series_for(const struct setup *next, const struct view *view);

#endif
