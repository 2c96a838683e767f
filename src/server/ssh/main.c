#include "concentration/base/alloc.h"
#include "concentration/base/scan.h"
#include "concentration/base/system.h"
#include "server/confine.h"
#include "server/door.h"
#include "server/results.h"
#include "server/ssh/spawner.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <getopt.h>
#include <grp.h>
#include <netdb.h>
#include <pwd.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

enum { DEFAULT_PORT = 2222, BACKLOG = 128, WRONG_CALL = 2 };

static const char usage[] =
    "Usage: concentration-server [--port 2222] [--listen ADDRESS] [--public]\n"
    "Lets anyone with ssh play concentration on this machine.\n\n"
    "  --port NUMBER     the port to listen on (default 2222; 0 for any free one)\n"
    "  --listen ADDRESS  the address to listen on (default: all)\n"
    "  --public          ask for no passphrase\n"
    "  -h, --help        print this help\n"
    "  -V, --version     print the version\n\n"
    "The manual is concentration-server(6).\n";

struct call {
    int port;
    const char *address; /* NULL for all */
    bool is_public;
    const char *answer; /* to print, in place of serving */
};

static bool read_call(int argc, char *argv[], struct call *call, struct fault *fault)
{
    static const struct option options[] = {
        {"port", required_argument, NULL, 'p'}, {"listen", required_argument, NULL, 'l'},
        {"public", no_argument, NULL, 'P'},     {"help", no_argument, NULL, 'h'},
        {"version", no_argument, NULL, 'V'},    {0}};
    for (int code = 0; (code = getopt_long(argc, argv, ":hV", options, NULL)) != -1;) {
        const char *rest = optarg;
        if (code == '?' || code == ':')
            return fault_set(fault,
                             code == ':' ? "%.100s takes a value; try --help"
                                         : "there is no option %.100s; try --help",
                             argv[optind - 1]);
        if (code == 'p' && (!scan_int(&rest, 0, UINT16_MAX, &call->port) || *rest))
            return fault_set(fault, "--port takes 0 to 65535, not %.100s", optarg);
        call->address = code == 'l' ? optarg : call->address;
        call->is_public |= code == 'P';
        call->answer = code == 'h'   ? usage
                       : code == 'V' ? "concentration-server " VERSION "\n"
                                     : call->answer;
    }
    return optind == argc || fault_set(fault, "%.100s is not an option; try --help", argv[optind]);
}

/* Returns the socket, or -1. A port of 0 is replaced by the one that the system chose. */
static int listen_at(const char *address, int *port, struct fault *fault)
{
    struct addrinfo *found = NULL;
    struct sockaddr_in6 bound = {0};
    int error = getaddrinfo(address, phrase_format("%d", *port).text,
                            &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &found);
    if (error != 0) {
        fault_set(fault, "%s: %s", address, gai_strerror(error));
        return -1;
    }
    int fd = socket(found->ai_family, SOCK_STREAM, 0);
    setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    setsockopt(fd, IPPROTO_IPV6, IPV6_V6ONLY, &(int){0}, sizeof(int));
    if (bind(fd, found->ai_addr, found->ai_addrlen) != 0 || listen(fd, BACKLOG) != 0 ||
        !system_set_nonblocking(fd) ||
        getsockname(fd, (struct sockaddr *)&bound, &(socklen_t){sizeof bound}) != 0) {
        fault_set(fault, "cannot listen on %s, port %d: %s; try --port or --listen", address, *port,
                  strerror(errno));
        close(fd);
        fd = -1;
    } else {
        *port = ntohs(bound.sin6_port);
    }
    freeaddrinfo(found);
    return fd;
}

/* Started by root, it gives the folder to nobody and becomes that user. */
static bool enter_state_folder(struct fault *fault)
{
    struct path folder;
    if (!files_state_path("server/", &folder, fault) || !files_make_folders(&folder, fault))
        return false;
    const struct passwd *nobody = geteuid() == 0 ? getpwnam("nobody") : NULL;
    if (chdir(folder.text) != 0)
        return files_fail(folder.text, fault);
    files_keep_state_here();
    if (geteuid() == 0 &&
        (!nobody || chown(".", nobody->pw_uid, nobody->pw_gid) != 0 || setgroups(0, NULL) != 0 ||
         setgid(nobody->pw_gid) != 0 || setuid(nobody->pw_uid) != 0))
        return fault_set(
            fault, "root cannot become the user nobody here; start the server as another user");
    return true;
}

