#include "support/visitor.h"

#include <poll.h>
#include <signal.h>
#include <sys/wait.h>

static struct term *server;
static int port;

static void (*preparation)(void);

static void keep_log(void)
{
    if (preparation)
        preparation();
    if (!freopen(home_path("log"), "a", stderr))
        abort();
    setvbuf(stderr, NULL, _IONBF, 0);
}

static struct term *start(const char *program, const char *options)
{
    server = term_launch(
        &(struct launch){.program = program,
                         .arguments = format("--listen 127.0.0.1 --port %d %s", port, options),
                         .columns = 120,
                         .prepare = keep_log});
    term_expect(server, "SHA256:");
    port = (int)strtol(strstr(term_text(server), "ssh -p") + strlen("ssh -p"), NULL, 10);
    return server;
}

struct term *server_start(const char *options)
{
    return start(format("%s-server", program_path()), options);
}

struct term *server_start_brief(const char *options)
{
    return start(getenv("BRIEF_SERVER"), options);
}

struct term *server_start_prepared(const char *options, void (*prepare)(void))
{
    preparation = prepare;
    server_start(options);
    preparation = NULL;
    return server;
}

int server_port(void)
{
    return port;
}

const char *server_passphrase(void)
{
    const char *start = strstr(term_text(server), "passphrase is ") + strlen("passphrase is ");
    return format("%.*s", (int)strcspn(start, " "), start);
}

const char *server_log(void)
{
    return read_file(home_path("log"));
}

void server_await_log(const char *text, int times)
{
    for (double end = precise_now() + 10000; count_of(server_log(), text) < times; poll(NULL, 0, 5))
        if (precise_now() > end)
            fail_msg("\"%s\" is not in the log %d times:\n%s", text, times, server_log());
}

int server_tear_down(void **state)
{
    int failures = 0;
    if (server && server->pid) {
        kill(server->pid, SIGTERM);
        failures += term_wait(server) != 0;
    }
    failures += server && strstr(server_log(), "process failed");
    if (failures > 0)
        fputs(server_log(), stderr);
    server = NULL;
    port = 0;
    return term_tear_down(state) + failures;
}

struct launch visitor_ssh(const char *name, const char *key, const char *rest)
{
    const char *file = key ? format("key-%s", key) : "";
    if (key && home_count(file) == 0) {
        struct launch keygen = {.program = "ssh-keygen",
                                .arguments = format("-q -t ed25519 -N '' -f %s", home_path(file))};
        assert_int_equal(run_launch(&keygen, "").status, 0);
    }
    return (struct launch){
        .program = "ssh",
        .arguments = format(
            "-F /dev/null -e none -p %d -o StrictHostKeyChecking=accept-new "
            "-o UserKnownHostsFile=%s -o IdentitiesOnly=yes %s -l '%s' 127.0.0.1 %s",
            port, home_path("known_hosts"),
            key ? format("-i %s", home_path(file)) : "-o PubkeyAuthentication=no", name, rest)};
}

struct term *visitor_come(const char *name)
{
    struct launch launch = visitor_ssh(name, name, "");
    struct term *term = term_launch(&launch);
    term_expect(term, "? help");
    return term;
}

struct term *visitor_come_in_line_mode(const char *name)
{
    struct launch launch = visitor_ssh(name, name, "-t line");
    launch.columns = 160;
    struct term *term = term_launch(&launch);
    term_expect(term, "This is the lobby");
    return term;
}

const char *visitor_refused(struct launch launch)
{
    struct term *term = term_launch(&launch);
    assert_int_not_equal(term_wait(term), 0);
    return term->raw.bytes;
}
