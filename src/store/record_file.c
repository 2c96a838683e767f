#include "concentration/store/record_file.h"

#include "concentration/base/scan.h"
#include "concentration/game/notation.h"
#include "concentration/store/save.h"
#include "concentration/store/state_file.h"

#include <inttypes.h>
#include <string.h>

enum { MAX_COUNT = 500000000 };

static const struct state_file file = {
    .name = "records", .version = 3, .most_mebibytes = 16, .durable = true};

static bool read_game(const char *line, struct best_game *out)
{
    struct best_game game = {0};
    if (!scan_int(&line, 1, MAX_COUNT, &game.turns) || !scan_time(&line, &game.time) ||
        strspn(line, "0123456789-") != DATE_SIZE - 1)
        return false;
    text_copy(game.date, sizeof game.date, line);
    if (!scan_word(&line, game.date) || !scan_text(&line, MAX_NAME_LENGTH, game.name))
        return false;
    *out = game;
    return true;
}

static bool read_best(const char *line, struct record *record)
{
    bool read =
        record->best_count < BEST_GAMES && read_game(line, &record->best[record->best_count]);
    record->best_count += read;
    return read;
}

static void write_game(struct buffer *out, const char *word, const struct best_game *game)
{
    buffer_format(out, "%s %d %" PRId64 " %s %s\n", word, game->turns, game->time, game->date,
                  game->name);
}

static bool read_versus(const char *line, struct record *record)
{
    int level = 0;
    int results[RESULT_COUNT];
    if (!scan_choice(&line, level_names, LEVEL_COUNT, &level))
        return false;
    for (int result = 0; result < RESULT_COUNT; result++)
        if (!scan_int(&line, 0, MAX_COUNT, &results[result]))
            return false;
    memcpy(record->versus[level], results, sizeof results);
    return !line[strspn(line, " ")];
}

static bool read_ladder(const char *line, struct scores *scores, struct rules rules)
{
    struct best_game game;

    if (!read_game(line, &game) || game.turns * (int64_t)rules.set_size > MAX_CARDS)
        return false;
    rules.sets = LADDER_SETS;
    scores_find(scores, &rules)->ladder = game;
    return true;
}

/* `*current` is the record that lines belong to: none after one that may have begun another. */
static bool read_line(const char *line, struct scores *scores, int *current)
{
    struct record *record = *current < 0 ? NULL : &scores->records[*current];
    struct rules rules;

    if (scan_word(&line, "best"))
        return record && read_best(line, record);
    if (scan_word(&line, "ladder"))
        return record && read_ladder(line, scores, record->rules);
    if (scan_word(&line, "versus"))
        return record && read_versus(line, record);
    *current = notation_read_rules(line, &rules) ? scores->count : -1;
    return *current >= 0 && scores_add(scores, &rules);
}

/* Returns whether the game `id` has been entered. Others whose saves are still there go to `out`.
 * `id` is NULL if the file is only being read. */
static bool read_file(struct state *state, struct scores *scores, const char *id)
{
    bool has_game = false;
    int current = -1;

    for (const char *line = NULL; (line = state_next(state));) {
        if (!scan_word(&line, "entered")) {
            if (!read_line(line, scores, &current))
                state_reject(state);
        } else if (id && strcmp(line, id) == 0) {
            has_game = true;
        } else if (id && save_exists(line)) {
            buffer_format(&state->out, "entered %s\n", line);
        }
    }
    return has_game;
}

static void write_record(struct buffer *out, struct record record)
{
    record.rules.sets = larger(record.rules.sets, record.ladder.turns);
    notation_write_rules(out, &record.rules);
    if (record.ladder.turns > 0)
        write_game(out, "ladder", &record.ladder);
    for (int rank = 0; rank < record.best_count; rank++)
        write_game(out, "best", &record.best[rank]);
    for (enum level level = LEVEL_EASY; level < LEVEL_COUNT; level++) {
        const int *results = record.versus[level];
        if (record_games_against(&record, level) > 0)
            buffer_format(out, "versus %s %d %d %d\n", level_names[level], results[RESULT_WIN],
                          results[RESULT_DRAW], results[RESULT_LOSS]);
    }
}

bool record_file_load(struct scores *scores, struct fault *fault)
{
    struct state state = state_open(&file, STATE_READ);

    read_file(&state, scores, NULL);
    scores->damaged_line = state.damaged_line;
    return state_close(&state, STATE_UNCHANGED, fault);
}

bool record_file_enter(const struct finished_game *game, struct standing *standing,
                       struct fault *fault)
{
    struct state state = state_open(&file, STATE_UPDATE);
    struct scores scores = {0};
    bool counts = !read_file(&state, &scores, game->id) && game->fresh;

    *standing = scores_enter(&scores, game, counts);
    buffer_format(&state.out, "entered %s\n", game->id);
    for (int i = 0; i < scores.count; i++)
        if (!record_is_empty(&scores.records[i]))
            write_record(&state.out, scores.records[i]);
    scores_free(&scores);
    return state_close(&state, counts ? STATE_REPLACE : STATE_UNCHANGED, fault);
}
