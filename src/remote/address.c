#include "concentration/remote/address.h"

#include "concentration/base/scan.h"
#include "concentration/base/system.h"
#include "concentration/base/text.h"
#include "concentration/store/files.h"

#include <errno.h>
#include <fcntl.h>
#include <pwd.h>
#include <stdio.h>
#include <sys/socket.h>
#include <unistd.h>

/* Others may pass through to a socket whose name they know, and nothing more. */
enum { FOLDER_MODE = S_IRWXU | S_IXGRP | S_IXOTH, SOCKET_MODE = 0666, BACKLOG = 16 };

struct user_name address_user_name(uid_t user)
{
    const struct passwd *entry = getpwuid(user);
    struct user_name name = {""};

    if (!entry || text_clean(name.text, sizeof name.text, entry->pw_name) == 0)
        snprintf(name.text, sizeof name.text, "%ju", (uintmax_t)user);
    return name;
}

bool address_find_user(const char *name, uid_t *user)
{
    const struct passwd *entry = getpwnam(name);

    if (entry)
        *user = entry->pw_uid;
    return entry || (scan_user(&name, user) && !*name);
}

/* Always under /tmp: two users' TMPDIR or runtime folders would not be the same place. */
static struct sockaddr_un folder_of(uid_t owner)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};

    snprintf(address.sun_path, sizeof address.sun_path, "/tmp/concentration-%ju", (uintmax_t)owner);
    return address;
}

static struct sockaddr_un extend(struct sockaddr_un address, const char *separator,
                                 const char *name)
{
    text_append(address.sun_path, sizeof address.sun_path, "%s%s", separator, name);
    return address;
}

static bool check_folder(const char *folder, uid_t owner, struct fault *fault)
{
    struct stat status;
    const char *problem = NULL;

    if (lstat(folder, &status) != 0)
        return files_fail(folder, fault);
    if (!S_ISDIR(status.st_mode))
        problem = "it is a link or a file, not a folder";
    else if (status.st_uid != owner)
        problem = "it belongs to another user";
    else if (status.st_mode & (S_IWGRP | S_IWOTH))
        problem = "others can write to it";
    return !problem ||
           fault_set(fault, "%s is not safe for a table: %s; have it removed", folder, problem);
}

/* The lock file is removed with the table, so a lock only counts on the file that has the name now.
 */
static int take_lock(const char *path, const char *table, struct fault *fault)
{
    int lock = open(path, O_RDWR | O_CREAT | O_NOFOLLOW, S_IRUSR | S_IWUSR);
    struct stat status;

    if (lock < 0) {
        files_fail(path, fault);
    } else if (!files_lock(lock, false) || fstat(lock, &status) != 0 || status.st_nlink == 0) {
        fault_set(fault, "the table %s is already open; join it, or choose another name", table);
        close(lock);
        lock = -1;
    }
    return lock;
}

bool address_listen(struct listener *listener, const char *table, struct fault *fault)
{
    struct sockaddr_un folder = folder_of(geteuid());

    if (mkdir(folder.sun_path, FOLDER_MODE) != 0 && errno != EEXIST)
        return files_fail(folder.sun_path, fault);
    if (!check_folder(folder.sun_path, geteuid(), fault))
        return false;
    listener->address = extend(folder, "/", table);
    listener->lock = take_lock(extend(listener->address, ".", "lock").sun_path, table, fault);
    if (listener->lock < 0)
        return false;

    const char *path = listener->address.sun_path;
    unlink(path);
    listener->socket = socket(AF_UNIX, SOCK_STREAM, 0);
    if (listener->socket >= 0 && system_set_nonblocking(listener->socket) &&
        bind(listener->socket, (const struct sockaddr *)&listener->address,
             sizeof listener->address) == 0 &&
        chmod(path, SOCKET_MODE) == 0 && chmod(folder.sun_path, FOLDER_MODE) == 0 &&
        listen(listener->socket, BACKLOG) == 0)
        return true;
    files_fail(path, fault);
    address_close(listener);
    return false;
}

void address_close(struct listener *listener)
{
    unlink(listener->address.sun_path);
    unlink(extend(listener->address, ".", "lock").sun_path);
    if (listener->socket >= 0)
        close(listener->socket);
    close(listener->lock);
}

static bool fail_to_find(uid_t owner, const char *table, struct fault *fault)
{
    return fault_set(fault, "%s has no table called %s open", address_user_name(owner).text, table);
}

static bool reach(int fd, uid_t owner, const char *table, struct fault *fault)
{
    struct sockaddr_un folder = folder_of(owner);
    struct sockaddr_un address = extend(folder, "/", table);
    uid_t peer = 0;

    if (access(folder.sun_path, F_OK) != 0)
        return fail_to_find(owner, table, fault);
    if (!check_folder(folder.sun_path, owner, fault))
        return false;
    if (fd < 0 || !system_set_nonblocking(fd) ||
        connect(fd, (const struct sockaddr *)&address, sizeof address) != 0)
        return errno == ENOENT || errno == ECONNREFUSED ? fail_to_find(owner, table, fault)
                                                        : files_fail(address.sun_path, fault);
    return (system_peer(fd, &peer) && peer == owner) ||
           fault_set(fault, "%s is not run by %s", address.sun_path, address_user_name(owner).text);
}

int address_connect(uid_t owner, const char *table, struct fault *fault)
{
    int fd = socket(AF_UNIX, SOCK_STREAM, 0);

    if (reach(fd, owner, table, fault))
        return fd;
    if (fd >= 0)
        close(fd);
    return -1;
}
