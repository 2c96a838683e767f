/* What each way to play shares with its wording. */
#ifndef CONCENTRATION_WAYS_WAYS_H
#define CONCENTRATION_WAYS_WAYS_H

#include "concentration/play/play.h"
#include "concentration/ui/words.h"

extern const struct way ordinary_way, learning_way, ladder_way, daily_way;
extern const struct way_words ordinary_words, learning_words, ladder_words, daily_words;

/* The setup's numbers. The ladder's are as they stood before this board. */
enum { LADDER_LIVES, LADDER_CLEARED, LADDER_TOP, LADDER_NUMBERS };
enum { DAILY_DAY, DAILY_NUMBERS };

struct phrase ordinary_result(const struct view *view);
/* With this board so far. */
int ladder_lives(const struct view *view);
/* A `before_pick` for other ways: a game with today's seed shows today's deal. */
bool daily_notice_seed(struct house *house, struct play *play);

#endif
