/* Who may come in: the passphrase, and the keys with the names that they own. */
#ifndef CONCENTRATION_SERVER_MEMBERS_H
#define CONCENTRATION_SERVER_MEMBERS_H

#include "concentration/base/fault.h"
#include "concentration/game/table.h"
#include "concentration/ui/lobby.h"

enum { KEY_SIZE = 65 /* a SHA-256 in hexadecimal */, PASSPHRASE_SIZE = 64 };

/* A claim is a name together with one of these. A passing visitor has a number of their own, from
 * FIRST_PASSING. */
enum { KNOWN_BY_KEY, KNOWN_BY_NAME, HAS_LEFT, FIRST_PASSING };

/* Reads them from the state folder. A private server makes its passphrase if it has none. */
bool members_load(bool is_public, struct fault *fault);
/* Empty at a public server. */
const char *members_passphrase(void);
bool members_is_passphrase(const char *guess);

/* 1 to 16 ASCII letters, digits and "-_.", and not what the game calls a computer. */
bool members_is_name(const char *name);
/* The same for names that look alike, such as "Carol" and "car0l". */
struct phrase members_likeness(const char *name);

/* Whether this key has passed the passphrase before. */
bool members_has_passed(const char *key);
/* Whether no other key owns the name. `key` is empty for a visitor without one. */
bool members_may_use(const char *key, const char *name);
/* The visitor's own, below the state folder and with a slash at its end. */
struct phrase members_folder(const struct claim *claim);
/* Gives the name to the key, for good. If not, `fault` says why. */
bool members_enrol(const char *key, const char *name, struct fault *fault);

#endif
