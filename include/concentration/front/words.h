/* What both front ends say, worded once. */
#ifndef CONCENTRATION_FRONT_WORDS_H
#define CONCENTRATION_FRONT_WORDS_H

#include "concentration/store/records.h"

struct phrase {
    char text[512];
};

struct phrase words_format(const char *format, ...) PRINTF_LIKE(1, 2);

/* "1:05", or "2:01:05". */
struct phrase words_time(millis time);

/* "3 pairs". */
struct phrase words_sets(const struct view *view, int count);

/* How a set is made: "two cards of the same rank". */
struct phrase words_goal(const struct rules *rules);

struct phrase words_refusal(const struct view *view, enum refusal refusal, int place);
struct phrase words_no_such_place(const struct view *view, const char *typed);

/* "Game over: ...", a line that scripts read. */
struct phrase words_result(const struct view *view);

/* A solo game's turns against par. */
struct phrase words_par(const struct view *view);

/* What a finished game did to the records; empty if there is nothing to say. */
struct phrase words_standing(const struct view *view, const struct standing *standing);

/* "1.  19 turns  1:05  2027-01-02  Ann". */
struct phrase words_best(const struct record *record, int rank);

/* "Against hard: 3 won, 1 drawn, 5 lost". */
struct phrase words_versus(const struct record *record, enum level level);

#endif
