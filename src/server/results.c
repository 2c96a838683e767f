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

void results_load(void)
{
    struct state state = state_open(&file, STATE_READ);

    best.count = 0;
    for (const char *line = NULL; (line = state_next(&state));) {
        struct lobby_result result = {0};
        int day = 0;
        if (scan_int(&line, 0, LAST_DAY, &day) && scan_int(&line, 1, INT16_MAX, &result.turns) &&
            scan_time(&line, &result.time) && members_is_name(line)) {
            text_copy(result.name, sizeof result.name, line);
            insert(&result, day);
        }
    }
    state_close(&state, STATE_UNCHANGED, NULL);
}

void results_add(const struct lobby_result *result, int day)
{
    if (!insert(result, day))
        return;
    struct state state = state_open(&file, STATE_UPDATE);
    for (int i = 0; i < best.count; i++)
        buffer_format(&state.out, "%d %d %" PRId64 " %s\n", best.day, best.list[i].turns,
                      best.list[i].time, best.list[i].name);
    if (!state_close(&state, STATE_REPLACE, NULL))
        log_line("the daily results would not outlast a restart: %s", state.fault.text);
}

void results_list(struct lobby *lobby, int day)
{
    lobby->result_count = best.day == day ? best.count : 0;
    memcpy(lobby->results, best.list, sizeof best.list);
}
