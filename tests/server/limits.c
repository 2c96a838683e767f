/* Each limit has its refusal, one visitor cannot slow another, and visitors are confined. */
#include "server/limits.h"

#include "support/visitor.h"

#include "concentration/base/system.h"
#include "server/confine.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#include <utime.h>

static int connect_silently(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)server_port()),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    int fd = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    assert_int_equal(connect(fd, (struct sockaddr *)&address, sizeof address), 0);
    return fd;
}

static struct term *come_from(const char *name, const char *address)
{
    struct launch launch = visitor_ssh(name, NULL, format("-b %s", address));
    return term_play_launch(&launch);
}

TEST(visitors_are_limited_in_all_and_for_each_address)
{
    server_start_brief("--public");
    come_from("a", "127.0.0.2");
    come_from("b", "127.0.0.2");
    come_from("c", "127.0.0.2");
    assert_contains(visitor_refused(visitor_ssh("d", NULL, "-b 127.0.0.2")),
                    "Too many connections from your address");
    /* Someone who only stands at the door gives way. */
    int silent = connect_silently();
    struct term *last = come_from("e", "127.0.0.3");
    assert_contains(visitor_refused(visitor_ssh("f", NULL, "")), "server is full");
    term_quit(last);
    server_await_log("e left", 1);
    come_from("f", "127.0.0.1");
    close(silent);
}

TEST(silence_ends_a_login_and_a_visit)
{
    server_start_brief("--public");
    int silent = connect_silently();
    struct term *ann = visitor_come("ann");
    server_await_log("too long to log in", 1);
    assert_int_not_equal(term_wait(ann), 0);
    term_expect(ann, "idle for too long");
    assert_false(ann->alternate || ann->mouse);
    close(silent);
}

static struct term *guess(const char *passphrase)
{
    struct launch launch = visitor_ssh(
        "ann", NULL, "-o PreferredAuthentications=password -o NumberOfPasswordPrompts=1");
    struct term *term = term_launch(&launch);
    term_expect(term, "password:");
    term_send(term, format("%s\n", passphrase));
    return term;
}

TEST(wrong_guesses_are_throttled)
{
    struct term *server = server_start_brief("");
    term_expect(guess("one"), "denied");
    term_expect(guess("two"), "denied");
    term_expect(guess(server_passphrase()), "Too many wrong passphrases");
    term_let_pass(server, 1500);
    term_expect(guess(server_passphrase()), "Here now");
}

TEST(names_are_limited_for_a_key_and_in_all)
{
    static const char *const others[] = {"c", "d", "e"};
    server_start_brief("--public");
    term_quit(visitor_come("a"));
    struct launch launch = visitor_ssh("b", "a", "");
    term_quit(term_play_launch(&launch));
    assert_contains(visitor_refused(visitor_ssh("c", "a", "")), "has 2 names already");
    for (int i = 0; i < LENGTH(others); i++)
        term_quit(visitor_come(others[i]));
    assert_contains(visitor_refused(visitor_ssh("f", "f", "")), "no room for another name");
}

TEST(unfinished_games_are_limited)
{
    server_start_brief("--public");
    struct term *ann = visitor_come_in_line_mode("ann");
    term_send(ann, "new -p 1\n1a\nquit\nnew -p 1\n1a\nquit\nnew -p 1\n1a\n");
    term_expect(ann, "2 unfinished games, which is the limit");
    assert_int_equal(home_count(SERVER_STATE "keys/*/games/*"), 2);
}

TEST(a_flood_is_refused)
{
    struct buffer requests = {0};
    server_start_brief("--public");
    struct term *ann = visitor_come("ann");
    for (int i = 0; i < 2; i++)
        term_send(ann, format("%03000d", 0));
    term_expect(ann, "too much, too fast");

    struct term *bob = visitor_come_in_line_mode("bob");
    for (int i = 0; i < 600; i++)
        buffer_format(&requests, "stop\n");
    term_send(bob, requests.bytes);
    buffer_free(&requests);
    /* ssh may print the reason before the last of the echo, which then scrolls it away. */
    assert_int_not_equal(term_wait(bob), 0);
    assert_contains(bob->raw.bytes, "You asked for too much, too fast");
}

