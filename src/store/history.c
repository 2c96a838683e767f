#include "concentration/store/history.h"

#include "concentration/base/alloc.h"
#include "concentration/base/index.h"
#include "concentration/base/scan.h"
#include "concentration/base/system.h"
#include "concentration/game/notation.h"
#include "concentration/store/daily.h"
#include "concentration/store/record_file.h"
#include "concentration/store/state_file.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_COUNT = 100000000 };

static const struct state_file file = {
    .name = "history", .version = 1, .most_mebibytes = 256, .is_log = true, .durable = true};
static const char *const freshness[] = {"known", "fresh"};

struct addition {
    const struct finished_game *game;
    struct phrase mark; /* by which its line is known */
    bool is_there;
};

static bool look_for_game(void *data, char *line)
{
    struct addition *addition = data;
    addition->is_there |= strstr(line, addition->mark.text) != NULL;
    return true;
}

static enum state_change add_line(void *data, struct buffer *line)
{
    const struct addition *addition = data;
    const struct finished_game *game = addition->game;
    const struct view *view = game->view;
    const struct setup *setup = &view->setup;

    buffer_format(line, "%s %" PRId64 " %d %d %s%s", text_of_day(game->day).text,
                  view_time(view, 0), view->game.turns, (int)(10 * game->par + 0.5),
                  freshness[game->fresh], addition->mark.text);
    for (int seat = 0; seat < setup->seats; seat++)
        buffer_format(line, "%s %d %d %s\t", level_names[setup->levels[seat]],
                      view->game.scores[seat], view->remarks[seat][REMARK_SLIP],
                      setup_is_named(setup, seat) ? setup->names[seat] : "");
    notation_write_rules(line, &setup->rules);
    return addition->is_there ? STATE_UNCHANGED : STATE_APPEND;
}

bool history_add(const struct finished_game *game, bool may_be_there, struct fault *fault)
{
    struct addition addition = {game, phrase_format(" %s\t", game->id), false};
    struct state_reader reader = {.read_line = may_be_there ? look_for_game : NULL,
                                  .data = &addition};
    return state_file_update(&file, &reader, add_line, fault);
}

struct game_line {
    int turns, par_tenths, fresh;
    int seats, people;
    int scores[MAX_SEATS];
    struct {
        int seat, slips;
        const char *name;
    } person[MAX_SEATS];
    const char *rules;
};

static bool read_line(char *text, struct game_line *game)
{
    const char *field = strchr(text, ' ');
    char *end = strchr(text, '\t');
    *game = (struct game_line){0};
    if (!end || !field || field > end)
        return false;
    *end = '\0';
    if (!scan_word(&field, "") || !scan_time(&field, &(millis){0}) ||
        !scan_int(&field, 1, MAX_COUNT, &game->turns) ||
        !scan_int(&field, 0, MAX_COUNT, &game->par_tenths) ||
        !scan_choice(&field, freshness, LENGTH(freshness), &game->fresh))
        return false;

    for (field = end + 1; strncmp(field, "rules ", 6) != 0; field = end + 1, game->seats++) {
        int level = 0;
        if (game->seats == MAX_SEATS || !(end = strchr(end + 1, '\t')))
            return false;
        *end = '\0';
        if (!scan_choice(&field, level_names, LEVEL_COUNT, &level) ||
            !scan_int(&field, 0, MAX_SETS, &game->scores[game->seats]) ||
            !scan_int(&field, 0, MAX_COUNT, &game->person[game->people].slips))
            return false;
        game->person[game->people].name = field;
        game->person[game->people].seat = game->seats;
        game->people += level == LEVEL_PERSON;
    }
    game->rules = field;
    return true;
}

struct curve_point {
    int trend;
    bool of_par;
    float value;
};

struct history_reader {
    struct scores *scores;
    struct index records, trends, rivalries;
    struct curve_point *points;
    size_t count, room;
};

static int find_record(struct history_reader *reader, const char *line)
{
    uint64_t hash = index_hash(line, strlen(line));
    int found = index_find(&reader->records, hash);
    if (found != NOT_FOUND)
        return found;
    struct rules rules;
    if (!notation_read_rules(line, &rules))
        return NOT_FOUND;
    scores_add(reader->scores, &rules);
    return index_add(&reader->records, hash, (int)reader->scores->count - 1);
}

static struct curve *curve_of(const struct scores *scores, struct curve_point point)
{
    struct trend *trend = &scores->trends[point.trend];
    return point.of_par ? &trend->over_par : &trend->slips;
}

static void add_point(struct history_reader *reader, struct curve_point point)
{
    reader->points = alloc_grow(reader->points, &reader->room, reader->count + 1, sizeof point);
    reader->points[reader->count++] = point;
    curve_of(reader->scores, point)->games++;
}

static void add_person(struct history_reader *reader, const struct game_line *game, int person,
                       int record)
{
    struct scores *scores = reader->scores;
    const char *name = game->person[person].name;
    int own = game->person[person].seat;
    int best_other = -1;
    bool alone = game->seats == 1;
    /* Among several people, one without a name could be anybody. */
    if (!*name && game->people > 1)
        return;
    struct phrase key = text_to_lower(name);
    uint64_t hash = index_hash(key.text, strlen(key.text)) + 2 * (uint64_t)record + alone;
    int found = index_add(&reader->trends, hash, (int)scores->trend_count);
    if (found == (int)scores->trend_count) {
        scores->trends = alloc_grow(scores->trends, &scores->trend_room, ++scores->trend_count,
                                    sizeof *scores->trends);
        scores->trends[found] =
            (struct trend){.rules = scores->records[record].rules, .alone = alone};
        text_clean(scores->trends[found].name, NAME_SIZE, name);
    }
    for (int seat = 0; seat < game->seats; seat++)
        if (seat != own)
            best_other = larger(best_other, game->scores[seat]);
    scores->trends[found].results[game_compare_scores(game->scores[own], best_other)]++;
    if (game->fresh)
        add_point(reader, (struct curve_point){found, false, (float)game->person[person].slips});
    if (game->fresh && alone)
        add_point(reader, (struct curve_point){found, true,
                                               (float)game->turns - (float)game->par_tenths / 10});
}

