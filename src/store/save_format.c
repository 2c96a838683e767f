#include "store/save_format.h"

#include "concentration/base/files.h"
#include "concentration/base/scan.h"
#include "concentration/decks/images.h"
#include "concentration/game/notation.h"
#include "concentration/game/nudge.h"

#include <inttypes.h>
#include <string.h>

enum { SAVE_VERSION = 3 };
static const char save_kind[] = "concentration-save";
static const char *const freshness[] = {"known", "fresh"};

static void write_table(struct buffer *out, const struct table *table, const struct setup *setup)
{
    buffer_format(out, "table %s\n%s", table->name, table->hostless ? "hostless\n" : "");
    for (int i = 0; i < table->allowed_count; i++)
        buffer_format(out, "allow %ju\n", (uintmax_t)table->allowed[i]);
    for (int seat = 0; seat < setup->seats; seat++)
        if (table_is_guest_seat(table, setup, seat))
            buffer_format(out, "guest %ju %s\n", (uintmax_t)table->claims[seat].user,
                          table->claims[seat].name);
}

void save_format_header(struct buffer *out, const struct dealer *dealer)
{
    const struct view *view = &dealer->view;
    const struct way *way = way_of(&view->setup);

    buffer_format(out, "%s %d\n", save_kind, SAVE_VERSION);
    notation_write_setup(out, &view->setup);
    buffer_format(out, "seed %" PRIu64 " %s\n", dealer->seed, freshness[dealer->fresh]);
    if (view->setup.series.games > 0)
        notation_write_series(out, &view->setup);
    for (int i = 0; i < way->number_count; i++)
        buffer_format(out, "%s %d%s", i == 0 ? way->name : "", view->setup.numbers[i],
                      i + 1 == way->number_count ? "\n" : "");
    if (dealer->table.name[0])
        write_table(out, &dealer->table, &view->setup);
    for (int place = 0; place < view->grid.cards; place++) {
        buffer_format(out, "card ");
        notation_write_card(out, view->grid, place, dealer->deal.cards[place].key,
                            &dealer->deal.faces[place]);
        if (*dealer->deal.faces[place].image)
            buffer_format(out, "image %s\n", dealer->deal.faces[place].image);
    }
}

void save_format_picks(struct buffer *out, const struct view *view, int picks, int nudges)
{
    for (; picks <= view->pick_count; picks++) {
        for (; view_has_nudge_before(view, picks, nudges); nudges++)
            buffer_format(out, "nudge\n");
        if (picks < view->pick_count)
            buffer_format(out, "pick %s %" PRId64 "\n",
                          grid_name(view->grid, view->picks[picks].place).text,
                          view->picks[picks].time);
    }
}

void save_format_leaving(struct buffer *out, millis time)
{
    buffer_format(out, "left %" PRId64 "\n", time);
}

bool save_format_mark_known(struct buffer *text)
{
    char *line = strstr(text->bytes, "\nseed ");
    char *word = line ? strchr(line + strlen("\nseed "), ' ') : NULL;
    if (word)
        memcpy(word + 1, freshness[false], strlen(freshness[false]));
    return word != NULL;
}

struct save_reader {
    char *rest;
    const char *line; /* what is unread of the current one; empty past the end */
    int number;
    bool ended;
};

/* Moves on, if the current line has been read to its end. */
static bool next_line(struct save_reader *reader)
{
    const char *line = *reader->line ? NULL : scan_line(&reader->rest);

    if (*reader->line)
        return false;
    reader->ended = !line;
    reader->line = line ? line : "";
    reader->number++;
    return true;
}

static bool read_setup(struct save_reader *reader, struct setup *setup)
{
    enum setup_status status = SETUP_MORE;

    while (status == SETUP_MORE) {
        status = notation_read_setup(reader->line, setup);
        if (status == SETUP_BAD)
            return false;
        reader->line = "";
        next_line(reader);
    }
    return true;
}

static bool read_table(struct save_reader *reader, const struct setup *setup, struct table *table)
{
    const char **line = &reader->line;

    if (!scan_word(line, "table"))
        return true;
    if (!table_is_name(*line))
        return false;
    text_copy(table->name, sizeof table->name, *line);
    *line = "";
    next_line(reader);
    table->hostless = scan_word(line, "hostless") && next_line(reader);
    if (!table->hostless && setup->levels[HOST_SEAT] != LEVEL_PERSON)
        return false;
    while (table->allowed_count < MAX_ALLOWED && scan_word(line, "allow"))
        if (!scan_user(line, &table->allowed[table->allowed_count++]) || !next_line(reader))
            return false;
    for (int seat = 0; seat < setup->seats; seat++) {
        struct claim *claim = &table->claims[seat];
        if (table_is_guest_seat(table, setup, seat) &&
            !(scan_word(line, "guest") && scan_user(line, &claim->user) &&
              scan_text(line, MAX_NAME_LENGTH, claim->name) && next_line(reader)))
            return false;
    }
    return true;
}

