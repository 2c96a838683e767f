/* What differs between systems, as far as this one can stand in for the others. */
#undef _FORTIFY_SOURCE
#include "concentration/base/system.h"

#include "support/check.h"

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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_device_that_poll_refuses_is_waited_for_all_the_same),
    };
    use_utf8();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
