/* concentration-server through the real ssh on loopback: beside OpenSSH, crowded, and empty. */
#include "support/measure.h"
#include "support/sshd.h"

#include <err.h>
#include <glob.h>
#include <poll.h>
#include <sys/epoll.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { FEW = 30, TABLES = 250, CROWD = 2 * TABLES, AN_ADDRESS = 25 };
enum { COLUMNS = 80, ROWS = 24, PLACES_A_ROW = 6 };
enum { SECOND = 1000, IDLE_TIME = 3 * SECOND, DEADLINE = 10 * SECOND };

/* At each table. They are fewer than its cards, so no card is picked twice and no game ends. */
enum { PICKS = 16 };
_Static_assert(MAX_SAMPLES >= TABLES * PICKS, "every pick is a sample");

struct visitor {
    struct probe ssh;
    VTerm *screen;
    char awaited[4]; /* the place that the other player has picked, until it shows here ... */
    double sent;     /* ... and when they typed it */
};

struct table {
    struct visitor *players; /* two */
    int picks;
    double due;
};

/* Of a process and all that descend from it. */
struct census {
    int processes;
    double memory; /* PSS, in KiB */
    double work;   /* processor time */
    long wakeups;
};

static struct visitor visitors[CROWD];
static int visitor_count;
static int terminals; /* an epoll of the visitors' */
static struct samples pick_times;

static double work_of(pid_t pid)
{
    clockid_t clock = 0;
    struct timespec used = {0};
    if (clock_getcpuclockid(pid, &clock) == 0)
        clock_gettime(clock, &used);
    return (double)used.tv_sec * 1e3 + (double)used.tv_nsec / 1e6;
}

static size_t descriptors_of(pid_t pid)
{
    glob_t found;
    size_t count = glob(format("/proc/%d/fd/*", pid), 0, NULL, &found) == 0 ? found.gl_pathc : 0;
    globfree(&found);
    return count;
}

static void count_in(struct census *census, pid_t pid)
{
    const char *line = strstr(read_file(format("/proc/%d/smaps_rollup", pid)), "\nPss:");
    census->processes++;
    census->memory += line ? strtod(line + strlen("\nPss:"), NULL) : 0;
    census->work += work_of(pid);
    census->wakeups += process_wakeups(pid);

    char *children = strdup(read_file(format("/proc/%d/task/%d/children", pid, pid)));
    char *rest = children;
    for (pid_t child = 0; (child = (pid_t)strtol(rest, &rest, 10)) > 0;)
        count_in(census, child);
    free(children);
}

static struct census take_census(pid_t pid)
{
    struct census census = {0};
    count_in(&census, pid);
    return census;
}

static const char *text_of(const struct visitor *visitor)
{
    static char text[4 * COLUMNS * ROWS + ROWS];
    text[vterm_screen_get_text(vterm_obtain_screen(visitor->screen), text, sizeof text - 1,
                               (VTermRect){.end_row = ROWS, .end_col = COLUMNS})] = '\0';
    return text;
}

static void type(const char *keys, size_t length, void *visitor)
{
    assert_int_equal(write(((struct visitor *)visitor)->ssh.fd, keys, length), length);
}

/* Takes in the output of one terminal, if any has some before `until`. */
static void listen_once(double until)
{
    struct epoll_event event;
    char block[1 << 16];
    if (epoll_wait(terminals, &event, 1, larger((int)(until - precise_now() + 1), 0)) <= 0)
        return;

    struct visitor *visitor = event.data.ptr;
    ssize_t count = read(visitor->ssh.fd, block, sizeof block);
    double now = precise_now();
    if (count <= 0)
        errx(1, "a visitor's ssh has ended:\n%s", text_of(visitor));
    vterm_input_write(visitor->screen, block, (size_t)count);
    if (*visitor->awaited && strstr(text_of(visitor), visitor->awaited)) {
        samples_add(&pick_times, now - visitor->sent);
        *visitor->awaited = '\0';
    }
}

static void let_pass(double time)
{
    for (double end = precise_now() + time; precise_now() < end;)
        listen_once(end);
}

static void expect(const struct visitor *visitor, const char *text)
{
    for (double end = precise_now() + DEADLINE; !strstr(text_of(visitor), text); listen_once(end))
        if (precise_now() > end)
            errx(1, "\"%s\" did not reach this screen:\n%s", text, text_of(visitor));
}

