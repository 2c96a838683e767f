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

bool history_add(const struct finished_game *game, bool may_be_there, struct fault *fault)
{
    struct state state = state_open(&file, STATE_UPDATE);
    struct phrase mark = phrase_format(" %s\t", game->id);
    const struct view *view = game->view;
    const struct setup *setup = &view->setup;

    for (const char *line = NULL; may_be_there && (line = state_next(&state));)
        if (strstr(line, mark.text))
            return state_close(&state, STATE_UNCHANGED, fault);
    buffer_format(&state.out, "%s %" PRId64 " %d %d %s%s", text_of_day(game->day).text,
                  view_time(view, 0), view->game.turns, (int)(10 * game->par + 0.5),
                  freshness[game->fresh], mark.text);
    for (int seat = 0; seat < setup->seats; seat++)
        buffer_format(&state.out, "%s %d %d %s\t", level_names[setup->levels[seat]],
                      view->game.scores[seat], view->remarks[seat][REMARK_SLIP],
                      setup_is_named(setup, seat) ? setup->names[seat] : "");
    notation_write_rules(&state.out, &setup->rules);
    return state_close(&state, STATE_APPEND, fault);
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

struct history_reader {
    struct scores *scores;
    const struct rules *only;
    struct index records, trends, rivalries;
};

static bool is_wanted(const struct rules *only, const struct rules *rules)
{
    return !only || ((!only->sets || rules->sets == only->sets) &&
                     (!only->set_size || rules->set_size == only->set_size) &&
                     (only->match == MATCH_COUNT || rules->match == only->match) &&
                     (!*only->deck || strcmp(rules->deck, only->deck) == 0));
}

/* NULL if the line is damaged. Each different line is read only once. */
static struct record *find_record(struct history_reader *reader, const char *line)
{
    uint64_t hash = index_hash(line, strlen(line));
    int found = index_find(&reader->records, hash);
    struct rules rules;

    if (found == NOT_FOUND && notation_read_rules(line, &rules)) {
        found = index_add(&reader->records, hash, reader->scores->count);
        scores_add(reader->scores, &rules);
    }
    return found == NOT_FOUND ? NULL : &reader->scores->records[found];
}

/* Names are compared in lower case, so that "bob" is Bob. */
static uint64_t hash_key(struct phrase key)
{
    return index_hash(key.text, strlen(key.text));
}

static void add_point(struct curve *curve, float value)
{
    curve->values = alloc_extend(curve->values, curve->games, sizeof value);
    curve->values[curve->games++] = value;
}

static void add_person(struct history_reader *reader, const struct game_line *game, int person,
                       const struct record *record)
{
    struct scores *scores = reader->scores;
    const char *name = game->person[person].name;
    int own = game->person[person].seat;
    int best_other = -1;
    bool alone = game->seats == 1;
    uint64_t hash =
        hash_key(text_to_lower(name)) + 2 * (uint64_t)(record - scores->records) + alone;
    int found = index_add(&reader->trends, hash, scores->trend_count);

    if (found == scores->trend_count) {
        scores->trends = alloc_extend(scores->trends, scores->trend_count++, sizeof(struct trend));
        scores->trends[found] = (struct trend){.rules = record->rules, .alone = alone};
        text_clean(scores->trends[found].name, NAME_SIZE, name);
    }
    struct trend *trend = &scores->trends[found];
    for (int seat = 0; seat < game->seats; seat++)
        if (seat != own)
            best_other = larger(best_other, game->scores[seat]);
    trend->results[game_compare_scores(game->scores[own], best_other)]++;
    if (game->fresh)
        add_point(&trend->slips, (float)game->person[person].slips);
    if (game->fresh && alone)
        add_point(&trend->over_par, (float)game->turns - (float)game->par_tenths / 10);
}

static void add_meeting(struct history_reader *reader, const struct game_line *game, int one,
                        int other)
{
    struct scores *scores = reader->scores;
    const char *names[] = {game->person[one].name, game->person[other].name};

    if (one == other || !*names[0] || !*names[1])
        return;
    struct phrase keys[] = {text_to_lower(names[0]), text_to_lower(names[1])};
    if (strcmp(keys[0].text, keys[1].text) >= 0)
        return;
    uint64_t hash = hash_key(keys[0]) + 3 * hash_key(keys[1]);
    int found = index_add(&reader->rivalries, hash, scores->rivalry_count);
    if (found == scores->rivalry_count) {
        scores->rivalries =
            alloc_extend(scores->rivalries, scores->rivalry_count++, sizeof(struct rivalry));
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
    struct record *record = game->people > 0 ? find_record(reader, game->rules) : NULL;

    if (!record || !is_wanted(reader->only, &record->rules))
        return;
    record->games++;
    /* Among several people, one without a name could be anybody. */
    for (int person = 0; person < game->people; person++)
        if (*game->person[person].name || game->people == 1)
            add_person(reader, game, person, record);
    for (int pair = 0; !reader->only && pair < game->people * game->people; pair++)
        add_meeting(reader, game, pair / game->people, pair % game->people);
}

static bool read_history(struct scores *scores, const struct rules *only, struct fault *fault)
{
    struct history_reader reader = {.scores = scores, .only = only};
    struct state state = state_open(&file, STATE_READ);
    struct buffer rules = {0};
    struct game_line game;

    for (int i = 0; i < scores->count; i++, rules.length = 0) {
        notation_write_rules(&rules, &scores->records[i].rules);
        index_add(&reader.records, index_hash(rules.bytes, rules.length - 1), i);
    }
    for (char *line = NULL; (line = state_next(&state));)
        if (read_line(line, &game))
            add_game(&reader, &game);
    buffer_free(&rules);
    index_free(&reader.records);
    index_free(&reader.trends);
    index_free(&reader.rivalries);
    return state_close(&state, STATE_UNCHANGED, fault);
}

static int by_rules(const void *a, const void *b)
{
    return scores_compare_rules(&((const struct record *)a)->rules,
                                &((const struct record *)b)->rules);
}

static int by_person(const void *a, const void *b)
{
    const struct trend *one = a;
    const struct trend *other = b;
    int order = strcmp(text_to_lower(one->name).text, text_to_lower(other->name).text);

    if (order == 0)
        order = scores_compare_rules(&one->rules, &other->rules);
    return order != 0 ? order : other->alone - one->alone;
}

bool history_load_scores(struct scores *scores, const struct rules *only, struct fault *fault)
{
    bool loaded = record_file_load(scores, fault) && read_history(scores, only, fault);
    int all = scores->count;

    scores->count = 0;
    for (int i = 0; i < all; i++)
        if (!record_is_empty(&scores->records[i]) && is_wanted(only, &scores->records[i].rules))
            scores->records[scores->count++] = scores->records[i];
    if (scores->count > 0)
        qsort(scores->records, (size_t)scores->count, sizeof *scores->records, by_rules);
    if (scores->trend_count > 0)
        qsort(scores->trends, (size_t)scores->trend_count, sizeof *scores->trends, by_person);
    scores->streak = only ? 0 : daily_look_up(system_today()).streak;
    return loaded;
}