/* Held for as long as the hub runs. */
static bool lock_state_folder(struct fault *fault)
{
    int lock = open("lock", O_RDWR | O_CREAT, S_IRUSR | S_IWUSR);
    if (lock < 0)
        return files_fail("the state folder", fault);
    return files_lock(lock, false) ||
           fault_set(
               fault,
               "another server is using this state folder; set XDG_STATE_HOME for a second one");
}

static void invite(const struct call *call, const char *fingerprint)
{
    char host[256] = "";
    gethostname(host, sizeof host - 1);
    bool everywhere = !call->address || !call->address[strspn(call->address, "0.:")];
    printf("Send this to a friend, who puts their own name for NAME:\n\n    ssh -p %d NAME@%s\n\n",
           call->port, everywhere ? host : call->address);
    if (*members_passphrase())
        printf("The passphrase is %s\n", members_passphrase());
    printf("The host key's fingerprint is %s\n", fingerprint);
    if (!confine_is_possible())
        printf("This kernel has no Landlock, so a fault in a visitor's process could reach your "
               "files.\n");
    fflush(stdout);
}

static int stop_pipe[2];

static void ask_to_stop(int signal)
{
    (void)signal;
    close(stop_pipe[1]);
    stop_pipe[1] = -1;
}

static bool serve(struct call *call, const char *program, struct fault *fault)
{
    struct phrase fingerprint;
    struct rlimit files;
    int listener = listen_at(call->address ? call->address : "::", &call->port, fault);
    if (listener < 0 && !call->address)
        listener = listen_at("0.0.0.0", &call->port, fault);
    int spawner = listener >= 0 && enter_state_folder(fault)
                      ? spawner_start(program, call->is_public, listener, &fingerprint, fault)
                      : -1;
    if (spawner < 0 || !lock_state_folder(fault) || !members_load(call->is_public, fault))
        return false;

    getrlimit(RLIMIT_NOFILE, &files);
    setrlimit(RLIMIT_NOFILE, &(struct rlimit){files.rlim_max, files.rlim_max});
    if (pipe(stop_pipe) != 0 ||
        !confine_files((const char *[]){".", "/dev/ptmx", "/dev/pts", NULL},
                       (const char *[]){"/etc/localtime", "/usr/share/zoneinfo", NULL}))
        return files_fail("confining the server", fault);
    signal(SIGINT, ask_to_stop);
    signal(SIGTERM, ask_to_stop);

    struct hub *hub = alloc_array(1, sizeof *hub);
    hub->spawner = spawner;
    door_clear_up();
    results_load();
    tables_load(&hub->tables);
    invite(call, fingerprint.text);
    bool asked_to_stop = hub_run(hub, listener, stop_pipe[0]);
    tables_close(&hub->tables);
    free(hub);
    return asked_to_stop || fault_set(fault, "the process that starts visitors has ended");
}

int main(int argc, char *argv[])
{
    struct call call = {.port = DEFAULT_PORT};
    struct path program = {""};
    struct fault fault;
    int status = EXIT_SUCCESS;

    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    tzset();
    /* Its folder may hold the translations, and the working folder is about to change. */
    if (argc > 0 && strchr(argv[0], '/') && !realpath(argv[0], program.text))
        program.text[0] = '\0';
    if (!read_call(argc, argv, &call, &fault))
        status = WRONG_CALL;
    else if (call.answer)
        fputs(call.answer, stdout);
    else if (!serve(&call, program.text, &fault))
        status = EXIT_FAILURE;
    if (status != EXIT_SUCCESS)
        fprintf(stderr, "concentration-server: %s\n", fault.text);
    /* Once confined, it could not do all that libraries may want to do at an exit. */
    _exit(fflush(stdout) == 0 ? status : EXIT_FAILURE);
}
