/* The lengths of a solo study's games, simulated and exact side by side. */
#ifndef CONCENTRATION_COMPUTER_LENGTHS_H
#define CONCENTRATION_COMPUTER_LENGTHS_H

#include "concentration/computer/exact.h"
#include "concentration/computer/study.h"

enum source { SOURCE_SIMULATED, SOURCE_EXACT };

struct lengths {
    const struct study *study;
    bool has_exact;
    double exact[EXACT_LENGTHS];
    int end; /* past the longest from either source */
};

struct spread {
    int shortest;
    int longest;
    double mean;
    double deviation;
};

void lengths_read(struct lengths *lengths, const struct study *study);
double lengths_chance(const struct lengths *lengths, enum source source, int turns);
struct spread lengths_spread(const struct lengths *lengths, enum source source);

#endif
