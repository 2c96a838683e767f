#include "concentration/players/level.h"

const char *const level_names[LEVEL_COUNT] = {"person", "easy",    "medium",
                                              "hard",   "perfect", "master"};