static void add_meeting(struct history_reader *reader, const struct game_line *game, int one,
                        int other)
{
    struct scores *scores = reader->scores;
    const char *names[] = {game->person[one].name, game->person[other].name};
    if (one == other || !*names[0] || !*names[1])
        return;
    /* "bob" is Bob. */
    struct phrase keys[] = {text_to_lower(names[0]), text_to_lower(names[1])};
    if (strcmp(keys[0].text, keys[1].text) >= 0)
        return;
    uint64_t hash = index_hash(keys[0].text, strlen(keys[0].text)) +
                    3 * index_hash(keys[1].text, strlen(keys[1].text));
    int found = index_add(&reader->rivalries, hash, (int)scores->rivalry_count);
    if (found == (int)scores->rivalry_count) {
        scores->rivalries = alloc_grow(scores->rivalries, &scores->rivalry_room,
                                       ++scores->rivalry_count, sizeof *scores->rivalries);
        scores->rivalries[found] = (struct rivalry){0};
        for (int side = 0; side < 2; side++)
            text_clean(scores->rivalries[found].names[side], NAME_SIZE, names[side]);
    }
    enum result result = game_compare_scores(game->scores[game->person[one].seat],
                                             game->scores[game->person[other].seat]);
    scores->rivalries[found].results[result]++;
}

static void add_game(struct history_reader *reader, const struct game_line *game)
{
    int record = game->people > 0 ? find_record(reader, game->rules) : NOT_FOUND;
    if (record == NOT_FOUND)
        return;
    reader->scores->records[record].games++;
    for (int person = 0; person < game->people; person++)
        add_person(reader, game, person, record);
    for (int pair = 0; pair < game->people * game->people; pair++)
        add_meeting(reader, game, pair / game->people, pair % game->people);
}

static void draw_curves(const struct history_reader *reader)
{
    int *drawn = alloc_array(reader->scores->trend_count, 2 * sizeof *drawn);
    for (size_t i = 0; i < reader->count; i++) {
        struct curve_point point = reader->points[i];
        struct curve *curve = curve_of(reader->scores, point);
        int runs = smaller(curve->games, CURVE_POINTS);
        int game = drawn[2 * point.trend + point.of_par]++;
        int run = game * runs / curve->games;
        bool later = game >= curve->games / 2;
        int length =
            divide_up((run + 1) * curve->games, runs) - divide_up(run * curve->games, runs);
        curve->points[run] += point.value / (float)length;
        length = (curve->games + later) / 2;
        curve->halves[later] += point.value / (float)length;
    }
    free(drawn);
}

static bool take_game(void *reader, char *line)
{
    struct game_line game;
    bool read = read_line(line, &game);
    if (read)
        add_game(reader, &game);
    return read;
}

static bool read_history(struct scores *scores, struct fault *fault)
{
    struct history_reader reader = {.scores = scores};
    struct buffer rules = {0};
    for (size_t i = 0; i < scores->count; i++, rules.length = 0) {
        notation_write_rules(&rules, &scores->records[i].rules);
        index_add(&reader.records, index_hash(rules.bytes, rules.length - 1), (int)i);
    }
    bool read = state_file_read(
        &file, &(struct state_reader){.read_line = take_game, .data = &reader}, fault);
    draw_curves(&reader);
    buffer_free(&rules);
    free(reader.points);
    index_free(&reader.records);
    index_free(&reader.trends);
    index_free(&reader.rivalries);
    return read;
}

static int compare_rules(const struct rules *one, const struct rules *other)
{
    int order = strcmp(one->deck, other->deck);
    if (order == 0)
        order = one->match != other->match ? (int)one->match - (int)other->match
                                           : one->set_size - other->set_size;
    return order != 0 ? order : one->sets - other->sets;
}

static int by_rules(const void *a, const void *b)
{
    return compare_rules(&((const struct record *)a)->rules, &((const struct record *)b)->rules);
}

static int by_person(const void *a, const void *b)
{
    const struct trend *one = a;
    const struct trend *other = b;
    int order = strcmp(text_to_lower(one->name).text, text_to_lower(other->name).text);
    if (order == 0)
        order = compare_rules(&one->rules, &other->rules);
    return order != 0 ? order : other->alone - one->alone;
}

bool history_load_scores(struct scores *scores, struct fault *fault)
{
    bool loaded = record_file_load(scores, fault) && read_history(scores, fault);
    size_t all = scores->count;
    scores->count = 0;
    for (size_t i = 0; i < all; i++)
        if (!record_is_empty(&scores->records[i]))
            scores->records[scores->count++] = scores->records[i];
    if (scores->count > 0)
        qsort(scores->records, scores->count, sizeof *scores->records, by_rules);
    if (scores->trend_count > 0)
        qsort(scores->trends, scores->trend_count, sizeof *scores->trends, by_person);
    scores->streak = daily_streak(system_today());
    return loaded;
}
