/* What each key means. One table drives both input and the help page. */
#ifndef CONCENTRATION_UI_CURSES_TERMINAL_KEYS_H
#define CONCENTRATION_UI_CURSES_TERMINAL_KEYS_H

#include "ui/curses/terminal/input.h"

enum action {
    ACTION_NONE,
    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_ACCEPT,
    ACTION_NEXT,
    ACTION_PREVIOUS,
    ACTION_FIRST,
    ACTION_LAST,
    ACTION_CANCEL,
    ACTION_HELP,
    ACTION_NEW,
    ACTION_GAMES,
    ACTION_PROGRESS,
    ACTION_SAME_DEAL,
    ACTION_REVIEW,
    ACTION_DISCARD,
    ACTION_UNDO,
    ACTION_REPLACE,
    ACTION_REDRAW,
    ACTION_QUIT,
    ACTION_FOCUS,  /* by the mouse only */
    ACTION_HIDDEN, /* for a hint that does not apply just now */
};

struct binding {
    enum action action;
    int codes[2];
    const char *keys; /* as the help page names them; NULL if it does not, or another row does */
    const char *meaning;
};

extern const struct binding bindings[];
extern const int binding_count;

enum action keys_action(int code);
/* Whether another keyboard layout gives this where the game expects a letter or a digit. */
bool keys_is_from_other_layout(int code);

#endif
