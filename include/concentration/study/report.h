/* A study's findings, on standard output. */
#ifndef CONCENTRATION_STUDY_REPORT_H
#define CONCENTRATION_STUDY_REPORT_H

#include "concentration/base/system.h"
#include "concentration/study/study.h"

/* One seat: a chart of the games' lengths. Several: who won how often. */
void report_print(const struct study *study, struct window window, bool ascii);
void report_print_csv(const struct study *study);

#endif
