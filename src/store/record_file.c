#include "concentration/store/record_file.h"

#include "concentration/base/alloc.h"
#include "concentration/base/files.h"
#include "concentration/base/scan.h"
#include "concentration/game/notation.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { RECORDS_VERSION = 1, MAX_RECORDS_MEBIBYTES = 16, MAX_COUNT = 500000000 };
static const char records_kind[] = "concentration-records";

static struct record *add_record(struct record_file *records, const struct rules *rules)
{
    records->items =
        alloc_grow(records->items, &records->room, records->count + 1, sizeof *records->items);
    records->items[records->count] = (struct record){.rules = *rules};
    return &records->items[records->count++];
}

static bool read_best(const char *line, struct record *record)
{
    if (record->best_count == BEST_GAMES)
        return false;

    struct best_game *game = &record->best[record->best_count];
    if (!scan_int(&line, 1, MAX_COUNT, &game->turns) || !scan_time(&line, &game->time) ||
        strspn(line, "0123456789-") != DATE_SIZE - 1)
        return false;
    text_copy(game->date, sizeof game->date, line);
    bool read = scan_word(&line, game->date) && scan_text(&line, MAX_NAME_LENGTH, game->name);
    record->best_count += read;
    return read;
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
static bool read_line(struct record_file *records, struct record **record, const char *line)
{
    struct rules rules;
    if (!line[strspn(line, " \t")])
        return true;
    if (scan_word(&line, "best"))
        return *record && read_best(line, *record);
    if (scan_word(&line, "versus"))
        return *record && read_versus(line, *record);
    *record = notation_read_rules(line, &rules) ? add_record(records, &rules) : NULL;
    return *record != NULL;
}

bool record_file_parse(struct record_file *records, struct buffer *text, const char *path,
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
        if (!read_line(records, &record, line) && records->damaged_line == 0)
            records->damaged_line = number;
    }
    return true;
}

void record_file_format(const struct record_file *records, struct buffer *out)
{
    buffer_format(out, "%s %d\n", records_kind, RECORDS_VERSION);
    for (size_t i = 0; i < records->count; i++) {
        const struct record *record = &records->items[i];
        notation_write_rules(out, &record->rules);
        for (const struct best_game *game = record->best; game < record->best + record->best_count;
             game++)
            buffer_format(out, "best %d %" PRId64 " %s %s\n", game->turns, game->time, game->date,
                          game->name);
        for (enum level level = LEVEL_EASY; level < LEVEL_COUNT; level++) {
            const int *results = record->versus[level];
            if (record_games_against(record, level) > 0)
                buffer_format(out, "versus %s %d %d %d\n", level_names[level], results[RESULT_WIN],
                              results[RESULT_DRAW], results[RESULT_LOSS]);
        }
    }
}

bool record_file_load(struct record_file *records, struct fault *fault)
{
    struct path path;
    struct buffer text = {0};
    bool loaded = files_state_path("records", &path, fault) &&
                  files_load_state("records", MAX_RECORDS_MEBIBYTES, &text, fault) &&
                  record_file_parse(records, &text, path.text, fault);
    buffer_free(&text);
    return loaded;
}

void record_file_free(struct record_file *records)
{
    free(records->items);
    *records = (struct record_file){0};
}

/* By a second name, so that the records are never without a file. */
static bool set_aside(const struct record_file *records, struct fault *fault)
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
                              records->damaged_line, aside.text);
        if (errno != EEXIST)
            return files_fail(aside.text, fault);
    }
}

static bool replace_file(const struct record_file *records, struct fault *fault)
{
    struct buffer text = {0};
    record_file_format(records, &text);
    bool replaced = (records->damaged_line == 0 || set_aside(records, fault)) &&
                    files_replace_state("records", &text, true, fault);
    buffer_free(&text);
    return replaced;
}

static struct record *find_or_add(struct record_file *records, const struct rules *rules)
{
    for (size_t i = 0; i < records->count; i++)
        if (record_has_rules(&records->items[i], rules))
            return &records->items[i];
    return add_record(records, rules);
}

static bool update(const struct view *view, struct standing *standing, struct fault *fault)
{
    struct record_file records = {0};
    bool done = record_file_load(&records, fault);

    if (done) {
        struct record *record = find_or_add(&records, &view->setup.rules);
        if (standing->counted) {
            char date[DATE_SIZE] = "";
            struct tm parts;
            strftime(date, sizeof date, "%Y-%m-%d", localtime_r(&(time_t){time(NULL)}, &parts));
            standing->rank = record_enter(record, view, date);
            done = replace_file(&records, fault);
        }
        standing->record = *record;
    }
    record_file_free(&records);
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
