#include "app/printer.h"

#include "concentration/decks/images.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    TIME_LIMIT = 10000,
    LARGEST_PRINT = 32 << 20,
    FINE_CELL = 2,
    NICENESS = 10,
    NOT_INSTALLED = 127,
    DESCRIPTORS = 256, /* more than the game ever has open */
};

static const char *colour_mode(const struct print_order *order)
{
    if (order->medium >= MEDIUM_SIXEL || order->colours > 256)
        return "full";
    /* The first 16 of 256 are whatever the user's theme makes them. */
    return order->colours == 256 ? "240" : order->colours > 0 ? "8" : "none";
}

/* chafa takes the size of a cell from a terminal, and newer ones would ask theirs questions. So it
 * is cut off from the player's, and its standard error is one that is made to measure. */
static _Noreturn void become_chafa(const char *last_argument, const struct print_order *order,
                                   int output)
{
    static const char *const formats[] = {[MEDIUM_ASCII] = "symbols",
                                          [MEDIUM_BLOCKS] = "symbols",
                                          [MEDIUM_SIXEL] = "sixels",
                                          [MEDIUM_KITTY] = "kitty"};
    struct window room = order->room, cell = order->cell;
    /* It stretches an image to whole cells, so for pixels they are made tiny. */
    if (order->medium >= MEDIUM_SIXEL) {
        room = (struct window){room.columns * cell.columns / FINE_CELL,
                               room.rows * cell.rows / FINE_CELL};
        cell = (struct window){FINE_CELL, FINE_CELL};
    }
    dup2(output, STDOUT_FILENO);
    for (int fd = STDERR_FILENO + 1; fd < DESCRIPTORS; fd++)
        close(fd);
    setsid();
    /* Keys come first; and it ends even if the game is killed. */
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

static void start(struct print_job *job, struct print *print, const char *last_argument,
                  const struct print_order *order, millis now)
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
    *job = (struct print_job){pid, ends[0], print, now + TIME_LIMIT};
}

static void start_next(struct printer *printer, struct print_job *job, struct prints *prints,
                       millis now)
{
    struct print *print = &prints->list[printer->next++];
    char path[sizeof printer->folder + IMAGE_NAME_SIZE];
    snprintf(path, sizeof path, "%s%s", printer->folder.text, print->image);
    /* An absolute path cannot be taken for an option. */
    if (*path == '/')
        start(job, print, path, &prints->order, now);
}

