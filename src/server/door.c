#include "server/door.h"

#include "concentration/base/scan.h"
#include "concentration/base/system.h"
#include "server/log.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status;
    (void)type;
    (void)walk;
    remove(path);
    return 0;
}

static void remove_folder(const char *path)
{
    nftw(path, remove_entry, 4, FTW_DEPTH | FTW_PHYS);
}

void door_clear_up(void)
{
    remove_folder("passing");
}

static void rule(const struct caller *caller, enum ruling ruling, const char *note, int fd)
{
    struct hub_ruling message = {ruling, ""};
    text_copy(message.note, sizeof message.note, note);
    channel_send(caller->connection, &message, sizeof message, (int[]){fd, -1});
}

void door_dismiss(struct hub *hub, struct caller *caller, const char *reason)
{
    if (reason) {
        rule(caller, RULING_GOODBYE, reason, -1);
        log_line("%s %s %s: %s", caller->address, caller->claim.name,
                 caller->stage == CALLER_PLAYING ? "was sent away" : "refused", reason);
    } else if (caller->stage >= CALLER_ADMITTED) {
        log_line("%s %s left", caller->address, caller->claim.name);
    }
    close(caller->connection);
    if (caller->game >= 0)
        close(caller->game);
    if (caller->is_passing) {
        remove_folder(caller->order.folder);
        tables_give_up_seat(&hub->tables, &caller->claim);
    }
    hub->changed |= caller->stage == CALLER_PLAYING;
    *caller = (struct caller){0};
}

static bool choose_folder(struct hub *hub, struct caller *caller, struct fault *fault)
{
    struct claim *claim = &caller->claim;
    struct claim keyless = *claim;
    struct path folder;
    caller->is_passing = !*caller->key && !*members_passphrase();
    claim->user = caller->is_passing ? (uid_t)(system_entropy() >> 34) + FIRST_PASSING
                  : *caller->key     ? KNOWN_BY_KEY
                                     : KNOWN_BY_NAME;
    text_copy(folder.text, sizeof folder.text, members_folder(claim).text);
    /* A friend who brings a key keeps what they had without one. */
    if (*caller->key && *members_passphrase()) {
        keyless.user = KNOWN_BY_NAME;
        /* To go on would make the key a folder of its own, and leave those games behind for good.
         */
        if (rename(members_folder(&keyless).text, folder.text) != 0 && errno != ENOENT &&
            errno != EEXIST && errno != ENOTEMPTY)
            return files_fail(members_folder(&keyless).text, fault);
        tables_reclaim_seat(&hub->tables, claim, KNOWN_BY_NAME);
    }
    tables_reclaim_seat(&hub->tables, claim, claim->user);
    text_copy(caller->order.name, LOBBY_NAME_SIZE, claim->name);
    text_copy(caller->order.folder, FOLDER_SIZE, folder.text);
    return files_make_folders(&folder, fault);
}

/* Whoever is here under that name must be the same person, on a link that has dropped. */
static bool take_over_name(struct hub *hub, const struct caller *caller, struct fault *fault)
{
    struct phrase likeness = members_likeness(caller->claim.name);
    for (struct caller *other = hub->callers; other < hub->callers + MOST_VISITORS; other++) {
        if (other->stage < CALLER_ADMITTED ||
            strcmp(members_likeness(other->claim.name).text, likeness.text) != 0)
            continue;
        if (other->is_passing || (*other->key && strcmp(other->key, caller->key) != 0))
            return fault_set(
                fault,
                "Someone here has that name, or one like it. Put another name before the @.");
        door_dismiss(hub, other, "You have come in again from another terminal.");
    }
    return true;
}

static void admit(struct hub *hub, struct caller *caller)
{
    const char *name = caller->claim.name;
    struct fault fault;
    if (!members_may_use(caller->key, name)) {
        door_dismiss(
            hub, caller,
            "That name, or one like it, belongs to another key. Put another name before the @.");
    } else if (!take_over_name(hub, caller, &fault) ||
               (*caller->key && !members_enrol(caller->key, name, &fault)) ||
               !choose_folder(hub, caller, &fault)) {
        door_dismiss(hub, caller, fault.text);
    } else {
        caller->stage = CALLER_ADMITTED;
        log_line("%s %s came in, with %s%.16s", caller->address, name,
                 *caller->key ? "the key " : "no key", caller->key);
        rule(caller, RULING_YES, "", -1);
    }
}

/* The entry for an address, or else the one whose time ran out first. */
static struct suspect *suspect_at(struct hub *hub, const char *address)
{
    struct suspect *suspect = hub->suspects;
    for (int i = 0; i < SUSPECTS && strcmp(suspect->address, address) != 0; i++)
        if (hub->suspects[i].until < suspect->until ||
            strcmp(hub->suspects[i].address, address) == 0)
            suspect = &hub->suspects[i];
    if (suspect->until <= hub->now || strcmp(suspect->address, address) != 0)
        *suspect = (struct suspect){0};
    text_copy(suspect->address, sizeof suspect->address, address);
    return suspect;
}

