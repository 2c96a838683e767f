/* Images made ready for the terminal. The screen says how it wants them, and the loop has them
 * made. */
#ifndef CONCENTRATION_UI_RENDERINGS_H
#define CONCENTRATION_UI_RENDERINGS_H

#include "concentration/base/buffer.h"
#include "concentration/base/system.h"
#include "concentration/cards/deal.h"

enum medium { MEDIUM_NONE, MEDIUM_ASCII, MEDIUM_BLOCKS, MEDIUM_SIXEL, MEDIUM_KITTY };

/* How the screen wants its images made. */
struct rendering_order {
    enum medium medium;
    int colours;              /* that the terminal has; 0 for none */
    struct window room;       /* in cells */
    struct window cell;       /* in pixels */
    struct window large_room; /* for a second rendering of each image; zero for none */
};

struct rendering {
    char image[IMAGE_NAME_SIZE];
    struct buffer bytes; /* for the terminal, with a newline after each row of blocks */
    struct window size;  /* in cells; zero until it is ready */
    bool begun;
};

/* Sorted by name, so that their order tells nothing of the deal. */
struct renderings {
    struct rendering_order order;
    int count;
    struct rendering list[2 * MAX_CARDS]; /* `count` for the cards, then as many large ones */
};

bool renderings_same_order(const struct rendering_order *one, const struct rendering_order *other);
/* NULL unless it is ready, and made to this order. */
const struct rendering *renderings_find(const struct renderings *renderings,
                                        const struct rendering_order *order, const char *image,
                                        bool large);
/* Takes the size from what chafa wrote, and drops what is no part of the image. The size stays zero
 * if there is no whole image that fits. */
void renderings_finish(struct rendering *rendering, const struct rendering_order *order);

#endif
