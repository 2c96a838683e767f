/* What differs between systems, as far as this one can stand in for the others. */
#undef _FORTIFY_SOURCE
#include "concentration/base/system.h"

#include "support/check.h"

#include "concentration/net/address.h"

#include <errno.h>
#include <fcntl.h>
#include <locale.h>
#include <unistd.h>

/* As macOS answers for /dev/tty. */
int poll(struct pollfd *fds, nfds_t nfds, int timeout)
{
    (void)timeout;
    for (nfds_t i = 0; i < nfds; i++)
        fds[i].revents = i == 0 ? POLLNVAL : 0;
    return 1;
}

TEST(a_device_that_poll_refuses_is_waited_for_all_the_same)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    struct pollfd watches[] = {{ends[0], POLLIN, 0}, {-1, POLLIN, 0}, {ends[1], POLLOUT, 0}};
    assert_int_equal(system_poll(watches, 2, 1), 0);
    assert_int_equal(watches[0].revents, 0);
    assert_int_equal(write(ends[1], "x", 1), 1);
    assert_int_equal(system_poll(watches, LENGTH(watches), -1), 2);
    assert_true(watches[0].revents == POLLIN && !watches[1].revents &&
                watches[2].revents == POLLOUT);
    close(ends[0]);
    system_poll(watches, 1, -1);
    assert_int_equal(watches[0].revents, POLLNVAL);
}

/* As FreeBSD answers to anyone but root. */
int chmod(const char *file, mode_t mode)
{
    errno = EINVAL;
    return mode & S_ISVTX ? -1 : fchmodat(AT_FDCWD, file, mode, 0);
}

TEST(a_table_opens_where_a_socket_may_not_be_sticky)
{
    struct listener listener;
    struct stat status;
    assert_true(address_listen(&listener, format("s%ld", (long)getpid()), &(struct fault){""}));
    assert_int_equal(stat(listener.address.sun_path, &status), 0);
    address_close(&listener);
    assert_int_equal(status.st_mode & 07777, 0666);
}

TEST(a_missing_locale_gets_a_stand_in_under_which_glibc_2_39_heeds_language)
{
    unsetenv("LANGUAGE");
    setenv("LC_ALL", "xx_YY.UTF-8", true);
    language_init("");
    const char *name = setlocale(LC_MESSAGES, NULL);
    assert_true(strcmp(name, "C") != 0 && strncmp(name, "C.", 2) != 0);
    assert_string_equal(getenv("LANGUAGE"), "xx_YY.UTF-8");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_device_that_poll_refuses_is_waited_for_all_the_same),
        cmocka_unit_test(a_table_opens_where_a_socket_may_not_be_sticky),
        cmocka_unit_test(a_missing_locale_gets_a_stand_in_under_which_glibc_2_39_heeds_language),
    };
    use_utf8();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
