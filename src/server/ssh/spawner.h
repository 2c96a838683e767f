/* The process that every visitor's processes are forked from. It starts before the hub knows any
 * secret, so they inherit no deal and no passphrase. */
#ifndef CONCENTRATION_SERVER_SSH_SPAWNER_H
#define CONCENTRATION_SERVER_SSH_SPAWNER_H

#include "concentration/base/fault.h"
#include "concentration/base/text.h"

/* Makes the host key if there is none, and gives its fingerprint. `program` is the server's own
 * absolute path. Returns the channel for orders, or -1. */
int spawner_start(const char *program, bool is_public, int listener, struct phrase *fingerprint,
                  struct fault *fault);

#endif
