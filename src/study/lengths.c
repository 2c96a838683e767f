#include "concentration/study/lengths.h"

void lengths_read(struct lengths *lengths, const struct study *study)
{
    *lengths = (struct lengths){
        .study = study,
        .has_exact =
            study->computers.levels[0] >= LEVEL_PERFECT && rules_keys_are_unique(study->rules),
        .end = (int)study->length_count,
    };
    if (!lengths->has_exact)
        return;
    exact_distribution(study->rules, lengths->exact);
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

struct summary lengths_summary(const struct lengths *lengths, enum source source)
{
    struct summary summary = {0};
    double variance = 0;

    for (int turns = 1; turns < lengths->end; turns++) {
        double chance = lengths_chance(lengths, source, turns);
        if (chance > 0) {
            summary.shortest = summary.shortest ? summary.shortest : turns;
            summary.longest = turns;
            summary.mean += chance * turns;
        }
    }
    for (int turns = summary.shortest; turns <= summary.longest; turns++)
        variance += lengths_chance(lengths, source, turns) * (turns - summary.mean) *
                    (turns - summary.mean);
    summary.deviation = square_root(variance);
    return summary;
}

double square_root(double value)
{
    double root = value + 1;

    if (value <= 0)
        return 0;
    while ((root + value / root) / 2 < root)
        root = (root + value / root) / 2;
    return root;
}
