#include "concentration/store/recent.h"

#include "concentration/base/scan.h"
#include "concentration/store/state_file.h"

#include <string.h>

static const struct state_file file = {.name = "recent", .version = 1, .most_mebibytes = 1};

/* NOLINTNEXTLINE(readability-non-const-parameter): other readers of lines change them */
static bool read_line(void *data, char *text)
{
    struct recent *recent = data;
    const char *line = text;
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

void recent_load(struct recent *recent)
{
    *recent = (struct recent){0};
    state_file_read(&file, &(struct state_reader){.read_line = read_line, .data = recent},
                    &(struct fault){0});
}

struct recent_update {
    struct recent recent; /* first, so that read_line can be given the whole */
    const struct setup *setup;
    int people;
    bool chosen;
};

static enum state_change add_setup(void *data, struct buffer *lines)
{
    const struct recent_update *update = data;
    const struct recent *recent = &update->recent;
    const char *deck = update->setup->rules.deck;
    bool changed = *deck == '/' && strcmp(deck, recent->decks[0]) != 0;

    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const char *name = recent->names[seat];
        if (seat < update->people && setup_is_named(update->setup, seat))
            name = update->setup->names[seat];
        else if (seat < update->people && update->chosen)
            name = "";
        changed |= strcmp(name, recent->names[seat]) != 0;
        if (*name)
            buffer_format(lines, "name %d %s\n", seat + 1, name);
    }
    if (*deck == '/')
        buffer_format(lines, "deck %s\n", deck);
    for (int i = 0; i < RECENT_DECKS && recent->decks[i][0]; i++)
        if (strcmp(recent->decks[i], deck) != 0)
            buffer_format(lines, "deck %s\n", recent->decks[i]);
    return changed ? STATE_REPLACE : STATE_UNCHANGED;
}

void recent_note(const struct setup *setup, int people, bool chosen)
{
    struct recent_update update = {.setup = setup, .people = people, .chosen = chosen};
    if (people > 0 || setup->rules.deck[0] == '/')
        state_file_update(&file, &(struct state_reader){.read_line = read_line, .data = &update},
                          add_setup, &(struct fault){0});
}
