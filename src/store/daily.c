#include "concentration/store/daily.h"

#include "concentration/base/alloc.h"
#include "concentration/base/scan.h"
#include "concentration/store/state_file.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_COUNT = 100000000, LONGEST_RUN = 36500 };

static const struct state_file file = {
    .name = "daily", .version = 2, .most_mebibytes = 16, .durable = true};
static const char *const stage_words[] = {"tried", "shown", "finished"};

uint64_t daily_seed(int day)
{
    return rng_scramble((uint64_t)day) % SHORT_SEEDS;
}

/* `*run` is the days up to this one that the line stands for. DAILY_UNTRIED if it is damaged. */
static enum daily_stage read_line(const char *line, struct daily *daily, int *run)
{
    int word = 0;

    if (!scan_choice(&line, stage_words, LENGTH(stage_words), &word) ||
        !scan_int(&line, 0, LAST_DAY, &daily->day))
        return DAILY_UNTRIED;
    if (DAILY_BEGUN + word < DAILY_FINISHED)
        return (enum daily_stage)(DAILY_BEGUN + word);
    bool read = scan_int(&line, 1, LONGEST_RUN, run) &&
                scan_int(&line, 1, MAX_COUNT, &daily->turns) &&
                scan_int(&line, 0, MAX_COUNT, &daily->slips) && scan_time(&line, &daily->time) &&
                !line[strspn(line, "+-x")];
    text_copy(daily->marks, sizeof daily->marks, line);
    return read ? DAILY_FINISHED : DAILY_UNTRIED;
}

/* Copies the lines to `out`, and sums up one day. */
static struct daily read_file(struct state *state, int day)
{
    uint8_t *stages = alloc_array(LAST_DAY + 2, 1); /* only the pages in use cost memory */
    struct daily result = {0};

    for (const char *line = NULL; (line = state_next(state));) {
        struct daily daily = {0};
        int run = 1;
        enum daily_stage stage = read_line(line, &daily, &run);
        if (stage == DAILY_UNTRIED) {
            state_reject(state);
            continue;
        }
        for (int past = larger(daily.day - run + 1, 0); past <= daily.day; past++)
            stages[past] = (uint8_t)larger(stages[past], (int)stage);
        if (stage == DAILY_FINISHED && daily.day == day)
            result = daily;
        buffer_format(&state->out, "%s\n", line);
    }
    result.stage = stages[day];
    /* Tomorrow is finished for someone who has since flown west. */
    for (int later = day; stages[later] == DAILY_FINISHED; later++)
        result.streak++;
    while (day > 0 && stages[--day] == DAILY_FINISHED)
        result.streak++;
    free(stages);
    return result;
}

struct daily daily_look_up(int day)
{
    struct state state = state_open(&file, STATE_READ);
    struct daily result = read_file(&state, day);

    state_close(&state, STATE_UNCHANGED, NULL);
    return result;
}

enum daily_stage daily_advance(int day, enum daily_stage stage)
{
    struct state state = state_open(&file, STATE_UPDATE);
    enum daily_stage before = read_file(&state, day).stage;

    buffer_format(&state.out, "%s %d\n", stage_words[stage - DAILY_BEGUN], day);
    state_close(&state, before < stage ? STATE_REPLACE : STATE_UNCHANGED, NULL);
    return before;
}

struct daily daily_result(const struct view *view, int day)
{
    struct daily daily = {
        .day = day,
        .turns = view->game.turns,
        .slips = view->remarks[0][REMARK_SLIP],
        .time = view_time(view, 0),
    };
    for (const struct pick *pick = view->picks; pick < view->picks + view->pick_count; pick++)
        if (pick->outcome != OUTCOME_TURNED)
            text_append(daily.marks, sizeof daily.marks,
                        pick->outcome == OUTCOME_MATCHED ? "+"
                        : pick->remark == REMARK_SLIP    ? "x"
                                                         : "-");
    return daily;
}

bool daily_keep(const struct daily *result, struct fault *fault)
{
    struct state state = state_open(&file, STATE_UPDATE);
    bool counts = read_file(&state, result->day).stage < DAILY_SHOWN;

    buffer_format(&state.out, "finished %d 1 %d %d %" PRId64 " %s\n", result->day, result->turns,
                  result->slips, result->time, result->marks);
    return state_close(&state, counts ? STATE_REPLACE : STATE_UNCHANGED, fault);
}
