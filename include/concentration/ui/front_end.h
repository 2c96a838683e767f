/* The screen and line mode. A front end shows a scene and returns commands, and touches no file. */
#ifndef CONCENTRATION_UI_FRONT_END_H
#define CONCENTRATION_UI_FRONT_END_H

#include "concentration/base/buffer.h"
#include "concentration/ui/scene.h"

enum tone {
    TONE_ANSWER, /* to what was just pressed or typed */
    TONE_DONE,   /* an answer that also closes the page that asked */
    TONE_NEWS,
    TONE_WARNING,
    TONE_CALL, /* news with a bell, for someone who has been waiting */
};

/* A process has one terminal, so each front end is a single object. */
struct front_end {
    bool has_pages; /* so it can show how a file was read, and ask whether that is right */
    /* The scene holds another game. */
    void (*begin)(millis now);
    /* The scene may have changed. Called before a game is replaced, so none of it goes untold. */
    void (*update)(millis now);
    void (*reply)(const struct reply *reply);
    void (*say)(enum tone tone, const char *text, millis now);
    /* Uses up input as far as the next command; COMMAND_NONE when it needs more. */
    struct command (*take)(struct buffer *input, bool ended, millis now);
    /* Sends everything to the terminal. Returns when `take` and `draw` must be called again. */
    millis (*draw)(millis now);
    /* Whether the game or its result is hidden, by another page or by too small a window. */
    bool (*is_away)(void);
    /* How the board last wanted its images. NULL for a front end that shows none. */
    const struct rendering_order *rendering_order;
    /* Gives the terminal back to the shell, and takes it again, at its present size. */
    void (*leave)(void);
    void (*enter)(void);
    void (*close)(void);
};

struct display_options {
    bool ascii; /* the game's own drawing keeps to ASCII */
    bool colour;
    bool mouse;
    bool clock;
    bool animation;
};

/* The game on the whole screen. NULL if the terminal cannot move its cursor. */
const struct front_end *screen_open(const struct scene *scene,
                                    const struct display_options *display);
/* The game as plain dialogue, for screen readers, dumb terminals and scripts. */
const struct front_end *line_open(const struct scene *scene);

#endif
