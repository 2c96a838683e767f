#include "server/members.h"

#include "concentration/base/alloc.h"
#include "concentration/base/scan.h"
#include "concentration/base/system.h"
#include "concentration/store/state_file.h"
#include "server/limits.h"

#include <ctype.h>
#include <string.h>

enum { SYLLABLES = 8 };

static const struct state_file members_file = {
    .name = "members", .version = 1, .most_mebibytes = 16, .is_log = true, .durable = true};
static const struct state_file passphrase_file = {
    .name = "passphrase", .version = 1, .most_mebibytes = 1, .durable = true};
static const char *const entrances[] = {"public", "passed"};

struct member {
    char key[KEY_SIZE];
    char likeness[LOBBY_NAME_SIZE]; /* of a name that it owns */
    bool passed;
};

static struct {
    struct member *list;
    int count;
    char passphrase[PASSPHRASE_SIZE];
} members;

struct phrase members_likeness(const char *name)
{
    struct phrase likeness = {""};
    for (char *end = likeness.text; *name; name++) {
        char letter = (char)tolower((unsigned char)*name);
        if (letter == 'n' && end > likeness.text && end[-1] == 'r')
            end[-1] = 'm';
        else if (isalnum((unsigned char)letter))
            *end++ = (char)(letter == '0' ? 'o' : letter == '1' || letter == 'i' ? 'l' : letter);
    }
    return likeness;
}

bool members_is_name(const char *name)
{
    size_t length =
        strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.");
    if (name[length] || length >= LOBBY_NAME_SIZE || !isalnum((unsigned char)*name))
        return false;
    for (enum level level = LEVEL_EASY; level < LEVEL_COUNT; level++)
        if (strcmp(members_likeness(name).text, members_likeness(level_names[level]).text) == 0)
            return false;
    return true;
}

static void add(const char *key, const char *name, bool passed)
{
    members.list = alloc_extend(members.list, members.count, sizeof *members.list);
    struct member *member = &members.list[members.count++];
    text_copy(member->key, KEY_SIZE, key);
    text_copy(member->likeness, LOBBY_NAME_SIZE, members_likeness(name).text);
    member->passed = passed;
}

static void read_member(char *text)
{
    size_t length = strcspn(text, " ");
    const char *line = text + length + (text[length] != '\0');
    int passed = 0;

    text[length] = '\0';
    if (length == KEY_SIZE - 1 && scan_choice(&line, entrances, LENGTH(entrances), &passed) &&
        members_is_name(line))
        add(text, line, passed);
}

/* A new one is such as "bako-tumi-resa-lonu": 50 bits that can be read out. */
static bool load_passphrase(char passphrase[PASSPHRASE_SIZE], struct fault *fault)
{
    static const char consonants[] = "bdfghjklmnprstvz";
    static const char vowels[] = "aeiou";
    struct state state = state_open(&passphrase_file, STATE_UPDATE);

    for (const char *line = NULL; (line = state_next(&state));)
        text_copy(passphrase, PASSPHRASE_SIZE, line);
    if (*passphrase)
        return state_close(&state, STATE_UNCHANGED, fault);
    for (int i = 0; i < SYLLABLES; i++)
        text_append(passphrase, PASSPHRASE_SIZE, "%s%c%c", i > 0 && i % 2 == 0 ? "-" : "",
                    consonants[system_entropy() % strlen(consonants)],
                    vowels[system_entropy() % strlen(vowels)]);
    buffer_format(&state.out, "%s\n", passphrase);
    return state_close(&state, STATE_REPLACE, fault);
}

bool members_load(bool is_public, struct fault *fault)
{
    struct state state = state_open(&members_file, STATE_READ);

    members.count = 0;
    memset(members.passphrase, 0, sizeof members.passphrase);
    for (char *line = NULL; (line = state_next(&state));)
        read_member(line);
    return state_close(&state, STATE_UNCHANGED, fault) &&
           (is_public || load_passphrase(members.passphrase, fault));
}

const char *members_passphrase(void)
{
    return members.passphrase;
}

/* It takes as long wherever the first difference lies. */
bool members_is_passphrase(const char *guess)
{
    char padded[PASSPHRASE_SIZE] = "";
    int difference = 0;
    text_copy(padded, sizeof padded, guess);
    for (int i = 0; i < PASSPHRASE_SIZE; i++)
        difference |= padded[i] ^ members.passphrase[i];
    return difference == 0;
}

bool members_has_passed(const char *key)
{
    for (int i = 0; i < members.count; i++)
        if (members.list[i].passed && strcmp(members.list[i].key, key) == 0)
            return true;
    return false;
}

static const struct member *owner_of(const char *name)
{
    struct phrase likeness = members_likeness(name);
    for (int i = 0; i < members.count; i++)
        if (strcmp(members.list[i].likeness, likeness.text) == 0)
            return &members.list[i];
    return NULL;
}

bool members_may_use(const char *key, const char *name)
{
    const struct member *owner = owner_of(name);
    return !owner || strcmp(owner->key, key) == 0;
}

/* Those with and without a key lie side by side, since before Linux 5.19 a confined process cannot
 * move one to another folder. */
struct phrase members_folder(const struct claim *claim)
{
    const struct member *owner = claim->user == KNOWN_BY_KEY ? owner_of(claim->name) : NULL;
    if (claim->user >= FIRST_PASSING)
        return phrase_format("passing/%ju/", (uintmax_t)claim->user);
    return owner ? phrase_format("keys/%.40s/", owner->key)
                 : phrase_format("keys/none-%s/", members_likeness(claim->name).text);
}

bool members_enrol(const char *key, const char *name, struct fault *fault)
{
    bool passed = *members.passphrase != '\0';
    bool owned = owner_of(name) != NULL;
    int names = 0;
    if (owned && (!passed || members_has_passed(key)))
        return true;
    for (int i = 0; i < members.count; i++)
        names += strcmp(members.list[i].key, key) == 0;
    if (!owned && names >= limits.names_a_key)
        return fault_set(fault, "Your key has %d names already; use one of those.", names);
    if (!owned && members.count >= limits.members)
        return fault_set(fault, "This server has no room for another name.");
    struct state state = state_open(&members_file, STATE_UPDATE);
    buffer_format(&state.out, "%s %s %s\n", key, entrances[passed], name);
    if (!state_close(&state, STATE_APPEND, fault))
        return false;
    add(key, name, passed);
    return true;
}
