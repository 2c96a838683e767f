#include "concentration/table/setup.h"

#include <stdio.h>
#include <string.h>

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

struct default_name setup_default_name(enum level level, int seat)
{
    const char *word = level_names[level];
    struct default_name name;

    if (level == LEVEL_PERSON)
        snprintf(name.text, sizeof name.text, "Player %d", seat + 1);
    else
        snprintf(name.text, sizeof name.text, "%c%s", word[0] - 'a' + 'A', word + 1);
    return name;
}

bool setup_has_level(const struct setup *setup, enum level level)
{
    for (int seat = 0; seat < setup->seats; seat++)
        if (setup->levels[seat] == level)
            return true;
    return false;
}

int setup_people(const struct setup *setup)
{
    int people = 0;

    for (int seat = 0; seat < setup->seats; seat++)
        people += setup->levels[seat] == LEVEL_PERSON;
    return people;
}
