/* Keeping the game in play: in its save while it lasts, and then in the records. */
#ifndef CONCENTRATION_APP_KEEPING_H
#define CONCENTRATION_APP_KEEPING_H

#include "app/session.h"

/* Call it after anything has happened. True if that gave the front end something to show. */
bool keeping_update(struct session *session);
/* Deletes its save, and makes no other. */
void keeping_drop(struct session *session);
enum keeping keeping_close(struct session *session);

#endif
