/* Telling a double click, or a bounced Space, from a second press. Such a press would play the next
 * player's first card, or skip the result. */
#ifndef CONCENTRATION_SCREEN_BOUNCE_H
#define CONCENTRATION_SCREEN_BOUNCE_H

#include "concentration/screen/input.h"
#include "concentration/screen/paint.h"

/* Starts as zeros. */
struct bounce {
    struct box clicked; /* empty after a key */
    millis until;
};

/* Call it when a press has been acted on. */
void bounce_arm(struct bounce *bounce, struct box clicked, millis now);

/* Call it for every key and click. */
bool bounce_swallows(struct bounce *bounce, struct input input, millis now);

#endif
