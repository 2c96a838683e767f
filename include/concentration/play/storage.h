/* Storing a game in play: in its save while it lasts, and then in the history and the records. The
 * save stays until every file has the result, and each file knows which games it has, so a result
 * counts exactly once whatever step fails. */
#ifndef CONCENTRATION_PLAY_STORAGE_H
#define CONCENTRATION_PLAY_STORAGE_H

#include "concentration/play/play.h"

/* Call it after anything has happened. Trouble, and the end of it, is told in the game's notice. */
void storage_update(struct house *house, struct play *play);

enum fate {
    FATE_NOTHING_TO_KEEP,
    FATE_SAVED,
    FATE_RESULT_WAITS, /* in its save, for storage_catch_up */
    FATE_LOST,
};

/* Stores a game for the last time, and frees it. `next` takes its place, or is NULL. */
enum fate storage_put_away(struct house *house, struct play *play, struct play *next);

/* Clears up after runs that were killed or could not write: records the games that they finished,
 * and deletes their drafts. */
void storage_catch_up(void);

#endif
