/* Where a table's socket lives, and the checks that keep strangers from standing in for it. */
#ifndef CONCENTRATION_NET_ADDRESS_H
#define CONCENTRATION_NET_ADDRESS_H

#include "concentration/base/fault.h"

#include <sys/types.h>
#include <sys/un.h>

/* The login name, or the number of a user who has none. */
struct phrase address_user_name(uid_t user);

/* By login name or by number. */
bool address_find_user(const char *name, uid_t *user);

struct listener {
    int socket;
    ino_t inode; /* tells its file from that of a later table with the same name */
    struct sockaddr_un address;
};

/* Opens a table of this user's, clearing away the socket of one that died. */
bool address_listen(struct listener *listener, const char *table, struct fault *fault);
void address_close(struct listener *listener);

/* A socket to a table that really is `owner`'s, or -1. */
int address_connect(uid_t owner, const char *table, struct fault *fault);

#endif
