#include "concentration/net/address.h"

#include "concentration/base/files.h"
#include "concentration/base/scan.h"
#include "concentration/base/system.h"
#include "concentration/base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <pwd.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/socket.h>
#include <unistd.h>

/* Others may pass through to a socket whose name they know, and nothing more. */
enum { FOLDER_MODE = S_IRWXU | S_IXGRP | S_IXOTH, BACKLOG = 16 };
enum { SOCKET_MODE = 0666 };

struct phrase address_user_name(uid_t user)
{
    const struct passwd *entry = getpwuid(user);
    struct phrase name = phrase_clean(entry ? entry->pw_name : "");

    return *name.text ? name : phrase_format("%ju", (uintmax_t)user);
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

static struct sockaddr_un socket_of(uid_t owner, const char *table)
{
    struct sockaddr_un address = folder_of(owner);
    text_append(address.sun_path, sizeof address.sun_path, "/%s", table);
    return address;
}

static bool check_folder(const char *folder, uid_t owner, struct fault *fault)
{
    struct stat status;
    const char *problem = NULL;

    if (lstat(folder, &status) != 0)
        return files_fail(folder, fault);
    if (!S_ISDIR(status.st_mode))
        problem = _("it is a link or a file, not a folder");
    else if (status.st_uid != owner)
        problem = _("it belongs to another user");
    else if (status.st_mode & (S_IWGRP | S_IWOTH))
        problem = _("others can write to it");
    return !problem ||
           fault_set(fault, _("%s is not safe for a table: %s; have it removed"), folder, problem);
}

static bool connect_to(int fd, const struct sockaddr_un *address)
{
    return fd >= 0 && system_set_nonblocking(fd) &&
           connect(fd, (const struct sockaddr *)address, sizeof *address) == 0;
}

/* Whether a host is listening. A lock file could not tell, since cleaners of /tmp may delete it. */
static bool is_live(const struct sockaddr_un *address)
{
    int fd = socket(AF_UNIX, SOCK_STREAM, 0);
    bool live = connect_to(fd, address) || errno == EAGAIN;
    if (fd >= 0)
        close(fd);
    return live;
}

/* The sticky bit asks the cleaners of /tmp to spare it, but the BSDs allow that only on folders. */
static bool open_to_all(const char *path)
{
    return chmod(path, S_ISVTX | SOCKET_MODE) == 0 || chmod(path, SOCKET_MODE) == 0;
}

static bool bind_anew(struct listener *listener, struct fault *fault)
{
    const char *path = listener->address.sun_path;
    struct stat status;
    unlink(path);
    listener->socket = socket(AF_UNIX, SOCK_STREAM, 0);
    if (listener->socket >= 0 && system_set_nonblocking(listener->socket) &&
        bind(listener->socket, (const struct sockaddr *)&listener->address,
             sizeof listener->address) == 0 &&
        open_to_all(path) && stat(path, &status) == 0 && listen(listener->socket, BACKLOG) == 0) {
        listener->inode = status.st_ino;
        return true;
    }
    files_fail(path, fault);
    if (listener->socket >= 0)
        close(listener->socket);
    return false;
}

bool address_listen(struct listener *listener, const char *table, struct fault *fault)
{
    struct sockaddr_un folder = folder_of(geteuid());

    if (mkdir(folder.sun_path, FOLDER_MODE) != 0 && errno != EEXIST)
        return files_fail(folder.sun_path, fault);
    if (!check_folder(folder.sun_path, geteuid(), fault))
        return false;
    listener->address = socket_of(geteuid(), table);

    /* Locked, so that two hosts cannot both find the name free. */
    int lock = open(folder.sun_path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW);
    bool listening = false;
    if (lock < 0 || fchmod(lock, FOLDER_MODE) != 0 || flock(lock, LOCK_EX) != 0)
        files_fail(folder.sun_path, fault);
    else if (is_live(&listener->address))
        fault_set(fault, _("the table %s is already open; join it, or choose another name"), table);
    else
        listening = bind_anew(listener, fault);
    if (lock >= 0)
        close(lock);
    return listening;
}

void address_close(struct listener *listener)
{
    struct stat status;
    if (stat(listener->address.sun_path, &status) == 0 && status.st_ino == listener->inode)
        unlink(listener->address.sun_path);
    close(listener->socket);
}

static bool fail_to_find(uid_t owner, const char *table, struct fault *fault)
{
    return fault_set(fault, _("%s has no table called %s open"), address_user_name(owner).text,
                     table);
}

static bool reach(int fd, uid_t owner, const char *table, struct fault *fault)
{
    struct sockaddr_un folder = folder_of(owner);
    struct sockaddr_un address = socket_of(owner, table);
    uid_t peer = 0;

    if (access(folder.sun_path, F_OK) != 0)
        return fail_to_find(owner, table, fault);
    if (!check_folder(folder.sun_path, owner, fault))
        return false;
    if (!connect_to(fd, &address))
        return errno == ENOENT || errno == ECONNREFUSED ? fail_to_find(owner, table, fault)
                                                        : files_fail(address.sun_path, fault);
    return (system_peer(fd, &peer) && peer == owner) ||
           fault_set(fault, _("%s is not run by %s"), address.sun_path,
                     address_user_name(owner).text);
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