TEST(a_visitor_who_never_reads_slows_nobody)
{
    server_start("--public");
    struct term *ann = visitor_come("ann");
    term_send(ann, "\r");
    struct term *bob = visitor_come("bob");
    term_expect(bob, "Play ann");
    term_send(bob, "\r");
    term_expect(ann, "Your turn");

    /* Each of these has the whole lobby drawn again, and the terminal takes none of it. */
    struct launch launch = visitor_ssh("cy", "cy", "");
    launch.columns = 200;
    launch.rows = 60;
    struct term *cy = term_play_launch(&launch);
    for (int i = 0; i < 1500; i++) {
        assert_int_equal(write(cy->fd, "\f", 1), 1);
        term_let_pass(ann, i % 4 == 0);
    }
    term_send(ann, "1a");
    term_expect(bob, "ann turned 1a");
    term_expect(visitor_come("di"), "Here now: 4");
    kill(cy->pid, SIGKILL);
    server_await_log("cy left", 1);
}

TEST(a_log_that_nobody_reads_stops_no_game)
{
    assert_int_equal(mkfifo(home_path("log"), S_IRWXU), 0);
    int log = open(home_path("log"), O_RDWR | O_NONBLOCK | O_CLOEXEC);
    while (write(log, "x", 1) == 1)
        continue;
    server_start("--public");
    remove(home_path("log"));
    home_write("log", "");
    term_quit(visitor_come("ann"));
    close(log);
}

static const char *children_of(long pid)
{
    return format("%s", read_file(format("/proc/%ld/task/%ld/children", pid, pid)));
}

TEST(no_process_is_root_and_those_that_face_a_visitor_are_confined)
{
    struct term *server = server_start("--public");
    int count = 0;
    visitor_come("ann");
    assert_lacks(read_file(format("/proc/%d/status", server->pid)), "Uid:\t0");
    char *rest = (char *)children_of(strtol(children_of(server->pid), NULL, 10));
    for (long pid = 0; (pid = strtol(rest, &rest, 10)) > 0; count++) {
        const char *status = read_file(format("/proc/%ld/status", pid));
        assert_lacks(status, "Uid:\t0");
        assert_contains(status, "NoNewPrivs:\t1");
        assert_contains(status, "Seccomp:\t2");
        assert_contains(read_file(format("/proc/%ld/limits", pid)), " 2097152 ");
    }
    assert_int_equal(count, 2);
}

/* Returns the number of the first thing that is not as it should be, or 0. */
static int try_to_reach_out(void)
{
    pid_t parent = getppid();
    if (chdir(home_path("own")) != 0 ||
        !confine_files((const char *[]){".", NULL}, (const char *[]){"../shown", NULL}))
        return 1;
    const bool as_it_should_be[] = {
        open("new", O_WRONLY | O_CREAT, S_IRWXU) >= 0,
        open("../shown/file", O_RDONLY) >= 0,
        open("../shown/file", O_WRONLY) < 0,
        open("../other/file", O_RDONLY) < 0,
        open("..", O_RDONLY) < 0,
        open("../new", O_WRONLY | O_CREAT, S_IRWXU) < 0,
        remove("../other/file") != 0,
        rename("../other/file", "taken") != 0,
        link("../other/file", "taken") != 0,
        symlink("../other/file", "taken") != 0,
        truncate("../other/file", 0) != 0,
        chmod("../other/file", 0) != 0,
        socket(AF_UNIX, SOCK_STREAM, 0) < 0,
        kill(parent, 0) != 0,
        execl("/bin/false", "false", NULL) != 0,
    };
    for (int i = 0; i < LENGTH(as_it_should_be); i++)
        if (!as_it_should_be[i])
            return 2 + i;
    return 0;
}

TEST(a_confined_process_reaches_only_its_own_folder)
{
    int status = 0;
    if (!confine_is_possible()) {
        term_expect(server_start(""), "no Landlock");
        print_message("This kernel has no Landlock, so the confinement cannot be tried.\n");
        skip();
    }
    home_write("own/file", "");
    home_write("shown/file", "");
    home_write("other/file", "secret");
    pid_t child = fork();
    if (child == 0)
        _exit(try_to_reach_out());
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
}

