/* The unfinished games. */
#ifndef CONCENTRATION_STORE_SAVE_LIST_H
#define CONCENTRATION_STORE_SAVE_LIST_H

#include "concentration/base/files.h"
#include "concentration/store/summary.h"

struct saved_game {
    char name[64];
    int64_t modified; /* in nanoseconds */
};

struct save_list {
    struct path folder;
    struct saved_game *games; /* the latest first */
    int count;
    struct summary *summaries; /* one for each, filled in when it is asked for */
};

/* Lists all but those that this process holds. Nothing is opened. */
void save_list_read(struct save_list *list);
/* Lists the games that are over and may not have been recorded. */
void save_list_read_finished(struct save_list *list);

struct path save_list_path(const struct save_list *list, int index);
const struct summary *save_list_summary(struct save_list *list, int index);
void save_list_free(struct save_list *list);

/* Whether one of the latest games has got past its first few turns, and nobody is playing it. */
bool save_list_any_waiting(void);

#endif