/* The next visitor comes, with a name and key of their own. Returns the time to a whole screen. */
static double arrive(int port, bool is_named)
{
    int number = visitor_count++;
    struct visitor *visitor = &visitors[number];
    struct launch launch = {
        .program = "ssh",
        .arguments = format("-t -F /dev/null -b 127.0.1.%d -p %d -i %s -o IdentitiesOnly=yes "
                            "-o BatchMode=yes -o KexAlgorithms=curve25519-sha256 "
                            "-o StrictHostKeyChecking=accept-new -o UserKnownHostsFile=%s "
                            "%s127.0.0.1",
                            1 + number / AN_ADDRESS, port, home_path(format("key%d", number)),
                            home_path("known_hosts"), is_named ? format("v%d@", number) : "")};

    *visitor = (struct visitor){.screen = vterm_new(ROWS, COLUMNS)};
    vterm_set_utf8(visitor->screen, 1);
    vterm_screen_reset(vterm_obtain_screen(visitor->screen), 1);
    vterm_output_set_callback(visitor->screen, type, visitor);

    double start = precise_now();
    visitor->ssh.fd = process_start(&launch, &visitor->ssh.pid);
    epoll_ctl(terminals, EPOLL_CTL_ADD, visitor->ssh.fd, &(struct epoll_event){EPOLLIN, {visitor}});
    expect(visitor, "q quit");
    return precise_now() - start;
}

static void send_everyone_away(void)
{
    for (; visitor_count > 0; visitor_count--) {
        probe_stop(&visitors[visitor_count - 1].ssh);
        vterm_free(visitors[visitor_count - 1].screen);
    }
}

/* Also after a failure, since an sshd outlives its terminal. */
static void clear_up(void)
{
    send_everyone_away();
    term_tear_down(NULL);
}

static const char *server_path(void)
{
    return format("%s-server", program_path());
}

/* On a terminal that nobody reads, the log would soon hold the server up. */
static void log_to_file(void)
{
    if (!freopen(home_path("log"), "w", stderr))
        _exit(126);
}

static struct sshd start_server(void)
{
    /* Started by root, it becomes nobody. */
    chmod(home_path(""), 0711);
    struct term *term =
        term_launch(&(struct launch){.program = server_path(),
                                     .arguments = "--listen 127.0.0.1 --port 0 --public",
                                     .variables = format("XDG_STATE_HOME=%s", home_path("")),
                                     .prepare = log_to_file});
    term_expect(term, "fingerprint");
    const char *port = strstr(term_text(term), "ssh -p ") + strlen("ssh -p ");
    return (struct sshd){term->pid, (int)strtol(port, NULL, 10)};
}

struct cost {
    double time, memory;
};

static struct cost measure_visits(const char *name, struct sshd server, bool is_named)
{
    static struct samples times;
    struct census empty = take_census(server.pid);

    times.count = 0;
    while (visitor_count < FEW)
        samples_add(&times, arrive(server.port, is_named));
    let_pass(SECOND);

    struct census full = take_census(server.pid);
    struct cost cost = {samples_rank(&times, 0.5), (full.memory - empty.memory) / FEW};
    printf("%s, %d visitors\n  to the first screen: median %.1f ms\n"
           "  a visitor: %.0f KiB in %d processes; empty: %.0f KiB\n",
           name, FEW, cost.time, cost.memory, (full.processes - empty.processes) / FEW,
           empty.memory);
    send_everyone_away();
    return cost;
}

static void measure_beside_openssh(void)
{
    struct buffer keys = {0};

    home_make();
    for (int i = 0; i < FEW; i++)
        buffer_format(&keys, "restrict,pty,command=\"%s -p 2 -n 12\" %s", program_path(),
                      sshd_make_key(format("key%d", i)));
    struct cost ours = measure_visits("concentration-server", start_server(), true);
    if (access(SSHD_PATH, X_OK) == 0) {
        struct cost theirs =
            measure_visits("OpenSSH with a forced command", sshd_start(keys.bytes), false);
        printf("The server takes %.0f%% of OpenSSH's time and %.0f%% of its memory\n",
               100 * ours.time / theirs.time, 100 * ours.memory / theirs.memory);
    } else {
        puts("OpenSSH's sshd: not installed");
    }
    buffer_free(&keys);
    clear_up();
}