TEST(an_empty_server_does_not_wake)
{
    struct term *server = server_start("--public");
    term_quit(visitor_come("ann"));
    server_await_log("ann left", 1);
    term_let_pass(server, 300);
    long wakeups = process_wakeups(server->pid);
    term_let_pass(server, 1100);
    assert_int_equal(process_wakeups(server->pid), wakeups);
}

static void allow_few_descriptors(void)
{
    setrlimit(RLIMIT_NOFILE, &(struct rlimit){32, 32});
}

TEST(a_server_that_runs_out_of_descriptors_rests_and_recovers)
{
    int callers[30];
    struct term *server = server_start_prepared("--public", allow_few_descriptors);
    for (int i = 0; i < LENGTH(callers); i++) {
        callers[i] = connect_silently();
        term_let_pass(server, 5);
    }
    server_await_log("This server is full", 1);
    term_let_pass(server, 100);
    assert_contains(read_file(format("/proc/%d/status", server->pid)), "sleeping");
    for (int i = 0; i < LENGTH(callers); i++)
        close(callers[i]);
    term_let_pass(server, 100);
    term_expect(visitor_come("ann"), "Here now: 1");
}

/* Ann's table, of which it returns the save, with the server stopped. */
static const char *leave_a_table(void)
{
    struct term *server = server_start("--public");
    struct term *ann = visitor_come_in_line_mode("ann");
    term_send(ann, "new -p 2\n");
    term_expect(ann, "Others can join");
    term_send(visitor_come_in_line_mode("bob"), "join 1\n");
    term_expect(ann, "bob");
    term_send(ann, "1a\n");
    term_expect(ann, "1a: ");
    term_kill(server, SIGKILL);
    return home_find(SERVER_STATE "games/*");
}

static void open_a_table(void)
{
    struct term *server = server_start("--public");
    struct term *cy = visitor_come_in_line_mode("cy");
    term_send(cy, "new -p 2\n");
    term_expect(cy, "Others can join");
    term_kill(server, SIGKILL);
}

static void age(const char *path, int days)
{
    time_t then = time(NULL) - (time_t)days * SECONDS_A_DAY;
    assert_int_equal(utime(path, &(struct utimbuf){then, then}), 0);
}

TEST(a_deserted_table_is_kept_for_seven_days)
{
    struct phrase save = phrase_format("%s", leave_a_table());
    age(save.text, 6);
    open_a_table();
    assert_int_equal(access(save.text, F_OK), 0);
    age(save.text, 8);
    open_a_table();
    assert_int_equal(access(save.text, F_OK), -1);
}

TEST(the_most_deserted_of_a_thousand_tables_makes_room)
{
    struct phrase save = phrase_format("%s", leave_a_table());
    struct phrase text = phrase_format("%s", read_file(save.text));
    char *table = strstr(text.text, "\ntable 1");
    *table = '\0';
    for (int number = 2; number <= MOST_TABLES; number++) {
        const char *path =
            home_write(format(SERVER_STATE "games/%d.game", number),
                       format("%s\ntable %d%s", text.text, number, table + strlen("\ntable 1")));
        assert_int_equal(chmod(path, 0666), 0);
    }
    age(save.text, 1);
    open_a_table();
    assert_int_equal(access(save.text, F_OK), -1);
    assert_int_equal(home_count(SERVER_STATE "games/*"), MOST_TABLES - 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SERVED(visitors_are_limited_in_all_and_for_each_address),
        SERVED(silence_ends_a_login_and_a_visit),
        SERVED(wrong_guesses_are_throttled),
        SERVED(names_are_limited_for_a_key_and_in_all),
        SERVED(unfinished_games_are_limited),
        SERVED(a_flood_is_refused),
        SERVED(a_visitor_who_never_reads_slows_nobody),
        SERVED(a_log_that_nobody_reads_stops_no_game),
        SERVED(no_process_is_root_and_those_that_face_a_visitor_are_confined),
        SERVED(a_confined_process_reaches_only_its_own_folder),
        SERVED(an_empty_server_does_not_wake),
        SERVED(a_server_that_runs_out_of_descriptors_rests_and_recovers),
        SERVED(a_deserted_table_is_kept_for_seven_days),
        SERVED(the_most_deserted_of_a_thousand_tables_makes_room),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
