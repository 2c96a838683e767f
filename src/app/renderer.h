/* Has chafa turn the dealt images into renderings, in the background. */
#ifndef CONCENTRATION_APP_RENDERER_H
#define CONCENTRATION_APP_RENDERER_H

#include "concentration/base/files.h"
#include "concentration/ui/renderings.h"

#include <poll.h>

enum { RENDERER_JOBS = 4 };

/* Starts as zeros. */
struct renderer {
    struct path folder;
    bool warned;
    /* When chafa fails on an image, it is tried with none, to see if it knows the options. */
    struct rendering trial; /* has that image's name while the trial runs */
    struct rendering_job {
        pid_t pid; /* 0 if idle */
        int output;
        struct rendering *rendering;
        millis deadline;
    } jobs[RENDERER_JOBS];
};

/* Drops all renderings and lists the images of this deal. With no cards, it only frees. */
void renderer_begin(struct renderer *renderer, struct renderings *renderings, const char *deck,
                    const struct face faces[], int cards);
/* Takes in what has been made. Returns what the player should be told, once a deal, or "". */
struct phrase renderer_collect(struct renderer *renderer, struct renderings *renderings,
                               millis now);
/* Starts jobs in the free slots, from scratch if the order changed. Those for the image
 * `awaited` go first. Returns the next deadline. */
millis renderer_watch(struct renderer *renderer, struct renderings *renderings,
                      const struct rendering_order *order, const char *awaited, millis now,
                      struct pollfd watches[RENDERER_JOBS]);

#endif
