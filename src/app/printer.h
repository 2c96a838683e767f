/* Has chafa turn the dealt images into prints, in the background. */
#ifndef CONCENTRATION_APP_PRINTER_H
#define CONCENTRATION_APP_PRINTER_H

#include "concentration/base/files.h"
#include "concentration/ui/prints.h"

#include <poll.h>

enum { PRINTER_JOBS = 4 };

/* Starts as zeros. */
struct printer {
    struct path folder;
    bool warned;
    /* When chafa fails on an image, it is tried with none, to see if it knows the options. */
    struct print trial; /* has that image's name while the trial runs */
    int next;           /* of the prints, the first not yet begun */
    struct print_job {
        pid_t pid; /* 0 if idle */
        int output;
        struct print *print;
        millis deadline;
    } jobs[PRINTER_JOBS];
};

/* Throws the prints away, and lists those of this deal. With no cards, that frees all. */
void printer_begin(struct printer *printer, struct prints *prints, const char *deck,
                   const struct face faces[], int cards);
/* Takes in what has been made. Returns what the player should be told, once a deal, or "". */
struct phrase printer_collect(struct printer *printer, struct prints *prints, millis now);
/* Starts what there is room for, afresh if the order has changed, and returns the next time limit.
 */
millis printer_watch(struct printer *printer, struct prints *prints,
                     const struct print_order *order, millis now,
                     struct pollfd watches[PRINTER_JOBS]);

#endif
