#include "concentration/store/record_file.h"

#include "concentration/base/alloc.h"
#include "concentration/base/files.h"
#include "concentration/base/scan.h"
#include "concentration/game/notation.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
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
        int version = 0;
        if (scan_word(&line, records_kind) && scan_int(&line, 1, INT_MAX, &version) &&
            version > RECORDS_VERSION)
            return fault_set(fault, _("%s needs a newer concentration; it is left as it is"), path);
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

    if (!files_state_path("records", &path, fault))
        return false;
    int fd = open(path.text, O_RDONLY);
    if (fd < 0)
        return errno == ENOENT || files_fail(path.text, fault);

    bool loaded = files_read(fd, path.text, MAX_RECORDS_MEBIBYTES, &text, fault) &&
                  record_file_parse(records, &text, path.text, fault);
    close(fd);
    buffer_free(&text);
    return loaded;
}

void record_file_free(struct record_file *records)
{
    free(records->items);
    *records = (struct record_file){0};
}

static bool set_aside(const struct record_file *records, const struct path *path,
                      struct fault *fault)
{
    struct path aside;
    int number = 0;
    do {
        aside = *path;
        text_append(aside.text, sizeof aside.text, ".damaged-%d", ++number);
    } while (access(aside.text, F_OK) == 0);
    fault_set(fault,
              _("The records were damaged at line %d. What could be read is kept, and the old file "
                "is now %s."),
              records->damaged_line, aside.text);
    return rename(path->text, aside.text) == 0;
}

static bool replace_file(const struct record_file *records, struct fault *fault)
{
    struct path draft;
    struct path path;
    struct buffer text = {0};

    if (!files_state_path("records.new", &draft, fault) ||
        !files_state_path("records", &path, fault))
        return false;
    int fd = open(draft.text, O_WRONLY | O_CREAT | O_TRUNC, S_IRUSR | S_IWUSR);
    if (fd < 0)
        return files_fail(draft.text, fault);

    record_file_format(records, &text);
    bool replaced = files_write(fd, &text, 0) && fsync(fd) == 0 &&
                    (records->damaged_line == 0 || set_aside(records, &path, fault)) &&
                    rename(draft.text, path.text) == 0;
    if (replaced) {
        files_sync_folder(&path);
    } else {
        files_fail(path.text, fault);
        unlink(draft.text);
    }
    close(fd);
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
    struct path path;

    *standing = (struct standing){.rank = NO_RANK, .counted = counts};
    /* The lock has a file of its own, because the records file is replaced. */
    if (!files_state_path("records.lock", &path, fault) || !files_make_folders(&path, fault))
        return false;
    int lock = open(path.text, O_RDWR | O_CREAT, S_IRUSR | S_IWUSR);
    if (lock < 0)
        return files_fail(path.text, fault);

    bool done =
        files_lock(lock, true) ? update(view, standing, fault) : files_fail(path.text, fault);
    close(lock);
    return done;
}
