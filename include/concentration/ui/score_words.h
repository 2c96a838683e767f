/* The wording of records and of the history. */
#ifndef CONCENTRATION_UI_SCORE_WORDS_H
#define CONCENTRATION_UI_SCORE_WORDS_H

#include "concentration/base/buffer.h"
#include "concentration/store/record.h"

/* "1.  19 turns  1:05  2027-01-02  Ann". */
struct phrase words_best(const struct record *record, int rank);
/* What a finished game did to the records. */
struct phrase words_standing(const struct view *view, const struct standing *standing);
/* "Against hard: 3 won, 1 drawn, 5 lost." */
struct phrase words_versus(const struct record *record, enum level level);

/* With none, all is said in sentences, for those who listen to it. */
enum charts { CHARTS_NONE, CHARTS_ASCII, CHARTS_UNICODE };

/* People's progress and then the records, as lines. Headings start without a blank, and the lines
 * of a chart with four. */
void words_scores(const struct scores *scores, enum charts charts, struct buffer *out);

#endif
