/* Images made ready for the terminal. The screen says how it wants them, and the loop has them
 * made. */
#ifndef CONCENTRATION_UI_PRINTS_H
#define CONCENTRATION_UI_PRINTS_H

#include "concentration/base/buffer.h"
#include "concentration/base/system.h"
#include "concentration/cards/deal.h"

enum medium { MEDIUM_NONE, MEDIUM_ASCII, MEDIUM_BLOCKS, MEDIUM_SIXEL, MEDIUM_KITTY };

struct print_order {
    enum medium medium;
    int colours;        /* that the terminal has; 0 for none */
    struct window room; /* in cells */
    struct window cell; /* in pixels */
};

struct print {
    char image[IMAGE_NAME_SIZE];
    struct buffer bytes; /* for the terminal, with a newline after each row of blocks */
    struct window size;  /* in cells; zero until it is ready */
};

/* By name, so that their order tells nothing of the deal. */
struct prints {
    struct print_order order;
    int count;
    struct print list[MAX_CARDS];
};

bool prints_same_order(const struct print_order *one, const struct print_order *other);
/* NULL unless it is ready, and made to this order. */
const struct print *prints_find(const struct prints *prints, const struct print_order *order,
                                const char *image);
/* Takes the size from what chafa wrote, and drops what is no part of the image. The size stays zero
 * if there is no whole image that fits. */
void prints_finish(struct print *print, const struct print_order *order);

#endif
