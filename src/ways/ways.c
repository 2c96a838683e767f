#include "ways/ways.h"

/* In the order of the new-game form. */
const struct way *const ways[WAY_COUNT] = {&ordinary_way, &learning_way, &ladder_way, &daily_way};