static bool read_image(struct save_reader *reader, struct face *face)
{
    if (!scan_word(&reader->line, "image"))
        return true;
    if (!images_is_name(reader->line))
        return false;
    face->image = reader->line;
    reader->line = "";
    return next_line(reader);
}

static bool read_deal(struct save_reader *reader, const struct setup *setup, struct deal *deal,
                      char texts[MAX_CARDS][FACE_SIZE])
{
    struct game all_shown;
    game_start(&all_shown, setup);
    for (int expected = 0; expected < all_shown.cards; expected++) {
        int place = NO_PLACE;
        deal->cards[expected] = (struct card){.entry = NO_ENTRY};
        if (!scan_word(&reader->line, "card") ||
            !notation_read_card(reader->line, &setup->rules, &place, &deal->cards[expected].key,
                                &deal->faces[expected], texts) ||
            place != expected)
            return false;
        memory_note_card(&all_shown.memory, place, deal->cards[place].key, all_shown.set_size);
        reader->line = "";
        next_line(reader);
        if (!read_image(reader, &deal->faces[place]))
            return false;
    }
    return game_is_possible(&all_shown);
}

/* The line of a series, or that of a way to play, if the game has one. */
static bool read_extras(struct save_reader *reader, struct setup *setup)
{
    const char **line = &reader->line;
    if (scan_word(line, "series"))
        return notation_read_series(line, setup) && next_line(reader);
    for (int index = 0; index < WAY_COUNT && setup->seats == 1; index++) {
        const struct way *way = ways[index];
        if (way->number_count == 0 || !scan_word(line, way->name))
            continue;
        setup->way = index;
        for (int i = 0; i < way->number_count; i++)
            if (!scan_int(line, way->ranges[i].least, way->ranges[i].most, &setup->numbers[i]))
                return false;
        return next_line(reader);
    }
    return true;
}

static bool replay(struct save_reader *reader, struct dealer *dealer, millis now)
{
    struct view *view = &dealer->view;
    millis latest = 0;

    while (!reader->ended) {
        int place = NO_PLACE;
        millis time = 0;
        if (scan_word(&reader->line, "nudge")) {
            if (!nudge_spend(view) || !next_line(reader))
                return false;
            continue;
        }
        bool known = scan_word(&reader->line, "pick") ? grid_scan(view->grid, &reader->line, &place)
                                                      : scan_word(&reader->line, "left");
        millis last_pick = view->pick_count > 0 ? view->picks[view->pick_count - 1].time : 0;
        if (!known || !scan_time(&reader->line, &time) || time < last_pick ||
            (place != NO_PLACE && !dealer_replay(dealer, place, time)) || !next_line(reader))
            return false;
        latest = time;
    }
    view_take_up(view, latest, now);
    dealer->last_move = now;
    return true;
}

static struct dealer *read_header(struct save_reader *reader, millis now)
{
    struct setup setup = {0};
    struct table table = {0};
    struct deal deal;
    char texts[MAX_CARDS][FACE_SIZE];
    uint64_t seed = 0;
    int fresh = 0;

    if (!next_line(reader) || !scan_word(&reader->line, save_kind) ||
        !scan_int(&reader->line, 1, SAVE_VERSION, &(int){0}) || !next_line(reader) ||
        !read_setup(reader, &setup) || !scan_word(&reader->line, "seed") ||
        !scan_u64(&reader->line, &seed) ||
        !scan_choice(&reader->line, freshness, LENGTH(freshness), &fresh) || !next_line(reader) ||
        !read_extras(reader, &setup) || !read_table(reader, &setup, &table) ||
        !read_deal(reader, &setup, &deal, texts))
        return NULL;

    struct dealer *dealer = dealer_open(&setup, &deal, seed, &table, now);
    dealer->fresh = fresh;
    return dealer;
}

struct dealer *save_format_read(char *text, const char *path, millis now, size_t *whole,
                                struct fault *fault)
{
    struct save_reader reader = {.rest = text, .line = ""};

    if (!files_check_not_newer(text, save_kind, SAVE_VERSION, path, fault))
        return NULL;

    struct dealer *dealer = read_header(&reader, now);
    if (!dealer || !replay(&reader, dealer, now)) {
        dealer_free(dealer);
        fault_set(fault, _("%s is damaged at line %d; it is left as it is"), path, reader.number);
        return NULL;
    }
    *whole = (size_t)(reader.rest - text);
    return dealer;
}
