#include "concentration/store/record_file.h"

#include "concentration/base/files.h"
#include "concentration/base/scan.h"
#include "concentration/base/system.h"
#include "concentration/game/notation.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { RECORDS_VERSION = 2, MAX_RECORDS_MEBIBYTES = 16, MAX_COUNT = 500000000 };
static const char records_kind[] = "concentration-records";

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

/* `*record` is the one that the line belongs to: none after a line that may have begun another. */
static bool read_line(struct scores *scores, struct record **record, const char *line)
{
    struct rules rules;
    if (!line[strspn(line, " \t")])
        return true;
    if (scan_word(&line, "best"))
        return *record && read_best(line, *record);
    if (scan_word(&line, "ladder"))
        return *record && read_game(line, &(*record)->ladder);
    if (scan_word(&line, "versus"))
        return *record && read_versus(line, *record);
    *record = notation_read_rules(line, &rules) ? scores_add(scores, &rules) : NULL;
    return *record != NULL;
}

bool record_file_parse(struct scores *scores, struct buffer *text, const char *path,
                       struct fault *fault)
{
    struct record *record = NULL;
    buffer_add(text, "\n", 1);
    for (size_t i = 0; i < text->length; i++)
        if (!text->bytes[i])
            text->bytes[i] = '\1';
    char *rest = text->bytes + text_byte_order_mark(text->bytes);
    const char *line = NULL;
    for (int number = 1; (line = scan_line(&rest)); number++) {
        if (!files_check_not_newer(line, records_kind, RECORDS_VERSION, path, fault))
            return false;
        if (scan_word(&line, records_kind))
            scan_int(&line, 1, RECORDS_VERSION, &(int){0});
        if (!read_line(scores, &record, line) && scores->damaged_line == 0)
            scores->damaged_line = number;
    }
    return true;
}

void record_file_format(const struct scores *scores, struct buffer *out)
{
    buffer_format(out, "%s %d\n", records_kind, RECORDS_VERSION);
    for (size_t i = 0; i < scores->count; i++) {
        const struct record *record = &scores->records[i];
        notation_write_rules(out, &record->rules);
        for (const struct best_game *game = record->best; game < record->best + record->best_count;
             game++)
            write_game(out, "best", game);
        if (record->ladder.turns > 0)
            write_game(out, "ladder", &record->ladder);
        for (enum level level = LEVEL_EASY; level < LEVEL_COUNT; level++) {
            const int *results = record->versus[level];
            if (record_games_against(record, level) > 0)
                buffer_format(out, "versus %s %d %d %d\n", level_names[level], results[RESULT_WIN],
                              results[RESULT_DRAW], results[RESULT_LOSS]);
        }
    }
}

bool record_file_load(struct scores *scores, struct fault *fault)
{
    struct path path;
    struct buffer text = {0};
    bool loaded = files_state_path("records", &path, fault) &&
                  files_load_state("records", MAX_RECORDS_MEBIBYTES, &text, fault) &&
                  record_file_parse(scores, &text, path.text, fault);
    buffer_free(&text);
    return loaded;
}

/* By a second name, so that the records are never without a file. */
static bool set_aside(const struct scores *scores, struct fault *fault)
{
    struct path path;
    if (!files_state_path("records", &path, fault))
        return false;
    for (int number = 1;; number++) {
        struct path aside = path;
        text_append(aside.text, sizeof aside.text, ".damaged-%d", number);
        if (link(path.text, aside.text) == 0)
            return !fault_set(fault,
                              _("The records were damaged at line %d. What could be read is kept, "
                                "and the old file is now %s."),
                              scores->damaged_line, aside.text);
        if (errno != EEXIST)
            return files_fail(aside.text, fault);
    }
}

static bool replace_file(const struct scores *scores, struct fault *fault)
{
    struct buffer text = {0};
    record_file_format(scores, &text);
    bool replaced = (scores->damaged_line == 0 || set_aside(scores, fault)) &&
                    files_replace_state("records", &text, true, fault);
    buffer_free(&text);
    return replaced;
}

static bool update(const struct view *view, struct standing *standing, struct fault *fault)
{
    struct scores scores = {0};
    bool done = record_file_load(&scores, fault);

    if (done) {
        struct rules rules = record_rules(&view->setup);
        struct record *record = scores_find(&scores, &rules);
        if (standing->counted) {
            standing->rank = record_enter(record, view, text_of_day(system_today()).text);
            done = replace_file(&scores, fault);
        }
        standing->record = *record;
    }
    scores_free(&scores);
    return done;
}

bool record_file_enter(const struct view *view, bool counts, struct standing *standing,
                       struct fault *fault)
{
    int lock = files_lock_state("records", fault);
    *standing = (struct standing){.rank = NO_RANK, .counted = counts};
    if (lock < 0)
        return false;
    bool done = update(view, standing, fault);
    close(lock);
    return done;
}
