#include "ui/curses/terminal/debounce.h"

#include "ui/curses/terminal/keys.h"

enum { BOUNCE_TIME = 400, HANDOVER_TIME = 1200 };

void debounce_arm(struct debounce *debounce, struct box clicked, millis now)
{
    *debounce = (struct debounce){clicked, now + BOUNCE_TIME};
}

void debounce_hand_over(struct debounce *debounce, millis now)
{
    if (now < debounce->until)
        debounce->until = now + HANDOVER_TIME;
}

bool debounce_swallows(struct debounce *debounce, struct input input, millis now)
{
    bool is_click = input.code == INPUT_CLICK;
    bool same = is_click ? box_contains(debounce->clicked, input.x, input.y)
                         : keys_action(input.code) == ACTION_ACCEPT && debounce->clicked.width == 0;

    if (!same || now >= debounce->until) {
        debounce->until = 0;
        return false;
    }
    /* A key that is held down repeats for as long as it is held. */
    if (!is_click && debounce->until < now + KEY_REPEAT_TIME)
        debounce->until = now + KEY_REPEAT_TIME;
    return true;
}
