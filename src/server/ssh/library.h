/* libssh, in a version that will do. The Makefile builds the server only if this compiles. */
#ifndef CONCENTRATION_SERVER_SSH_LIBRARY_H
#define CONCENTRATION_SERVER_SSH_LIBRARY_H

/* Its legacy header declares names that the game has too. */
#define LIBSSH_LEGACY_0_4
#include <libssh/callbacks.h>
#include <libssh/server.h>

#if LIBSSH_VERSION_INT < SSH_VERSION_INT(0, 10, 5)
#error "older versions can take a false signature for a true one when memory is short"
#elif LIBSSH_VERSION_INT < SSH_VERSION_INT(0, 12, 0)
#define ssh_pki_generate_key(type, context, key) ssh_pki_generate(type, 0, key)
#endif

#endif
