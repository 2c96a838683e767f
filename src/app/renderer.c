#include "app/renderer.h"

#include "concentration/decks/images.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    TIME_LIMIT = 10000,
    LARGEST_RENDERING = 32 << 20,
    FINE_CELL = 2,
    NICENESS = 10,
    NOT_INSTALLED = 127,
    DESCRIPTORS = 256, /* more than the game ever has open */
};

static const char *colour_mode(const struct rendering_order *order)
{
    if (order->medium >= MEDIUM_SIXEL || order->colours > 256)
        return "full";
    /* The first 16 of 256 are whatever the user's theme makes them. */
    return order->colours == 256 ? "240" : order->colours > 0 ? "8" : "none";
}

/* chafa takes the size of a cell from a terminal, and newer ones would ask theirs questions. So it
 * is cut off from the player's, and its standard error is one that is made to measure. */
static _Noreturn void become_chafa(const char *last_argument, const struct rendering_order *order,
                                   int output)
{
    static const char *const formats[] = {[MEDIUM_ASCII] = "symbols",
                                          [MEDIUM_BLOCKS] = "symbols",
                                          [MEDIUM_SIXEL] = "sixels",
                                          [MEDIUM_KITTY] = "kitty"};
    struct window room = order->room, cell = order->cell;
    /* chafa stretches an image to whole cells, so for pixel images it is told of tiny cells. */
    if (order->medium >= MEDIUM_SIXEL) {
        room = (struct window){room.columns * cell.columns / FINE_CELL,
                               room.rows * cell.rows / FINE_CELL};
        cell = (struct window){FINE_CELL, FINE_CELL};
    }
    dup2(output, STDOUT_FILENO);
    for (int fd = STDERR_FILENO + 1; fd < DESCRIPTORS; fd++)
        close(fd);
    setsid();
    /* A low priority keeps the game responsive. The limit ends chafa if the game is killed. */
    setpriority(PRIO_PROCESS, 0, NICENESS);
    setrlimit(RLIMIT_CPU, &(struct rlimit){TIME_LIMIT / 1000, TIME_LIMIT / 1000});
    int nothing = open("/dev/null", O_RDWR);
    int terminal = system_false_terminal((struct window){room.columns + 1, room.rows + 2}, cell);
    dup2(nothing, STDIN_FILENO);
    dup2(terminal < 0 ? nothing : terminal, STDERR_FILENO);
    setenv("TERM", "xterm-256color", 1);
    unsetenv("TMUX");
    unsetenv("STY");
    execlp("chafa", "chafa", "--format", formats[order->medium], "--colors", colour_mode(order),
           "--size", phrase_format("%dx%d", room.columns, room.rows).text, "--scale", "max",
           "--symbols", order->medium == MEDIUM_ASCII ? "ascii" : "space+solid+half+quad",
           "--animate", "off", "--polite", "on", "--threads", "1", "--threshold", "1", "--bg",
           "e4e4e4", last_argument, (char *)NULL);
    _exit(NOT_INSTALLED);
}

static void start(struct rendering_job *job, struct rendering *rendering, const char *last_argument,
                  const struct rendering_order *order, millis now)
{
    int ends[2];
    if (pipe(ends) != 0)
        return;

    pid_t pid = fork();
    if (pid == 0)
        become_chafa(last_argument, order, ends[1]);

    close(ends[1]);
    if (pid < 0) {
        close(ends[0]);
        return;
    }
    system_set_nonblocking(ends[0]);
    *job = (struct rendering_job){pid, ends[0], rendering, now + TIME_LIMIT};
}

static struct rendering_order order_for(const struct renderings *renderings,
                                        const struct rendering *rendering)
{
    struct rendering_order order = renderings->order;
    if (rendering >= renderings->list + renderings->count)
        order.room = order.large_room;
    return order;
}

/* NULL once all have been begun. */
static struct rendering *choose_next(struct renderings *renderings, const char *awaited)
{
    struct rendering *next = NULL;
    for (int i = 0; i < 2 * renderings->count && renderings->order.medium != MEDIUM_NONE; i++) {
        struct rendering *rendering = &renderings->list[i];
        if (!rendering->begun && (!next || strcmp(rendering->image, awaited) == 0))
            next = rendering;
    }
    return next;
}

