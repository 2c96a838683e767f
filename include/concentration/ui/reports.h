/* What is printed by the runs that do not play. */
#ifndef CONCENTRATION_UI_REPORTS_H
#define CONCENTRATION_UI_REPORTS_H

#include "concentration/base/system.h"
#include "concentration/computer/study.h"
#include "concentration/decks/word_list.h"
#include "concentration/game/schedule.h"
#include "concentration/store/daily.h"
#include "concentration/ui/score_words.h"

/* One seat: a chart of the games' lengths. Several: who won how often. */
void report_study(const struct study *study, struct window window, bool ascii);
void report_study_csv(const struct study *study);
/* How a deck file was read, on standard error. Unless `whole`, only the surprises, such as
 * skipped rows. */
void report_reading(const struct reading *reading, bool whole);
void report_lesson(const struct lesson *lesson);
void report_scores(const struct scores *scores, enum charts charts);
/* A daily result, to paste to friends. It gives no card away. */
void report_daily(const struct daily *daily, bool ascii);

#endif
