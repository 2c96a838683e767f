/* The bar chart of game lengths. */
#ifndef CONCENTRATION_UI_LINE_CHART_H
#define CONCENTRATION_UI_LINE_CHART_H

#include "concentration/base/system.h"
#include "concentration/computer/lengths.h"

/* A heading and the bars, in no more than `room`. Lengths share a bar where rows are short. */
void chart_print(const struct lengths *lengths, struct window room, bool ascii);

#endif
