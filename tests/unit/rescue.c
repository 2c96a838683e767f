/* Running out of memory while the screen has the terminal. */
#include "concentration/base/rescue.h"

#include "support/check.h"

#include "concentration/base/alloc.h"

#include <pty.h>
#include <sys/wait.h>
#include <unistd.h>

static _Noreturn void run_out_of_memory(void)
{
    struct termios modes;
    tcgetattr(STDIN_FILENO, &modes);
    rescue_prepare(&modes, "<codes>");
    cfmakeraw(&modes);
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
    alloc_check(NULL);
    _exit(0);
}

TEST(the_terminal_is_given_back_before_the_message_is_written)
{
    char output[256] = "";
    int terminal = -1;
    int status = 0;
    fflush(NULL);
    pid_t pid = forkpty(&terminal, NULL, NULL, NULL);
    if (pid == 0)
        run_out_of_memory();
    FILE *screen = fdopen(terminal, "r");
    assert_non_null(fgets(output, sizeof output, screen));
    assert_int_equal(waitpid(pid, &status, 0), pid);
    fclose(screen);
    /* In raw mode there would be no carriage return. */
    assert_string_equal(output, "<codes>concentration: out of memory\r\n");
    assert_true(WIFEXITED(status) && WEXITSTATUS(status) == 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_terminal_is_given_back_before_the_message_is_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
