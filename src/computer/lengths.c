#include "concentration/computer/lengths.h"

#include <math.h>

void lengths_read(struct lengths *lengths, const struct study *study)
{
    *lengths = (struct lengths){
        .study = study,

        .end = (int)study->length_count,
    };
    lengths->has_exact = study->setup.levels[0] >= LEVEL_PERFECT &&
                         exact_distribution(&study->setup.rules, lengths->exact);
    if (!lengths->has_exact)
        return;
    lengths->end = EXACT_LENGTHS;
    while (lengths->exact[lengths->end - 1] == 0)
        lengths->end--;
}

double lengths_chance(const struct lengths *lengths, enum source source, int turns)
{
    const struct study *study = lengths->study;

    if (source == SOURCE_EXACT)
        return turns < EXACT_LENGTHS ? lengths->exact[turns] : 0;
    return (size_t)turns < study->length_count
               ? (double)study->lengths[turns] / (double)study->games
               : 0;
}

struct spread lengths_spread(const struct lengths *lengths, enum source source)
{
    struct spread spread = {0};
    double variance = 0;

    for (int turns = 1; turns < lengths->end; turns++) {
        double chance = lengths_chance(lengths, source, turns);
        if (chance > 0) {
            spread.shortest = spread.shortest ? spread.shortest : turns;
            spread.longest = turns;
            spread.mean += chance * turns;
        }
    }
    for (int turns = spread.shortest; turns <= spread.longest; turns++)
        variance +=
            lengths_chance(lengths, source, turns) * (turns - spread.mean) * (turns - spread.mean);
    spread.deviation = sqrt(variance);
    return spread;
}
