#include "server/ssh/spawner.h"

#include "concentration/base/files.h"
#include "server/confine.h"
#include "server/log.h"
#include "server/ssh/relay.h"
#include "server/visit.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

extern char **environ; /* NOLINT(readability-redundant-declaration): only glibc declares it */

static const struct path key_path = {"./host_key"};

static bool make_key(struct fault *fault)
{
    ssh_key key = NULL;
    char *text = NULL;
    if (ssh_pki_generate_key(SSH_KEYTYPE_ED25519, NULL, &key) != SSH_OK ||
        ssh_pki_export_privkey_base64(key, NULL, NULL, NULL, &text) != SSH_OK)
        return fault_set(fault, "libssh cannot make a host key");
    int fd = files_replace(&key_path, &(struct buffer){text, strlen(text), 0}, true, fault);
    explicit_bzero(text, strlen(text));
    ssh_string_free_char(text);
    ssh_key_free(key);
    return fd >= 0 && close(fd) == 0;
}

static ssh_bind load_key(struct phrase *fingerprint, struct fault *fault)
{
    ssh_key key = NULL;
    unsigned char *hash = NULL;
    size_t length = 0;
    if (access(key_path.text, F_OK) != 0 && !make_key(fault))
        return NULL;
    if (ssh_pki_import_privkey_file(key_path.text, NULL, NULL, NULL, &key) != SSH_OK ||
        ssh_get_publickey_hash(key, SSH_PUBLICKEY_HASH_SHA256, &hash, &length) != SSH_OK) {
        fault_set(fault,
                  "host_key in the state folder cannot be read; delete it to have a new one");
        return NULL;
    }
    char *text = ssh_get_fingerprint_hash(SSH_PUBLICKEY_HASH_SHA256, hash, length);
    *fingerprint = phrase_format("%s", text);
    ssh_string_free_char(text);
    ssh_clean_pubkey_hash(&hash);

    ssh_bind bind = ssh_bind_new();
    ssh_bind_options_set(bind, SSH_BIND_OPTIONS_PROCESS_CONFIG, &(bool){false});
    ssh_bind_options_set(bind, SSH_BIND_OPTIONS_IMPORT_KEY, key);
    return bind;
}

/* No process that faces a visitor keeps the host's terminal. */
static void use_as_streams(int fd)
{
    setsid();
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        dup2(fd, stream);
    close(fd);
}

static bool become_connection(ssh_bind bind, int hub, int socket, bool is_public)
{
    use_as_streams(open("/dev/null", O_RDWR));
    confine_resources();
    if (!confine_files((const char *[]){NULL}, (const char *[]){NULL}))
        return false;
    relay_run(bind, socket, hub, is_public);
    return true;
}

static bool become_game(const struct order *order, const char *program, int hub, int terminal)
{
    struct phrase zone = phrase_format("%s", getenv("TZ") ? getenv("TZ") : ":/etc/localtime");
    struct phrase terminfo =
        phrase_format("%s", getenv("TERMINFO") ? getenv("TERMINFO") : "/etc/terminfo");
    use_as_streams(terminal);
    ioctl(STDIN_FILENO, TIOCSCTTY, 0);
    signal(SIGTSTP, SIG_IGN);
    environ = NULL;
    setenv("TZ", zone.text, true);
    setenv("LANG", "C.UTF-8", true);
    setenv("TERMINFO", terminfo.text, true);
    setenv("SSH_CONNECTION", "yes", true);
    for (int i = 0; i < VARIABLES; i++)
        if (*order->values[i])
            setenv(channel_variables[i], order->values[i], true);
    language_init(program);
    tzset();

    const char *const readable[] = {
        "/usr/share/terminfo", "/usr/lib/terminfo", "/lib/terminfo",   terminfo.text,
        "/usr/share/locale",   "/usr/lib/locale",   language_folder(), NULL};
    confine_resources();
    if (chdir(order->folder) != 0 || !confine_files((const char *[]){".", NULL}, readable))
        return false;
    visit_run(order, hub);
    return true;
}

static void wake(int signal)
{
    (void)signal;
}

static void bury_children(void)
{
    int status = 0;
    while (waitpid(-1, &status, WNOHANG) > 0)
        if (status != 0 &&
            !(WIFSIGNALED(status) && (WTERMSIG(status) == SIGHUP || WTERMSIG(status) == SIGALRM)))
            log_line("a visitor's process failed, with %s %d",
                     WIFSIGNALED(status) ? "signal" : "status",
                     WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status));
}

static _Noreturn void take_orders(int channel, ssh_bind bind, const char *program, bool is_public)
{
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = wake}, NULL);
    for (;; bury_children()) {
        struct order order;
        int fds[CHANNEL_FDS];
        ssize_t count = channel_receive(channel, &order, sizeof order, fds);
        if (count < 0 && errno == EINTR)
            continue;
        if (count != sizeof order)
            _exit(EXIT_SUCCESS);
        if (fds[1] >= 0 && fork() == 0) {
            close(channel);
            if (!order.is_game)
                _exit(!become_connection(bind, fds[0], fds[1], is_public));
            ssh_bind_free(bind);
            _exit(!become_game(&order, program, fds[0], fds[1]));
        }
        close(fds[0]);
        close(fds[1]);
    }
}

int spawner_start(const char *program, bool is_public, int listener, struct phrase *fingerprint,
                  struct fault *fault)
{
    ssh_bind bind = load_key(fingerprint, fault);
    int ends[2] = {-1, -1};
    pid_t child = bind && channel_open(ends) ? fork() : -1;
    if (child == 0) {
        close(ends[0]);
        close(listener);
        /* Ctrl-C is for the hub, with which it ends. */
        setsid();
        take_orders(ends[1], bind, program, is_public);
    }
    if (bind && child < 0)
        files_fail("the spawner", fault);
    close(ends[1]);
    ssh_bind_free(bind);
    return child < 0 ? -1 : ends[0];
}