/* Returns its exit status, or -1 if it had none. */
static int stop(struct print_job *job)
{
    int status = 0;
    kill(-job->pid, SIGKILL);
    kill(job->pid, SIGKILL);
    waitpid(job->pid, &status, 0);
    close(job->output);
    job->pid = 0;
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

static void start_over(struct printer *printer, struct prints *prints)
{
    for (struct print_job *job = printer->jobs; job < printer->jobs + PRINTER_JOBS; job++)
        if (job->pid)
            stop(job);
    for (int i = 0; i < prints->count; i++) {
        buffer_free(&prints->list[i].bytes);
        prints->list[i].size = (struct window){0};
    }
    buffer_free(&printer->trial.bytes);
    printer->trial = (struct print){0};
    printer->next = 0;
}

static int compare_images(const void *one, const void *other)
{
    return strcmp(((const struct print *)one)->image, ((const struct print *)other)->image);
}

void printer_begin(struct printer *printer, struct prints *prints, const char *deck,
                   const struct face faces[], int cards)
{
    start_over(printer, prints);
    prints->count = 0;
    printer->warned = false;
    for (int place = 0; place < cards; place++) {
        int first = 0;
        while (strcmp(faces[first].image, faces[place].image) != 0)
            first++;
        if (first == place && *faces[place].image)
            memcpy(prints->list[prints->count++].image, faces[place].image, IMAGE_NAME_SIZE);
    }
    qsort(prints->list, (size_t)prints->count, sizeof *prints->list, compare_images);
    if (prints->count > 0)
        printer->folder = images_folder(deck);
}

/* Returns whether all of it has come. */
static bool take_output(struct print_job *job, millis now)
{
    char block[1 << 16];
    ssize_t count = 0;
    while (job->print->bytes.length < LARGEST_PRINT &&
           (count = read(job->output, block, sizeof block)) > 0) {
        buffer_add(&job->print->bytes, block, (size_t)count);
        /* The work is done by now, and the wait may have been the game's. */
        job->deadline = now + TIME_LIMIT;
    }
    return count == 0;
}

static struct phrase give_up(struct printer *printer, struct prints *prints, const char *reason)
{
    start_over(printer, prints);
    prints->count = 0;
    return phrase_format("%s", reason);
}

static bool is_readable(const struct printer *printer, const char *image)
{
    char path[sizeof printer->folder + IMAGE_NAME_SIZE];
    snprintf(path, sizeof path, "%s%s", printer->folder.text, image);
    return access(path, R_OK) == 0;
}

/* Says why a job made no print; or starts the trial in its place, and says nothing yet. */
static struct phrase explain(struct printer *printer, struct print_job *job,
                             const struct print_order *order, millis now)
{
    const char *image = job->print->image;
    char name[IMAGE_NAME_SIZE];
    text_clean(name, sizeof name, image);
    if (job->print == &printer->trial)
        return phrase_format(_("This chafa cannot read the format of %s, or it is damaged."), name);
    if (*printer->trial.image)
        return (struct phrase){""};
    if (!is_readable(printer, image))
        return phrase_format(_("%s is missing or cannot be read, so its name is shown."), name);
    if (now >= job->deadline)
        return phrase_format(_("%s took too long to draw, so its name is shown."), name);
    memcpy(printer->trial.image, image, IMAGE_NAME_SIZE);
    start(job, &printer->trial, "--version", order, now);
    return (struct phrase){""};
}

/* It waits for the last print, since news of one that failed matters more. */
static struct phrase advise(const struct prints *prints)
{
    bool flat = prints->count > 0 && prints->order.medium == MEDIUM_BLOCKS &&
                prints->order.colours > 0 && prints->order.colours < 256;
    for (int i = 0; i < prints->count; i++)
        flat &= prints->list[i].size.rows > 0;
    return phrase_format(
        "%s", flat ? _("Images look better with 256 colours: try TERM=xterm-256color.") : "");
}

struct phrase printer_collect(struct printer *printer, struct prints *prints, millis now)
{
    struct phrase warning = {""};
    for (struct print_job *job = printer->jobs; job < printer->jobs + PRINTER_JOBS; job++) {
        bool whole = job->pid && take_output(job, now);
        if (!whole &&
            (!job->pid || (now < job->deadline && job->print->bytes.length < LARGEST_PRINT)))
            continue;
        bool is_trial = job->print == &printer->trial;
        if (whole && !is_trial)
            prints_finish(job->print, &prints->order);
        int status = stop(job);
        if (status == NOT_INSTALLED)
            return give_up(printer, prints,
                           _("Install chafa to see the images. Until then, cards show names."));
        if (is_trial && status > 0)
            return give_up(printer, prints,
                           _("Images need chafa 1.12 or later. Until then, cards show names."));
        if (printer->warned)
            continue;
        warning =
            job->print->size.rows > 0 ? advise(prints) : explain(printer, job, &prints->order, now);
        printer->warned = *warning.text != '\0';
    }
    return warning;
}

millis printer_watch(struct printer *printer, struct prints *prints,
                     const struct print_order *order, millis now,
                     struct pollfd watches[PRINTER_JOBS])
{
    millis deadline = NEVER;
    if (order && !prints_same_order(&prints->order, order)) {
        start_over(printer, prints);
        prints->order = *order;
    }
    for (int i = 0; i < PRINTER_JOBS; i++) {
        struct print_job *job = &printer->jobs[i];
        while (!job->pid && prints->order.medium != MEDIUM_NONE && printer->next < prints->count)
            start_next(printer, job, prints, now);
        watches[i] = (struct pollfd){.fd = job->pid ? job->output : -1, .events = POLLIN};
        deadline = sooner(deadline, job->pid ? job->deadline : NEVER);
    }
    return deadline;
}
