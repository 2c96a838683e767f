/* A server on loopback, and visitors who come to it with the real ssh. */
#ifndef TESTS_SUPPORT_VISITOR_H
#define TESTS_SUPPORT_VISITOR_H

#include "support/player.h"

#define SERVER_STATE STATE "server/"

/* A test that also fails if any process of the server has. */
#define SERVED(name) cmocka_unit_test_setup_teardown(name, home_set_up, server_tear_down)
int server_tear_down(void **state);

/* A second start in one test takes the same port. */
struct term *server_start(const char *options);
/* The same, with the limits of tests/server/brief_limits.c. */
struct term *server_start_brief(const char *options);
/* `prepare` is called in the server's process before the program starts. */
struct term *server_start_prepared(const char *options, void (*prepare)(void));
int server_port(void);
const char *server_passphrase(void);
const char *server_log(void);
void server_await_log(const char *text, int times);

/* `key` names one that is made when first used, or is NULL. `rest` follows the destination. */
struct launch visitor_ssh(const char *name, const char *key, const char *rest);
/* With a key of that name, as far as the first screen. */
struct term *visitor_come(const char *name);
struct term *visitor_come_in_line_mode(const char *name);
/* Returns what ssh printed, and fails unless it ended in failure. */
const char *visitor_refused(struct launch launch);

#endif
