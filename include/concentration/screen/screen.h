/* The game on the whole screen. */
#ifndef CONCENTRATION_SCREEN_SCREEN_H
#define CONCENTRATION_SCREEN_SCREEN_H

#include "concentration/front/front.h"
#include "concentration/screen/paint.h"

/* NULL if the terminal cannot move its cursor. */
const struct front *screen_open(const struct scene *scene, const struct looks *looks);

#endif