static struct visitor *seat_two(int port)
{
    struct visitor *players = &visitors[visitor_count];

    arrive(port, true);
    type("\r", 1, &players[0]);
    expect(&players[0], "Waiting for someone");
    arrive(port, true);
    type("\r", 1, &players[1]);
    expect(&players[0], "q lobby");
    expect(&players[1], "q lobby");
    return players;
}

/* The line under the board names each place that is picked, and nothing else on the screen does. */
static void pick_next(struct table *table)
{
    int seat = strstr(text_of(&table->players[0]), "Your turn") ? 0 : 1;
    struct visitor *other = &table->players[1 - seat];
    const char *place =
        format("%d%c", 1 + table->picks / PLACES_A_ROW, 'a' + table->picks % PLACES_A_ROW);

    assert_lacks(text_of(other), place);
    text_copy(other->awaited, sizeof other->awaited, place);
    other->sent = precise_now();
    type(place, strlen(place), &table->players[seat]);
    table->picks++;
    table->due += SECOND;
}

/* Each table has its own moment in the second, by chance, so that some picks come together. */
static void play(struct table tables[TABLES])
{
    unsigned short seed[3] = {1, 2, 3};
    double start = precise_now();

    for (int i = 0; i < TABLES; i++)
        tables[i].due = start + SECOND * erand48(seed);
    for (int picks = 0; picks < TABLES * PICKS; picks++) {
        struct table *next = tables;
        for (struct table *table = tables; table < tables + TABLES; table++)
            next = table->due < next->due ? table : next;
        let_pass(next->due - precise_now());
        if (*next->players[0].awaited || *next->players[1].awaited)
            errx(1, "a pick did not reach the other player within a second");
        pick_next(next);
    }
    for (double end = precise_now() + SECOND; pick_times.count < TABLES * PICKS; listen_once(end))
        if (precise_now() > end)
            errx(1, "a pick did not reach the other player within a second");
}

static void measure_crowd(struct sshd server)
{
    static struct table tables[TABLES];
    double load = 0;

    for (int i = 0; i < TABLES; i++)
        tables[i].players = seat_two(server.port);
    let_pass(SECOND);

    struct census before = take_census(server.pid);
    double hub_work = work_of(server.pid);
    double start = precise_now();
    play(tables);
    double time = precise_now() - start;
    struct census after = take_census(server.pid);

    getloadavg(&load, 1);
    printf("%d visitors at %d tables, %d picks in %.0f s, load average %.1f\n", CROWD, TABLES,
           pick_times.count, time / SECOND, load);
    printf("  a pick on the other terminal: median %.2f ms, p99 %.2f ms, worst %.2f ms\n",
           samples_rank(&pick_times, 0.5), samples_rank(&pick_times, 0.99),
           samples_rank(&pick_times, 1));
    printf("  the hub: %.0f%% of a core, %zu descriptors\n",
           100 * (work_of(server.pid) - hub_work) / time, descriptors_of(server.pid));
    printf("  all %d processes: %.0f%% of a core, %.0f MiB\n", after.processes,
           100 * (after.work - before.work) / time, after.memory / 1024);
    send_everyone_away();
}

static void measure_idle(const char *when, pid_t server)
{
    /* Time for the last processes to end. */
    poll(NULL, 0, IDLE_TIME);
    struct census before = take_census(server);
    poll(NULL, 0, IDLE_TIME);
    printf("Empty for %d s, %s: %ld wake-ups in %d processes\n", IDLE_TIME / SECOND, when,
           take_census(server).wakeups - before.wakeups, before.processes);
}

int main(void)
{
    use_utf8();
    terminals = epoll_create1(EPOLL_CLOEXEC);
    atexit(clear_up);
    measure_beside_openssh();

    home_make();
    for (int i = 0; i < CROWD; i++)
        sshd_make_key(format("key%d", i));
    struct sshd server = start_server();
    measure_idle("fresh", server.pid);
    measure_crowd(server);
    measure_idle("after the visitors have left", server.pid);
    return 0;
}
