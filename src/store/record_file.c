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

struct records_visit {
    struct scores *scores;
    struct record *record; /* that lines belong to; none after one that may have begun another */
    const struct finished_game *game; /* to be entered, or NULL */
    bool has_game;
    struct buffer entered; /* the lines of other games whose saves are still there */
    struct standing standing;
};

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

static bool read_ladder(const char *line, struct records_visit *visit)
{
    struct best_game game;
    if (!read_game(line, &game) || game.turns * (int64_t)visit->record->rules.set_size > MAX_CARDS)
        return false;
    struct ladder_record *ladder = scores_find_ladder(visit->scores, &visit->record->rules);
    ladder->rules.sets = game.turns;
    ladder->game = game;
    return true;
}

static bool read_entered(const char *id, struct records_visit *visit)
{
    if (visit->game && strcmp(id, visit->game->id) == 0)
        visit->has_game = true;
    else if (visit->game && save_exists(id))
        buffer_format(&visit->entered, "entered %s\n", id);
    return true;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): other readers of lines change them */
static bool read_line(void *data, char *text)
{
    struct records_visit *visit = data;
    const char *line = text;
    struct rules rules;
    if (scan_word(&line, "entered"))
        return read_entered(line, visit);
    if (scan_word(&line, "best"))
        return visit->record && read_best(line, visit->record);
    if (scan_word(&line, "ladder"))
        return visit->record && read_ladder(line, visit);
    if (scan_word(&line, "versus"))
        return visit->record && read_versus(line, visit->record);
    visit->record = notation_read_rules(line, &rules) ? scores_add(visit->scores, &rules) : NULL;
    return visit->record != NULL;
}

static void write_record(struct buffer *out, const struct record *record)
{
    notation_write_rules(out, &record->rules);
    for (int rank = 0; rank < record->best_count; rank++)
        write_game(out, "best", &record->best[rank]);
    for (enum level level = LEVEL_EASY; level < LEVEL_COUNT; level++) {
        const int *results = record->versus[level];
        if (record_games_against(record, level) > 0)
            buffer_format(out, "versus %s %d %d %d\n", level_names[level], results[RESULT_WIN],
                          results[RESULT_DRAW], results[RESULT_LOSS]);
    }
}

static enum state_change enter(void *data, struct buffer *lines)
{
    struct records_visit *visit = data;
    const struct scores *scores = visit->scores;
    bool counts = visit->game->fresh && !visit->has_game;

    visit->standing = scores_enter(visit->scores, visit->game, counts);
    for (size_t i = 0; i < scores->count; i++)
        if (!record_is_empty(&scores->records[i]))
            write_record(lines, &scores->records[i]);
    for (size_t i = 0; i < scores->ladder_count; i++) {
        struct ladder_record ladder = scores->ladders[i];
        ladder.game.turns = ladder.rules.sets;
        if (ladder.rules.sets > 0) {
            notation_write_rules(lines, &ladder.rules);
            write_game(lines, "ladder", &ladder.game);
        }
    }
    buffer_format(lines, "%sentered %s\n", visit->entered.bytes ? visit->entered.bytes : "",
                  visit->game->id);
    return counts ? STATE_REPLACE : STATE_UNCHANGED;
}

bool record_file_load(struct scores *scores, struct fault *fault)
{
    struct state_reader reader = {.read_line = read_line,
                                  .data = &(struct records_visit){.scores = scores}};
    bool loaded = state_file_read(&file, &reader, fault);
    scores->damaged_line = reader.damaged_line;
    return loaded;
}

bool record_file_enter(const struct finished_game *game, struct standing *standing,
                       struct fault *fault)
{
    struct scores scores = {0};
    struct records_visit visit = {.scores = &scores, .game = game};
    bool done = state_file_update(
        &file, &(struct state_reader){.read_line = read_line, .data = &visit}, enter, fault);
    *standing = visit.standing;
    buffer_free(&visit.entered);
    scores_free(&scores);
    return done;
}
