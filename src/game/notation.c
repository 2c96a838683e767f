#include "concentration/game/notation.h"

#include "concentration/base/scan.h"
#include "concentration/cards/pack.h"
#include "concentration/decks/art.h"

#include <string.h>

static const char *const nudge_words[] = {"given", "evened"};

void notation_write_rules(struct buffer *out, const struct rules *rules)
{
    buffer_format(out, "rules %d %d %s %s %s\n", rules->sets, rules->set_size,
                  match_names[rules->match], face_kind_names[rules->kind], rules->deck);
}

bool notation_read_rules(const char *line, struct rules *rules)
{
    int match = 0;
    int kind = 0;

    if (!scan_word(&line, "rules") || !scan_int(&line, 1, MAX_SETS, &rules->sets) ||
        !scan_int(&line, MIN_SET_SIZE, MAX_SET_SIZE, &rules->set_size) ||
        !scan_choice(&line, match_names, MATCH_COUNT, &match) ||
        !scan_choice(&line, face_kind_names, FACE_KINDS, &kind))
        return false;
    rules->match = (enum match)match;
    rules->kind = (enum face_kind)kind;
    text_copy(rules->deck, sizeof rules->deck, line);
    return *line && strlen(line) < sizeof rules->deck && !strchr(line, '\r') &&
           rules_cards(rules) <= MAX_CARDS && (match == MATCH_CARD || kind == FACE_CARD);
}

void notation_write_setup(struct buffer *out, const struct setup *setup)
{
    notation_write_rules(out, &setup->rules);
    for (int seat = 0; seat < setup->seats; seat++)
        buffer_format(out, "seat %s %s\n", level_names[setup->levels[seat]], setup->names[seat]);
    if (setup->evened || setup_has_nudges(setup)) {
        buffer_format(out, "nudges %s", nudge_words[setup->evened]);
        for (int seat = 0; seat < setup->seats; seat++)
            buffer_format(out, " %d", setup->nudges[seat]);
        buffer_format(out, "\n");
    }
    buffer_format(out, "opener %d\n", setup->opener + 1);
}

static bool read_nudges(const char *line, struct setup *setup)
{
    int evened = 0;
    bool read = scan_choice(&line, nudge_words, LENGTH(nudge_words), &evened);
    for (int seat = 0; read && seat < setup->seats; seat++)
        read = scan_int(&line, 0, MAX_NUDGES, &setup->nudges[seat]);
    setup->evened = evened;
    return read && !*line;
}

enum setup_status notation_read_setup(const char *line, struct setup *setup)
{
    int number = 0;

    if (setup->rules.sets == 0)
        return notation_read_rules(line, &setup->rules) ? SETUP_MORE : SETUP_BAD;
    if (setup->seats < MAX_SEATS && scan_word(&line, "seat")) {
        if (!scan_choice(&line, level_names, LEVEL_COUNT, &number) ||
            !scan_text(&line, MAX_NAME_LENGTH, setup->names[setup->seats]))
            return SETUP_BAD;
        setup->levels[setup->seats++] = (enum level)number;
        return SETUP_MORE;
    }
    if (scan_word(&line, "nudges"))
        return read_nudges(line, setup) ? SETUP_MORE : SETUP_BAD;
    if (!scan_word(&line, "opener") || !scan_int(&line, 1, setup->seats, &number) || *line)
        return SETUP_BAD;
    setup->opener = number - 1;
    return SETUP_DONE;
}

void notation_write_series(struct buffer *out, const struct setup *setup)
{
    buffer_format(out, "series %d", setup->series.games);
    for (int seat = 0; seat < setup->seats; seat++)
        buffer_format(out, " %d", setup->series.wins[seat]);
    buffer_format(out, "\n");
}

bool notation_read_series(const char **line, struct setup *setup)
{
    const int most = 1000000;
    bool read = scan_int(line, 0, most, &setup->series.games);
    for (int seat = 0; read && seat < setup->seats; seat++)
        read = scan_int(line, 0, setup->series.games, &setup->series.wins[seat]);
    return read;
}

void notation_write_card(struct buffer *out, struct grid grid, int place, int key,
                         const struct face *face)
{
    buffer_format(out, "%s %d %s\n", grid_name(grid, place).text, key, face->text);
}

/* A name that this version does not know is still a face, as text. */
static void recognise(struct face *face, enum face_kind kind)
{
    int count = kind == FACE_CARD ? PACK_SIZE : kind == FACE_PICTURE ? PICTURE_COUNT : 0;
    face->number = 0;
    while (face->number < count &&
           strcmp(face->text,
                  kind == FACE_CARD ? pack_faces[face->number] : pictures[face->number].name) != 0)
        face->number++;
    face->kind = face->number < count ? kind : FACE_TEXT;
}

bool notation_read_card(const char *line, const struct rules *rules, int *place, int *key,
                        struct face *face, char texts[MAX_CARDS][FACE_SIZE])
{
    if (!grid_scan(grid_for(rules_cards(rules)), &line, place) ||
        !scan_int(&line, 0, MAX_KEYS - 1, key) || !scan_text(&line, MAX_FACE_LENGTH, texts[*place]))
        return false;
    *face = (struct face){.text = texts[*place], .image = ""};
    recognise(face, rules->kind);
    return true;
}
