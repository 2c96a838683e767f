#include "support/sshd.h"

#include <arpa/inet.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

static int find_free_port(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    int fd = socket(AF_INET, SOCK_STREAM, 0);

    assert_int_equal(bind(fd, (struct sockaddr *)&address, sizeof address), 0);
    assert_int_equal(getsockname(fd, (struct sockaddr *)&address, &(socklen_t){sizeof address}), 0);
    close(fd);
    return ntohs(address.sin_port);
}

const char *sshd_make_key(const char *leaf)
{
    struct launch keygen = {.program = "ssh-keygen",
                            .arguments = format("-q -t ed25519 -N '' -f %s", home_path(leaf))};

    assert_int_equal(run_launch(&keygen, "").status, 0);
    return format("%s", read_file(home_path(format("%s.pub", leaf))));
}

struct sshd sshd_start(const char *authorized_keys)
{
    int port = find_free_port();

    home_write("known_hosts", format("[127.0.0.1]:%d %s", port, sshd_make_key("host_key")));
    home_write(".ssh/authorized_keys", authorized_keys);
    /* With HOME set, the login shell does not run the user's own start-up files. */
    home_write(
        "sshd_config",
        format("ListenAddress 127.0.0.1:%d\nHostKey %s\nAuthorizedKeysFile %s\nPidFile none\n"
               "StrictModes no\nPasswordAuthentication no\nKbdInteractiveAuthentication no\n"
               "SetEnv HOME=%s XDG_STATE_HOME=%s LANG=C.UTF-8\n",
               port, home_path("host_key"), home_path(".ssh/authorized_keys"), home_path(""),
               home_path(".local/state")));
    if (geteuid() == 0)
        mkdir("/run/sshd", 0755);

    struct term *term = term_launch(&(struct launch){
        .program = SSHD_PATH, .arguments = format("-D -e -f %s", home_path("sshd_config"))});
    term_expect(term, "listening");
    return (struct sshd){term->pid, port};
}
