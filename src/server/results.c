#include "server/results.h"

#include "concentration/base/scan.h"
#include "concentration/store/state_file.h"
#include "server/log.h"
#include "server/members.h"

#include <inttypes.h>
#include <string.h>

static const struct state_file file = {.name = "results", .version = 1, .most_mebibytes = 1};

static struct {
    int day, count;
    struct lobby_result list[LOBBY_RESULTS];
} best;

static bool beats(const struct lobby_result *one, const struct lobby_result *other)
{
    return one->turns != other->turns ? one->turns < other->turns : one->time < other->time;
}

/* False if that changes nothing. */
static bool insert(const struct lobby_result *result, int day)
{
    best.count = day == best.day ? best.count : 0;
    best.day = day;
    int rank = 0;
    for (int i = 0; i < best.count; i++) {
        /* The same time to the millisecond is the same game, under another of its player's names.
         */
        if (strcmp(best.list[i].name, result->name) == 0 ||
            (best.list[i].time == result->time && best.list[i].turns == result->turns))
            return false;
        rank += !beats(result, &best.list[i]);
    }
    if (rank == LOBBY_RESULTS)
        return false;
    best.count = smaller(best.count + 1, LOBBY_RESULTS);
    memmove(&best.list[rank + 1], &best.list[rank],
            (size_t)(best.count - 1 - rank) * sizeof *result);
    best.list[rank] = *result;
    return true;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): other readers of lines change them */
static bool read_line(void *data, char *text)
{
    const char *line = text;
    struct lobby_result result = {0};
    int day = 0;
    (void)data;
    if (!scan_int(&line, 0, LAST_DAY, &day) || !scan_int(&line, 1, INT16_MAX, &result.turns) ||
        !scan_time(&line, &result.time) || !members_is_name(line))
        return false;
    text_copy(result.name, sizeof result.name, line);
    insert(&result, day);
    return true;
}

void results_load(void)
{
    best.count = 0;
    state_file_read(&file, &(struct state_reader){.read_line = read_line}, &(struct fault){0});
}

static enum state_change write_lines(void *data, struct buffer *lines)
{
    (void)data;
    for (int i = 0; i < best.count; i++)
        buffer_format(lines, "%d %d %" PRId64 " %s\n", best.day, best.list[i].turns,
                      best.list[i].time, best.list[i].name);
    return STATE_REPLACE;
}

void results_add(const struct lobby_result *result, int day)
{
    struct fault fault;
    if (insert(result, day) &&
        !state_file_update(&file, &(struct state_reader){0}, write_lines, &fault))
        log_line("the daily results would not outlast a restart: %s", fault.text);
}

void results_list(struct lobby *lobby, int day)
{
    lobby->result_count = best.day == day ? best.count : 0;
    memcpy(lobby->results, best.list, sizeof best.list);
}
