#include "concentration/screen/bounce.h"

#include "concentration/screen/keys.h"

enum { BOUNCE_TIME = 400 };

void bounce_arm(struct bounce *bounce, struct box clicked, millis now)
{
    *bounce = (struct bounce){clicked, now + BOUNCE_TIME};
}

bool bounce_swallows(struct bounce *bounce, struct input input, millis now)
{
    bool is_click = input.code == INPUT_CLICK;
    bool same = is_click ? box_contains(bounce->clicked, input.x, input.y)
                         : keys_action(input.code) == ACTION_ACCEPT && bounce->clicked.width == 0;

    if (!same || now >= bounce->until) {
        bounce->until = 0;
        return false;
    }
    /* A key that is held down repeats for as long as it is held. */
    if (!is_click)
        bounce->until = now + BOUNCE_TIME;
    return true;
}