/* Returns its exit status, or -1 if it had none. */
static int stop(struct rendering_job *job)
{
    int status = 0;
    kill(-job->pid, SIGKILL);
    kill(job->pid, SIGKILL);
    waitpid(job->pid, &status, 0);
    close(job->output);
    job->pid = 0;
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

static void start_over(struct renderer *renderer, struct renderings *renderings)
{
    for (struct rendering_job *job = renderer->jobs; job < renderer->jobs + RENDERER_JOBS; job++)
        if (job->pid)
            stop(job);
    for (int i = 0; i < 2 * renderings->count; i++) {
        buffer_free(&renderings->list[i].bytes);
        renderings->list[i].size = (struct window){0};
        renderings->list[i].begun = false;
    }
    buffer_free(&renderer->trial.bytes);
    renderer->trial = (struct rendering){0};
}

static int compare_images(const void *one, const void *other)
{
    return strcmp(((const struct rendering *)one)->image, ((const struct rendering *)other)->image);
}

void renderer_begin(struct renderer *renderer, struct renderings *renderings, const char *deck,
                    const struct face faces[], int cards)
{
    start_over(renderer, renderings);
    renderings->count = 0;
    renderer->warned = false;
    for (int place = 0; place < cards; place++) {
        int first = 0;
        while (strcmp(faces[first].image, faces[place].image) != 0)
            first++;
        if (first == place && *faces[place].image)
            text_copy(renderings->list[renderings->count++].image, IMAGE_NAME_SIZE,
                      faces[place].image);
    }
    qsort(renderings->list, (size_t)renderings->count, sizeof *renderings->list, compare_images);
    memcpy(renderings->list + renderings->count, renderings->list,
           (size_t)renderings->count * sizeof *renderings->list);
    if (renderings->count > 0)
        renderer->folder = images_folder(deck);
}

/* Returns whether all of it has come. */
static bool take_output(struct rendering_job *job, millis now)
{
    char block[1 << 16];
    ssize_t count = 0;
    while (job->rendering->bytes.length < LARGEST_RENDERING &&
           (count = read(job->output, block, sizeof block)) > 0) {
        buffer_add(&job->rendering->bytes, block, (size_t)count);
        /* Once chafa writes, its work is done; any delay now is the game reading slowly. */
        job->deadline = now + TIME_LIMIT;
    }
    return count == 0;
}

/* Says why a job made no rendering; or starts the trial in its place, and says nothing yet. */
static struct phrase explain(struct renderer *renderer, struct rendering_job *job,
                             const struct rendering_order *order, millis now)
{
    const char *image = job->rendering->image;
    struct phrase name = phrase_clean(image);
    if (job->rendering == &renderer->trial)
        return phrase_format(_("This chafa cannot read the format of %s, or it is damaged."),
                             name.text);
    if (*renderer->trial.image)
        return (struct phrase){""};
    if (access(images_path(&renderer->folder, image).text, R_OK) != 0)
        return phrase_format(_("%s is missing or cannot be read, so its name is shown."),
                             name.text);
    if (now >= job->deadline)
        return phrase_format(_("%s took too long to draw, so its name is shown."), name.text);
    memcpy(renderer->trial.image, image, IMAGE_NAME_SIZE);
    start(job, &renderer->trial, "--version", order, now);
    return (struct phrase){""};
}

/* It waits for the last rendering, since news of one that failed matters more. */
static struct phrase advise(const struct renderings *renderings)
{
    bool flat = renderings->count > 0 && renderings->order.medium == MEDIUM_BLOCKS &&
                renderings->order.colours > 0 && renderings->order.colours < 256;
    for (int i = 0; i < renderings->count; i++)
        flat &= renderings->list[i].size.rows > 0;
    return phrase_format(
        "%s", flat ? _("Images look better with 256 colours: try TERM=xterm-256color.") : "");
}

struct phrase renderer_collect(struct renderer *renderer, struct renderings *renderings, millis now)
{
    struct phrase warning = {""};
    for (struct rendering_job *job = renderer->jobs; job < renderer->jobs + RENDERER_JOBS; job++) {
        bool whole = job->pid && take_output(job, now);
        if (!whole && (!job->pid ||
                       (now < job->deadline && job->rendering->bytes.length < LARGEST_RENDERING)))
            continue;
        bool is_trial = job->rendering == &renderer->trial;
        if (whole && !is_trial) {
            struct rendering_order order = order_for(renderings, job->rendering);
            renderings_finish(job->rendering, &order);
        }
        int status = stop(job);
        if (status == NOT_INSTALLED || (is_trial && status > 0)) {
            renderer_begin(renderer, renderings, "", NULL, 0);
            return phrase_format(
                status == NOT_INSTALLED
                    ? _("Install chafa to see the images. Until then, cards show names.")
                    : _("Images need chafa 1.12 or later. Until then, cards show names."));
        }
        if (renderer->warned)
            continue;
        warning = job->rendering->size.rows > 0 ? advise(renderings)
                                                : explain(renderer, job, &renderings->order, now);
        renderer->warned = *warning.text != '\0';
    }
    return warning;
}

millis renderer_watch(struct renderer *renderer, struct renderings *renderings,
                      const struct rendering_order *order, const char *awaited, millis now,
                      struct pollfd watches[RENDERER_JOBS])
{
    millis deadline = NEVER;
    if (order && !renderings_same_order(&renderings->order, order)) {
        start_over(renderer, renderings);
        renderings->order = *order;
    }
    for (int i = 0; i < RENDERER_JOBS; i++) {
        struct rendering_job *job = &renderer->jobs[i];
        for (struct rendering *next = NULL;
             !job->pid && (next = choose_next(renderings, awaited));) {
            struct rendering_order own = order_for(renderings, next);
            next->begun = true;
            /* An absolute path cannot be taken for an option. */
            if (*renderer->folder.text == '/' && own.room.rows > 0)
                start(job, next, images_path(&renderer->folder, next->image).text, &own, now);
        }
        watches[i] = (struct pollfd){.fd = job->pid ? job->output : -1, .events = POLLIN};
        deadline = sooner(deadline, job->pid ? job->deadline : NEVER);
    }
    return deadline;
}
