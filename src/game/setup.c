#include "concentration/game/setup.h"

#include <stdio.h>
#include <string.h>

const char *const level_names[LEVEL_COUNT] = {"person",   N_("easy"),    N_("medium"),
                                              N_("hard"), N_("perfect"), N_("master")};

void setup_add_seat(struct setup *setup, enum level level, const char *name)
{
    setup->levels[setup->seats] = level;
    setup_name_seat(setup, setup->seats++, name);
}

static bool is_taken(const struct setup *setup, int seat)
{
    for (int other = 0; other < setup->seats; other++)
        if (other != seat && strcmp(setup->names[other], setup->names[seat]) == 0)
            return true;
    return false;
}

void setup_name_seat(struct setup *setup, int seat, const char *name)
{
    char *chosen = setup->names[seat];

    if (text_clean(chosen, NAME_SIZE, name) == 0)
        text_copy(chosen, NAME_SIZE, setup_default_name(setup->levels[seat], seat).text);

    const char *end = chosen;
    for (int kept = 0; *end && kept < MAX_NAME_LENGTH - 2; kept++)
        text_next(&end);
    size_t stem = (size_t)(end - chosen) - (end[-1] == ' ');
    for (int number = 2; is_taken(setup, seat); number++)
        snprintf(chosen + stem, NAME_SIZE - stem, " %d", number);
}

struct phrase setup_default_name(enum level level, int seat)
{
    static const char *const names[LEVEL_COUNT] = {NULL,       N_("Easy"),    N_("Medium"),
                                                   N_("Hard"), N_("Perfect"), N_("Master")};
    return level == LEVEL_PERSON ? phrase_format(N_("Player %d"), seat + 1)
                                 : phrase_format("%s", names[level]);
}

bool setup_is_named(const struct setup *setup, int seat)
{
    return strcmp(setup->names[seat], setup_default_name(setup->levels[seat], seat).text) != 0;
}

bool setup_has_nudges(const struct setup *setup)
{
    return memcmp(setup->nudges, (int[MAX_SEATS]){0}, sizeof setup->nudges) != 0;
}

int setup_count(const struct setup *setup, enum level level)
{
    int count = 0;
    for (int seat = 0; seat < setup->seats; seat++)
        count += setup->levels[seat] == level;
    return count;
}
