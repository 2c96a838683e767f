/* The lengths of a solo study's games, simulated and exact side by side. */
#ifndef CONCENTRATION_STUDY_LENGTHS_H
#define CONCENTRATION_STUDY_LENGTHS_H

#include "concentration/study/exact.h"
#include "concentration/study/study.h"

enum source { SOURCE_SIMULATED, SOURCE_EXACT };

struct lengths {
    const struct study *study;
    bool has_exact;
    double exact[EXACT_LENGTHS];
    int end; /* past the longest from either source */
};

struct summary {
    int shortest;
    int longest;
    double mean;
    double deviation;
};

void lengths_read(struct lengths *lengths, const struct study *study);
double lengths_chance(const struct lengths *lengths, enum source source, int turns);
struct summary lengths_summary(const struct lengths *lengths, enum source source);

/* By Newton's method, since the game does not link the maths library. */
double square_root(double value);

#endif
