/* Has chafa turn the dealt images into prints, in the background. */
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
    int next;               /* of the prints, the first not yet begun */
    struct rendering_job {
        pid_t pid; /* 0 if idle */
        int output;
        struct rendering *rendering;
        millis deadline;
    } jobs[RENDERER_JOBS];
};

/* Throws the prints away, and lists those of this deal. With no cards, that frees all. */
void renderer_begin(struct renderer *renderer, struct renderings *renderings, const char *deck,
                    const struct face faces[], int cards);
/* Takes in what has been made. Returns what the player should be told, once a deal, or "". */
struct phrase renderer_collect(struct renderer *renderer, struct renderings *renderings,
                               millis now);
/* Starts what there is room for, afresh if the order has changed, and returns the next time limit.
 */
millis renderer_watch(struct renderer *renderer, struct renderings *renderings,
                      const struct rendering_order *order, millis now,
                      struct pollfd watches[RENDERER_JOBS]);

#endif