static void check_passphrase(struct hub *hub, struct caller *caller, const char *guess)
{
    struct suspect *suspect = suspect_at(hub, caller->address);
    if (suspect->wrong_guesses >= limits.wrong_guesses) {
        door_dismiss(hub, caller,
                     "Too many wrong passphrases from your address; try again in a minute.");
    } else if (!*members_passphrase() || members_is_passphrase(guess)) {
        admit(hub, caller);
    } else {
        suspect->wrong_guesses++;
        suspect->until = hub->now + limits.guess_time;
        log_line("%s %s refused: a wrong passphrase", caller->address, caller->claim.name);
        rule(caller, RULING_NO, "", -1);
    }
}

static void take_name(struct hub *hub, struct caller *caller, const char *name)
{
    text_copy(caller->claim.name, NAME_SIZE, name);
    if (members_is_name(name))
        rule(caller, RULING_YES, "", -1);
    else
        door_dismiss(hub, caller,
                     "Your login name is your name in the game. It takes 1 to 16 of A-Z, a-z, "
                     "0-9, '-', '_' and '.', and cannot be a computer's.");
}

static bool is_key(const char *text)
{
    return strlen(text) == KEY_SIZE - 1 && !text[strspn(text, "0123456789abcdef")];
}

static bool log_in(struct hub *hub, struct caller *caller, const char *line)
{
    if (!*caller->claim.name) {
        bool named = scan_word(&line, "name");
        if (named)
            take_name(hub, caller, line);
        return named;
    }
    if (scan_word(&line, "passphrase")) {
        check_passphrase(hub, caller, line);
    } else if (scan_word(&line, "offered") && is_key(line)) {
        rule(caller, members_may_use(line, caller->claim.name) ? RULING_YES : RULING_NO, "", -1);
    } else if (scan_word(&line, "signed") && is_key(line)) {
        text_copy(caller->key, KEY_SIZE, line);
        if (!*members_passphrase() || members_has_passed(line))
            admit(hub, caller);
        else
            rule(caller, RULING_NEEDS_PASSPHRASE, "", -1);
    } else {
        return false;
    }
    return true;
}

/* With a slash in it, a value would make curses or gettext open a file of the visitor's choosing.
 */
static void take_variable(struct caller *caller, const char *line)
{
    int index = 0;
    if (scan_choice(&line, channel_variables, VARIABLES, &index) && strlen(line) < VARIABLE_SIZE &&
        *line != '.' && !strstr(line, "..") &&
        !line[strspn(line, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.@:+")])
        text_copy(caller->order.values[index], VARIABLE_SIZE, line);
}

static void start_game(struct hub *hub, struct caller *caller, struct winsize size)
{
    int master = posix_openpt(O_RDWR | O_NOCTTY);
    bool ready = master >= 0 && grantpt(master) == 0 && unlockpt(master) == 0 &&
                 ioctl(master, TIOCSWINSZ, &size) == 0;
    int terminal = ready ? open(ptsname(master), O_RDWR | O_NOCTTY) : -1;
    int ends[2] = {-1, -1};

    caller->order.is_game = true;
    if (terminal >= 0 && channel_open(ends) &&
        channel_send(hub->spawner, &caller->order, sizeof caller->order,
                     (int[]){ends[1], terminal, -1})) {
        rule(caller, RULING_YES, "", master);
        caller->stage = CALLER_PLAYING;
        hub->changed = true;
    }
    caller->game = ends[0];
    system_set_nonblocking(ends[0]);
    close(ends[1]);
    close(terminal);
    close(master);
    if (caller->stage != CALLER_PLAYING)
        door_dismiss(hub, caller, "This server has no terminal left; try again later.");
}

void door_obey(struct hub *hub, struct caller *caller, const char *line)
{
    static const char *const modes[] = {"screen", "line"};
    int mode = 0;
    int columns = 0;
    int rows = 0;
    if (scan_word(&line, "refused")) {
        log_line("%s %s refused: %s", caller->address, caller->claim.name, line);
    } else if (caller->stage == CALLER_PLAYING && scan_word(&line, "ended")) {
        rule(caller, RULING_YES, "", -1);
    } else if (caller->stage == CALLER_ADMITTED && scan_word(&line, "variable")) {
        take_variable(caller, line);
    } else if (caller->stage == CALLER_ADMITTED && scan_word(&line, "start") &&
               scan_choice(&line, modes, LENGTH(modes), &mode) &&
               scan_int(&line, 1, limits.columns, &columns) &&
               scan_int(&line, 1, limits.rows, &rows)) {
        caller->order.line_mode = mode;
        start_game(
            hub, caller,
            (struct winsize){.ws_row = (unsigned short)rows, .ws_col = (unsigned short)columns});
    } else if (caller->stage != CALLER_AT_DOOR || !log_in(hub, caller, line)) {
        door_dismiss(hub, caller, "The server could not follow what was sent to it.");
    }
}
