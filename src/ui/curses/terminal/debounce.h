/* Telling a double click, or a bounced Space, from a second press. Such a press would play the next
 * player's first card, or skip the result. */
#ifndef CONCENTRATION_UI_CURSES_TERMINAL_DEBOUNCE_H
#define CONCENTRATION_UI_CURSES_TERMINAL_DEBOUNCE_H

#include "ui/curses/terminal/input.h"
#include "ui/curses/terminal/paint.h"

/* Starts as zeros. */
/* A key that is held repeats faster than this; one that is tapped, more slowly. */
enum { KEY_REPEAT_TIME = 200 };

struct debounce {
    struct box clicked; /* empty after a key */
    millis until;
};

/* Call it when a press has been acted on. */
void debounce_arm(struct debounce *debounce, struct box clicked, millis now);

/* Call it when that press has passed the turn to someone at the same screen. A child's second press
 * comes late, but sooner than the next player's hand. Any other key or card still counts at once.
 */
void debounce_hand_over(struct debounce *debounce, millis now);

/* Call it for every key and click. */
bool debounce_swallows(struct debounce *debounce, struct input input, millis now);

#endif
