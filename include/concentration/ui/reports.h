/* What is printed by the runs that do not play. */
#ifndef CONCENTRATION_UI_REPORTS_H
#define CONCENTRATION_UI_REPORTS_H

#include "concentration/base/system.h"
#include "concentration/computer/study.h"
#include "concentration/store/record.h"

/* One seat: a chart of the games' lengths. Several: who won how often. */
void report_study(const struct study *study, struct window window, bool ascii);
void report_study_csv(const struct study *study);
void report_record(const struct record *record);
/* One line. What the locale cannot show is printed as '?'. */
void report_line(const char *text);

#endif
