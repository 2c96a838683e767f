/* OpenSSH's sshd on loopback, with its own keys and a free port. */
#ifndef TESTS_SUPPORT_SSHD_H
#define TESTS_SUPPORT_SSHD_H

#include "support/terminal.h"

#define SSHD_PATH "/usr/sbin/sshd"

struct sshd {
    pid_t pid;
    int port;
};

/* Writes an ed25519 key in the home folder, and returns the public half. */
const char *sshd_make_key(const char *leaf);

/* Its host key goes into known_hosts in the home folder. It runs until term_tear_down. */
struct sshd sshd_start(const char *authorized_keys);

#endif
