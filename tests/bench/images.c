/* Folders of 12-megapixel photographs, as sixels. It needs chafa and cjpeg. */
#include "support/measure.h"
#include "support/photograph.h"

#include <unistd.h>

enum { WIDTH = 4000, HEIGHT = 3000, RUNS = 3, MOST = 10000 };

static bool has_children(pid_t pid)
{
    FILE *list = fopen(format("/proc/%ld/task/%ld/children", (long)pid, (long)pid), "r");
    assert_non_null(list);
    bool any = fgetc(list) != EOF;
    fclose(list);
    return any;
}

static void measure(int images)
{
    struct samples *boards = calloc(3, sizeof *boards);
    struct samples *waits = boards + 1, *picks = boards + 2;
    home_write("album/.keep", "");
    for (int i = home_count("album/*.jpg"); i < images; i++)
        assert_int_equal(link(home_path("photo.jpg"), home_path(format("album/%d.jpg", i))), 0);
    for (int run = 0; run < RUNS; run++) {
        struct probe probe;
        struct launch launch = {.arguments = format("-d %s --no-animation", home_path("album"))};
        double start = precise_now();
        samples_add(boards, probe_start(&probe, &launch, "").time);
        probe_send(&probe, "\033[6;20;10t\033[?63;4c", &probe, 20);
        while (has_children(probe.pid))
            usleep(10000);
        samples_add(waits, precise_now() - start);
        samples_add(picks, probe_send(&probe, " ", &probe, 50).time);
        probe_stop(&probe);
    }
    printf("A folder of %d photographs, 12 dealt at 80x24\n  the board: %.1f ms; all ready: %.0f "
           "ms; a pick: %.2f ms\n",
           images, samples_rank(boards, 0.5), samples_rank(waits, 0.5), samples_rank(picks, 0.5));
    free(boards);
}

int main(void)
{
    home_make();
    /* With this grain it compresses about as a real one does. */
    photograph_write("photo.jpg", (struct photograph){WIDTH, HEIGHT, {90, 140, 200}, 24, false});
    measure(12);
    measure(MOST);
    home_remove();
    return 0;
}
