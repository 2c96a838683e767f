#include "concentration/store/recent.h"

#include "concentration/base/scan.h"
#include "concentration/store/state_file.h"

#include <string.h>

static const struct state_file file = {.name = "recent", .version = 1, .most_mebibytes = 1};

static bool read_line(const char *line, struct recent *recent)
{
    int index = 0;

    if (scan_word(&line, "name"))
        return scan_int(&line, 1, MAX_SEATS, &index) &&
               scan_text(&line, MAX_NAME_LENGTH, recent->names[index - 1]);
    if (!scan_word(&line, "deck") || *line != '/')
        return false;
    while (index < RECENT_DECKS && recent->decks[index][0])
        index++;
    if (index < RECENT_DECKS)
        text_copy(recent->decks[index], DECK_NAME_SIZE, line);
    return true;
}

static struct state read_file(struct recent *recent, enum state_access access)
{
    struct state state = state_open(&file, access);

    *recent = (struct recent){0};
    for (const char *line = NULL; (line = state_next(&state));)
        if (!read_line(line, recent))
            state_reject(&state);
    return state;
}

void recent_load(struct recent *recent)
{
    struct state state = read_file(recent, STATE_READ);

    state_close(&state, STATE_UNCHANGED, NULL);
}

void recent_note(const struct setup *setup, int people, bool chosen)
{
    const char *deck = setup->rules.deck;
    struct recent recent;

    if (people == 0 && *deck != '/')
        return;
    struct state state = read_file(&recent, STATE_UPDATE);
    bool changed = *deck == '/' && strcmp(deck, recent.decks[0]) != 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const char *name = recent.names[seat];
        if (seat < people && (chosen || setup_is_named(setup, seat)))
            name = setup_is_named(setup, seat) ? setup->names[seat] : "";
        changed |= strcmp(name, recent.names[seat]) != 0;
        if (*name)
            buffer_format(&state.out, "name %d %s\n", seat + 1, name);
    }
    if (*deck == '/')
        buffer_format(&state.out, "deck %s\n", deck);
    for (int i = 0; i < RECENT_DECKS && recent.decks[i][0]; i++)
        if (strcmp(recent.decks[i], deck) != 0)
            buffer_format(&state.out, "deck %s\n", recent.decks[i]);
    state_close(&state, changed ? STATE_REPLACE : STATE_UNCHANGED, NULL);
}
