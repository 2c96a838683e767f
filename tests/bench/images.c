/* Folders of 12-megapixel photographs, as sixels. It needs chafa and cjpeg. */
#include "support/measure.h"
#include "support/photograph.h"

#include <poll.h>
#include <unistd.h>

enum { WIDTH = 4000, HEIGHT = 3000, RUNS = 3, SEEDS = 5, MOST = 10000 };

/* A terminal's answers: the size of its cells, and that it shows sixels. */
#define SIXELS "\033[6;20;10t\033[?63;4c"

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
        probe_send(&probe, SIXELS, &probe, 20);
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

/* Until so many images have begun to arrive. */
static void await_images(const struct probe *probe, int images)
{
    char block[1 << 12];
    for (char last = 0; images > 0;) {
        assert_int_equal(poll(&(struct pollfd){.fd = probe->fd, .events = POLLIN}, 1, 60000), 1);
        ssize_t count = read(probe->fd, block, sizeof block);
        assert_true(count > 0);
        for (ssize_t i = 0; i < count; last = block[i++])
            images -= last == '\033' && block[i] == 'P';
    }
}

/* A card is turned as soon as the board is there. */
static void measure_close_up(int pairs, int columns, int rows)
{
    static struct samples times;
    times.count = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        struct probe probe;
        struct launch launch = {.arguments = format("-d %s -n %d -s %d --no-animation",
                                                    home_path("album"), pairs, seed),
                                .columns = columns,
                                .rows = rows};
        probe_start(&probe, &launch, "");
        probe_send(&probe, SIXELS, &probe, 20);
        double start = precise_now();
        assert_int_equal(write(probe.fd, " ", 1), 1);
        await_images(&probe, 2);
        samples_add(&times, precise_now() - start);
        probe_stop(&probe);
    }
    printf("%d dealt at %dx%d: a first card and its close-up in %.0f ms\n", pairs, columns, rows,
           samples_rank(&times, 0.5));
}

int main(void)
{
    home_make();
    /* With this grain it compresses about as a real one does. */
    photograph_write("photo.jpg", (struct photograph){WIDTH, HEIGHT, {90, 140, 200}, 24, false});
    measure(12);
    measure(MOST);
    measure_close_up(12, 80, 24);
    measure_close_up(52, 200, 55);
    home_remove();
    return 0;
}
