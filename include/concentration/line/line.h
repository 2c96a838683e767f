/* The game as plain dialogue, for screen readers, dumb terminals and scripts. */
#ifndef CONCENTRATION_LINE_LINE_H
#define CONCENTRATION_LINE_LINE_H

#include "concentration/front/front.h"

const struct front *line_open(const struct scene *scene, bool utf8);

#endif
