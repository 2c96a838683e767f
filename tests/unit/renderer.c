/* Making prints, with a script that stands in for chafa and a clock that the test sets. */
#include "app/renderer.h"

#include "support/home.h"

#include <errno.h>
#include <signal.h>

static const struct rendering_order blocks = {MEDIUM_BLOCKS, 256, {12, 4}, {8, 16}, {0}};
static struct renderer renderer;
static struct renderings renderings;
static struct pollfd watches[RENDERER_JOBS];

static int set_up(void **state)
{
    (void)state;
    home_make();
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    renderer_begin(&renderer, &renderings, "", NULL, 0);
    home_remove();
    return 0;
}

/* Starts on cat.png at time 0, and returns the time limit. */
static millis start_with(const char *script)
{
    assert_int_equal(chmod(home_write("bin/chafa", format("#!/bin/sh\n%s\n", script)), 0755), 0);
    setenv("PATH", format("%s:/usr/bin:/bin", home_path("bin")), true);
    renderer_begin(&renderer, &renderings, home_path("bin"), &(struct face){.image = "cat.png"}, 1);
    return renderer_watch(&renderer, &renderings, &blocks, "", 0, watches);
}

TEST(a_chafa_that_hangs_is_ended_after_ten_seconds)
{
    home_write("bin/cat.png", "x");
    assert_int_equal(start_with("exec sleep 60"), 10000);
    pid_t chafa = renderer.jobs[0].pid;
    assert_string_equal(renderer_collect(&renderer, &renderings, 9999).text, "");
    assert_int_equal(kill(chafa, 0), 0);

    assert_contains(renderer_collect(&renderer, &renderings, 10000).text, "cat.png took too long");
    assert_true(kill(chafa, 0) != 0 && errno == ESRCH);
    assert_true(renderer_watch(&renderer, &renderings, &blocks, "", 10000, watches) == NEVER);
}

TEST(a_missing_image_is_not_blamed_on_chafa)
{
    start_with("exit 2");
    assert_int_equal(poll(watches, RENDERER_JOBS, 10000), 1);
    assert_contains(renderer_collect(&renderer, &renderings, 1).text, "cat.png is missing");
}

TEST(the_card_just_turned_is_rendered_before_the_rest)
{
    static const struct face faces[] = {{.image = "a.png"},
                                        {.image = "b.png"},
                                        {.image = "c.png"},
                                        {.image = "d.png"},
                                        {.image = "e.png"}};
    struct rendering_order order = blocks;
    order.large_room = (struct window){36, 12};
    start_with("exec sleep 60");
    renderer_begin(&renderer, &renderings, home_path("bin"), faces, LENGTH(faces));
    renderer_watch(&renderer, &renderings, &order, "e.png", 0, watches);
    for (int i = 0; i < RENDERER_JOBS; i++)
        assert_string_equal(renderer.jobs[i].rendering->image, faces[i < 2 ? 4 : i - 2].image);
}

/* The text lasts until the next call of format. It is empty if the print is refused. */
static const char *kitty_print(const char *output)
{
    struct rendering rendering = {0};
    buffer_format(&rendering.bytes, "%s", output);
    renderings_finish(&rendering,
                      &(struct rendering_order){MEDIUM_KITTY, 256, {12, 4}, {8, 16}, {0}});
    const char *text = format("%s", rendering.size.rows > 0 ? rendering.bytes.bytes : "");
    buffer_free(&rendering.bytes);
    return text;
}

TEST(kitty_chunks_are_cut_afresh_with_the_same_pixels)
{
    /* Two pixels, whose bytes spell "abcd" and "efgh". */
    const char *start = "\033_Ga=T,f=32,s=2,v=1,c=1,r=1,m=1\033\\\033_Gm=1;YWJjZA==\033\\";
    assert_string_equal(kitty_print(format("%s\033_Gm=1;ZWZnaA==\033\\\033_Gm=0\033\\\n", start)),
                        "\033_Ga=T,f=32,s=2,v=1,m=0;YWJjZGVmZ2g=\033\\");
    assert_string_equal(kitty_print(start), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_chafa_that_hangs_is_ended_after_ten_seconds, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_missing_image_is_not_blamed_on_chafa, set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_card_just_turned_is_rendered_before_the_rest, set_up,
                                        tear_down),
        cmocka_unit_test(kitty_chunks_are_cut_afresh_with_the_same_pixels),
    };
    use_utf8();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
