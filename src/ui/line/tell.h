/* The sentences of line mode, on standard output. */
#ifndef CONCENTRATION_UI_LINE_TELL_H
#define CONCENTRATION_UI_LINE_TELL_H

#include "concentration/ui/scene.h"

/* One line, unless it is empty. What the locale cannot show is printed as '?'. */
void tell(const char *format, ...) PRINTF_LIKE(1, 2);

/* A face as it should be heard, and a line such as "3b: dog". */
struct phrase tell_spoken(const struct face *face);
void tell_face(const char *label, const struct face *face);

void tell_reading(const struct reading *reading);
void tell_start(const struct scene *scene);

void tell_turn(const struct view *view, int seat);
/* Nothing, unless a pass in this turn would end the game. */
void tell_last_chance(const struct view *view);

/* `score` is the seat's after this pick. */
void tell_pick(const struct view *view, int index, int score);

/* One row, from 1; or all of them if `row` is negative. */
void tell_board(const struct view *view, int row);
void tell_review(const struct scene *scene);
/* A few from `first` on, or else the last few. */
void tell_games(const struct summary games[], int count, int first);
void tell_score(const struct view *view, millis time);
void tell_last(const struct view *view);
void tell_help(const struct scene *scene);
void tell_end(const struct scene *scene);

#endif
