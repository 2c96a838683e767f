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

/* The whole file, read with one day in mind. */
struct calendar {
    uint8_t *stages; /* an enum daily_stage for every day; only the pages in use cost memory */
    struct buffer lines;
    struct daily result; /* its day is the one in mind */
    enum daily_stage wanted;
};

uint64_t daily_seed(int day)
{
    return rng_scramble((uint64_t)day) % SHORT_SEEDS;
}

static bool read_line(void *data, char *text)
{
    struct calendar *calendar = data;
    const char *line = text;
    struct daily daily = {0};
    int word = 0;
    int run = 1;

    if (!scan_choice(&line, stage_words, LENGTH(stage_words), &word) ||
        !scan_int(&line, 0, LAST_DAY, &daily.day))
        return false;
    int stage = DAILY_BEGUN + word;
    if (stage == DAILY_FINISHED) {
        if (!scan_int(&line, 1, LONGEST_RUN, &run) ||
            !scan_int(&line, 1, MAX_COUNT, &daily.turns) ||
            !scan_int(&line, 0, MAX_COUNT, &daily.slips) || !scan_time(&line, &daily.time) ||
            line[strspn(line, "+-x")])
            return false;
        text_copy(daily.marks, sizeof daily.marks, line);
        if (daily.day == calendar->result.day && calendar->wanted == DAILY_UNTRIED)
            calendar->result = daily;
    }
    for (int day = larger(daily.day - run + 1, 0); day <= daily.day; day++)
        calendar->stages[day] = (uint8_t)larger(calendar->stages[day], stage);
    buffer_format(&calendar->lines, "%s\n", text);
    return true;
}

static enum state_change add_line(void *data, struct buffer *lines)
{
    const struct calendar *calendar = data;
    const struct daily *daily = &calendar->result;
    enum daily_stage stage = calendar->stages[daily->day];

    if (stage >= calendar->wanted || stage == DAILY_SHOWN)
        return STATE_UNCHANGED;
    buffer_format(lines, "%s%s %d", calendar->lines.bytes ? calendar->lines.bytes : "",
                  stage_words[calendar->wanted - DAILY_BEGUN], daily->day);
    if (calendar->wanted == DAILY_FINISHED)
        buffer_format(lines, " 1 %d %d %" PRId64 " %s", daily->turns, daily->slips, daily->time,
                      daily->marks);
    buffer_format(lines, "\n");
    return STATE_REPLACE;
}

/* Reads the file, and moves the day on to the stage that is wanted, if one is. The caller frees
 * `stages`, which are as they were before. */
static bool visit(struct calendar *calendar, struct fault *fault)
{
    struct state_reader reader = {.read_line = read_line, .data = calendar};
    calendar->stages = alloc_array(LAST_DAY + 2, 1);
    bool done = calendar->wanted == DAILY_UNTRIED
                    ? state_file_read(&file, &reader, fault)
                    : state_file_update(&file, &reader, add_line, fault);
    buffer_free(&calendar->lines);
    return done;
}

static enum daily_stage stage_before(struct calendar *calendar)
{
    visit(calendar, &(struct fault){0});
    enum daily_stage stage = calendar->stages[calendar->result.day];
    free(calendar->stages);
    return stage;
}

enum daily_stage daily_look_up(int day, struct daily *result)
{
    struct calendar calendar = {.result.day = day};
    enum daily_stage stage = stage_before(&calendar);
    if (calendar.result.turns > 0)
        *result = calendar.result;
    return stage;
}

enum daily_stage daily_advance(int day, enum daily_stage stage)
{
    return stage_before(&(struct calendar){.result.day = day, .wanted = stage});
}

int daily_streak(int today)
{
    struct calendar calendar = {0};
    visit(&calendar, &(struct fault){0});
    /* Tomorrow is finished for someone who has since flown west. */
    int first = today;
    int end = today;
    while (first > 0 && calendar.stages[first - 1] == DAILY_FINISHED)
        first--;
    while (calendar.stages[end] == DAILY_FINISHED)
        end++;
    free(calendar.stages);
    return end - first;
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
    struct calendar calendar = {.result = *result, .wanted = DAILY_FINISHED};
    bool kept = visit(&calendar, fault);
    free(calendar.stages);
    return kept;
}
