#include "concentration/store/daily.h"

#include "concentration/base/files.h"
#include "concentration/base/scan.h"

#include <inttypes.h>
#include <unistd.h>

enum { MAX_COUNT = 100000000 };

static const char leaf[] = "daily";
static const char kind[] = "concentration-daily";

struct state {
    int tried; /* the latest day */
    struct daily latest;
};

uint64_t daily_seed(int day)
{
    return rng_scramble((uint64_t)day) % SHORT_SEEDS;
}

static bool load(struct state *state, struct fault *fault)
{
    struct buffer text = {0};
    struct daily daily = {0};
    bool loaded = files_load_state(leaf, 1, &text, fault) &&
                  files_check_not_newer(text.bytes, kind, 1, leaf, fault);
    char *rest = text.bytes;

    *state = (struct state){0};
    for (const char *line = NULL; loaded && (line = scan_line(&rest));) {
        if (scan_word(&line, "tried"))
            scan_int(&line, 0, LAST_DAY, &state->tried);
        else if (scan_word(&line, "finished") && scan_int(&line, 1, LAST_DAY, &daily.day) &&
                 scan_int(&line, 1, LAST_DAY, &daily.streak) &&
                 scan_int(&line, 1, MAX_COUNT, &daily.turns) &&
                 scan_int(&line, 0, MAX_COUNT, &daily.slips) && scan_time(&line, &daily.time)) {
            text_copy(daily.marks, sizeof daily.marks, line);
            state->latest = daily;
        }
    }
    buffer_free(&text);
    return loaded;
}

static bool store(const struct state *state, bool durable, struct fault *fault)
{
    const struct daily *daily = &state->latest;
    struct buffer text = {0};
    buffer_format(&text, "%s 1\ntried %d\n", kind, state->tried);
    if (daily->day > 0)
        buffer_format(&text, "finished %d %d %d %d %" PRId64 " %s\n", daily->day, daily->streak,
                      daily->turns, daily->slips, daily->time, daily->marks);
    bool stored = files_replace_state(leaf, &text, durable, fault);
    buffer_free(&text);
    return stored;
}

struct daily daily_latest(void)
{
    struct state state;
    load(&state, &(struct fault){0});
    return state.latest;
}

bool daily_was_tried(int day)
{
    struct state state;
    load(&state, &(struct fault){0});
    return state.tried >= day;
}

bool daily_claim(int day)
{
    struct fault unused;
    struct state state;
    int lock = files_lock_state(leaf, &unused);
    bool loaded = load(&state, &unused);
    bool first = state.tried < day;
    state.tried = day;
    if (first && loaded)
        store(&state, false, &unused);
    if (lock >= 0)
        close(lock);
    return first;
}

struct daily daily_result(const struct view *view, const struct daily *before)
{
    struct daily daily = {
        .day = view->setup.day,
        .streak = before->day + 1 == view->setup.day ? before->streak + 1 : 1,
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

bool daily_keep(const struct daily *daily, struct fault *fault)
{
    struct state state;
    int lock = files_lock_state(leaf, fault);
    if (lock < 0)
        return false;
    bool kept = load(&state, fault);
    if (kept && daily->day > state.latest.day)
        kept = store(&(struct state){larger(state.tried, daily->day), *daily}, true, fault);
    close(lock);
    return kept;
}
